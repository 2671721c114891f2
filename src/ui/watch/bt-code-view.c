/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/watch/bt-code-view.h"

#include <glib/gi18n.h>

#include "ui/watch/bt-watch-util.h"

struct _BtCodeView
{
  AdwBin parent_instance;

  BtRun *run; /* kept alive by bt_watch_follow() */
  const BtCodeLine *code;
  GtkWidget *lines;
  GtkInscription *variables;
};

G_DEFINE_FINAL_TYPE (BtCodeView, bt_code_view, ADW_TYPE_BIN)

static void
set_code (BtCodeView *self, const BtCodeLine *code)
{
  GtkWidget *old;

  self->code = code;
  while ((old = gtk_widget_get_first_child (self->lines)) != NULL)
    gtk_box_remove (GTK_BOX (self->lines), old);

  for (const BtCodeLine *line = code; line->text != NULL; line++)
    {
      g_autofree char *text = g_strdup_printf ("%*s%s", 2 * line->indent, "", _ (line->text));
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "ellipsize",
                                       PANGO_ELLIPSIZE_END, NULL);

      if (line->role == BT_LINE_RECURSE)
        {
          gtk_widget_add_css_class (label, "recursive");
          gtk_widget_set_tooltip_text (label,
                                       _ ("The recursive call: the same code, one digit on"));
        }
      gtk_box_append (GTK_BOX (self->lines), label);
    }
}

static BtLineRole
get_current_role (const BtSnapshot *snapshot)
{
  static const BtLineRole roles[] = {
    [BT_STEP_NONE] = BT_LINE_START,
    [BT_STEP_PLACE] = BT_LINE_PLACE,
    [BT_STEP_REJECT] = BT_LINE_REJECT,
    [BT_STEP_UNDO] = BT_LINE_UNDO,
  };

  if (snapshot->outcome == BT_OUTCOME_SOLVED)
    return BT_LINE_SOLVED;
  return snapshot->outcome == BT_OUTCOME_NONE ? BT_LINE_FAILED : roles[snapshot->step.kind];
}

static char *
describe_variables (const BtSnapshot *snapshot, BtNotation notation)
{
  const BtGeometry *geometry = snapshot->clues.geometry;
  int depth = bt_path_count_calls (snapshot->path);
  g_autofree char *cell = NULL;
  g_autofree char *need = NULL;
  g_autofree char *values = NULL;

  if (depth == 0)
    return g_strdup ("");

  cell = bt_watch_name_cell (geometry, snapshot->step.cell);
  /* Translators: the variables of the pseudocode, and their values. */
  values = g_strdup_printf (_ ("cell = %s  digit = %s"), cell,
                            bt_notation_get_symbol (notation, snapshot->step.digit));
  if (snapshot->step.reason != BT_REASON_COVER)
    /* Translators: %s is the line with the variables. The depth is the number of open calls. */
    return g_strdup_printf (_ ("%s\ndepth = %d"), values, depth);

  need = bt_watch_name_choice (geometry, snapshot->path->calls[depth - 1].choice, notation);
  /* Translators: the first %s is the line with the variables, and “need” is one more. */
  return g_strdup_printf (_ ("%s\ndepth = %d  need = %s"), values, depth, need);
}

static void
show (gpointer widget, const BtSnapshot *snapshot)
{
  BtCodeView *self = widget;
  BtLineRole role = get_current_role (snapshot);
  g_autofree char *variables = NULL;
  const BtCodeLine *line;

  if (snapshot->path == NULL)
    return;
  if (self->code != snapshot->method->search->code)
    set_code (self, snapshot->method->search->code);

  line = self->code;
  for (GtkWidget *label = gtk_widget_get_first_child (self->lines); label != NULL;
       label = gtk_widget_get_next_sibling (label), line++)
    {
      gboolean is_current = line->role == role;

      if (is_current == gtk_widget_has_css_class (label, "current"))
        continue;
      (is_current ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (label, "current");
      gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      is_current ? _ ("Current line") : "", -1);
    }

  variables = describe_variables (snapshot, bt_run_get_notation (self->run));
  gtk_inscription_set_text (self->variables, variables);
}

static void
bt_code_view_class_init (BtCodeViewClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "codeview");
}

static void
bt_code_view_init (BtCodeView *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  self->lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  self->variables = bt_watch_new_text (20, 0, NULL);
  gtk_inscription_set_min_lines (self->variables, 2);
  gtk_box_append (GTK_BOX (box), self->lines);
  gtk_box_append (GTK_BOX (box), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->variables));
  gtk_widget_add_css_class (box, "monospace");
  adw_bin_set_child (ADW_BIN (self), box);
}

GtkWidget *
bt_code_view_new (BtRun *run)
{
  BtCodeView *self = g_object_new (BT_TYPE_CODE_VIEW, NULL);

  self->run = run;
  bt_watch_follow (run, self, show);
  return GTK_WIDGET (self);
}
