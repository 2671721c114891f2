/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The stack may change on every frame, and rows are costly to make. So the model holds only blank
 * items, one for each call, and the rows that exist are rewritten in place. Spare rows
 * are only hidden, and those out of sight left stale, until the stack has come to rest. */

#include "ui/watch/bt-stack-view.h"

#include <glib/gi18n.h>

#include "ui/watch/bt-watch-util.h"

/* A third of an em: wider than a space, so that struck digits do not run together. */
#define GAP "\u2004"

#define REST_MS 200

struct _BtStackView
{
  AdwBin parent_instance;

  BtRun *run; /* kept alive by bt_watch_follow() */
  GtkStringList *blanks;
  guint rest_id;
  gboolean is_resting;
};

static guint rested_signal;

G_DEFINE_FINAL_TYPE (BtStackView, bt_stack_view, ADW_TYPE_BIN)

/* The depth of the call in a row, or -1. */
static int
get_depth (BtStackView *self, guint row)
{
  const BtSnapshot *snapshot = bt_run_get_snapshot (self->run);
  guint n_calls =
      snapshot != NULL && snapshot->path != NULL ? bt_path_count_calls (snapshot->path) : 0;

  return row < n_calls ? (int) (n_calls - 1 - row) : -1;
}

static void
add_style (PangoAttrList *styles, PangoAttribute *style, gsize start, gsize end)
{
  style->start_index = (guint) start;
  style->end_index = (guint) end;
  pango_attr_list_insert (styles, style);
}

/* Spent options are struck out, the placed one is bold and underlined, and the rest are left. */
static void
show_options (GtkInscription *inscription, const BtGeometry *geometry, const BtCall *call,
              BtNotation notation)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (PangoAttrList) styles = pango_attr_list_new ();

  BT_FOR_EACH_DIGIT (option, call->options)
    {
      g_autofree char *name = bt_watch_name_option (geometry, call, option, notation);
      gsize start = text->len;

      g_string_append (text, name);
      if (option == call->chosen)
        {
          add_style (styles, pango_attr_weight_new (PANGO_WEIGHT_BOLD), start, text->len);
          add_style (styles, pango_attr_underline_new (PANGO_UNDERLINE_SINGLE), start, text->len);
        }
      else if (call->tried & BT_DIGIT (option))
        {
          add_style (styles, pango_attr_strikethrough_new (TRUE), start, text->len);
          add_style (styles, pango_attr_foreground_alpha_new (G_MAXUINT16 * 3 / 5), start,
                     text->len);
        }
      g_string_append (text, GAP);
    }
  gtk_inscription_set_text (inscription, text->str);
  gtk_inscription_set_attributes (inscription, styles);
}

static char *
name_call (const BtGeometry *geometry, const BtCall *call, BtNotation notation)
{
  g_autofree char *cell = NULL;

  if (call->chosen == 0 || call->choice.cell == BT_NO_CELL)
    return bt_watch_name_choice (geometry, call->choice, notation);
  cell = bt_watch_name_cell (geometry, call->choice.cell);
  return g_strconcat (cell, " = ", bt_notation_get_symbol (notation, call->chosen), NULL);
}

static void
show_row (BtStackView *self, GtkListItem *item)
{
  const BtSnapshot *snapshot = bt_run_get_snapshot (self->run);
  BtNotation notation = bt_run_get_notation (self->run);
  int depth = get_depth (self, gtk_list_item_get_position (item));
  GtkWidget *row = gtk_list_item_get_child (item);
  GtkWidget *first = gtk_widget_get_first_child (row);
  g_autofree char *number = NULL;
  g_autofree char *name = NULL;
  g_autofree char *spoken = NULL;
  const BtCall *call;

  gtk_widget_set_opacity (row, depth >= 0 ? 1 : 0);
  if (depth < 0)
    return;
  call = &snapshot->path->calls[depth];
  number = bt_watch_format_count (depth + 1);
  name = name_call (snapshot->clues.geometry, call, notation);
  gtk_inscription_set_text (GTK_INSCRIPTION (first), number);
  gtk_inscription_set_text (GTK_INSCRIPTION (gtk_widget_get_next_sibling (first)), name);
  show_options (GTK_INSCRIPTION (gtk_widget_get_last_child (row)), snapshot->clues.geometry, call,
                notation);

  /* Translators: for screen readers. %s is like “r1c3 = 5”; then come two counts of options. */
  spoken = g_strdup_printf (_ ("Call %d: %s. Tried: %d. Left: %d."), depth + 1, name,
                            bt_digits_count (call->tried),
                            bt_digits_count (call->options & ~call->tried));
  bt_watch_finish_row (item, spoken);
}

static void
refresh_row_cb (GtkListItem *item)
{
  GtkWidget *row = gtk_list_item_get_child (item);
  GtkWidget *self = row != NULL ? gtk_widget_get_ancestor (row, BT_TYPE_STACK_VIEW) : NULL;

  if (self != NULL && (gtk_widget_get_mapped (row) || BT_STACK_VIEW (self)->is_resting))
    show_row (BT_STACK_VIEW (self), item);
}

static void
setup_cb (BtStackView *self, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);
  GtkWidget *options = GTK_WIDGET (bt_watch_new_text (8, 0, NULL));

  gtk_widget_set_hexpand (options, TRUE);
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (bt_watch_new_text (3, 1, "quiet")));
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (bt_watch_new_text (11, 0, NULL)));
  gtk_box_append (GTK_BOX (row), options);
  gtk_list_item_set_child (item, row);

  g_signal_connect_object (self->run, "notify::scene", G_CALLBACK (refresh_row_cb), item,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self, "rested", G_CALLBACK (refresh_row_cb), item, G_CONNECT_SWAPPED);
  g_signal_connect_object (row, "map", G_CALLBACK (refresh_row_cb), item,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

/* GTK 4.8 leaks the attributes that an inscription still has when it is freed. */
static void
unbind_cb (BtStackView *self, GtkListItem *item)
{
  gtk_inscription_set_attributes (
      GTK_INSCRIPTION (gtk_widget_get_last_child (gtk_list_item_get_child (item))), NULL);
}

static void
activate_cb (BtStackView *self, guint row)
{
  int depth = get_depth (self, row);

  if (depth >= 0)
    bt_run_seek (self->run,
                 bt_path_get_call_start (bt_run_get_snapshot (self->run)->path, depth) + 1);
}

static void
rest_cb (gpointer data)
{
  BtStackView *self = data;
  guint n_calls = get_depth (self, 0) + 1;
  guint n_items = g_list_model_get_n_items (G_LIST_MODEL (self->blanks));

  self->rest_id = 0;
  if (n_items > n_calls)
    gtk_string_list_splice (self->blanks, n_calls, n_items - n_calls, NULL);

  self->is_resting = TRUE;
  g_signal_emit (self, rested_signal, 0);
  self->is_resting = FALSE;
}

static void
show (gpointer widget, const BtSnapshot *snapshot)
{
  BtStackView *self = widget;
  guint n_calls = get_depth (self, 0) + 1;
  guint n_items = g_list_model_get_n_items (G_LIST_MODEL (self->blanks));

  g_clear_handle_id (&self->rest_id, g_source_remove);
  self->rest_id = g_timeout_add_once (REST_MS, rest_cb, self);
  for (; n_items < n_calls; n_items++)
    gtk_string_list_append (self->blanks, "");
}

static void
bt_stack_view_dispose (GObject *object)
{
  g_clear_handle_id (&BT_STACK_VIEW (object)->rest_id, g_source_remove);
  G_OBJECT_CLASS (bt_stack_view_parent_class)->dispose (object);
}

static void
bt_stack_view_class_init (BtStackViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = bt_stack_view_dispose;
  rested_signal = g_signal_new ("rested", BT_TYPE_STACK_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "stackview");
}

static void
bt_stack_view_init (BtStackView *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *list;

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (setup_cb), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (show_row), self);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (unbind_cb), self);
  self->blanks = gtk_string_list_new (NULL);
  list = gtk_list_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->blanks))), factory);
  gtk_list_view_set_single_click_activate (GTK_LIST_VIEW (list), TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Open calls, the innermost first"), -1);
  g_signal_connect_swapped (list, "activate", G_CALLBACK (activate_cb), self);
  adw_bin_set_child (ADW_BIN (self), bt_watch_new_scroller (list));
}

GtkWidget *
bt_stack_view_new (BtRun *run)
{
  BtStackView *self = g_object_new (BT_TYPE_STACK_VIEW, NULL);

  self->run = run;
  bt_watch_follow (run, self, show);
  return GTK_WIDGET (self);
}
