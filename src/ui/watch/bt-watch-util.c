/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/watch/bt-watch-util.h"

#include <glib/gi18n.h>

typedef struct
{
  BtRun *run;
  BtShowFunc show;
} Follower;

#define FOLLOWER_KEY "bt-watch-follower"

static void
follower_free (gpointer data)
{
  Follower *follower = data;

  g_object_unref (follower->run);
  g_free (follower);
}

static void
show_cb (GtkWidget *widget)
{
  const Follower *follower = g_object_get_data (G_OBJECT (widget), FOLLOWER_KEY);
  const BtSnapshot *snapshot = bt_run_get_snapshot (follower->run);

  if (snapshot != NULL && gtk_widget_get_mapped (widget))
    follower->show (widget, snapshot);
}

void
bt_watch_follow (BtRun *run, gpointer widget, BtShowFunc show)
{
  Follower *follower = g_new (Follower, 1);

  *follower = (Follower){ g_object_ref (run), show };
  g_object_set_data_full (widget, FOLLOWER_KEY, follower, follower_free);
  g_signal_connect_object (run, "notify::scene", G_CALLBACK (show_cb), widget, G_CONNECT_SWAPPED);
  g_signal_connect_after (widget, "map", G_CALLBACK (show_cb), NULL);
}

GtkInscription *
bt_watch_new_text (guint n_chars, float xalign, const char *css_class)
{
  GtkInscription *text = GTK_INSCRIPTION (gtk_inscription_new (NULL));

  gtk_inscription_set_min_chars (text, n_chars);
  gtk_inscription_set_xalign (text, xalign);
  gtk_inscription_set_text_overflow (text, GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END);
  gtk_widget_set_valign (GTK_WIDGET (text), GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (GTK_WIDGET (text), "numeric");
  if (css_class != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (text), css_class);
  return text;
}

GtkWidget *
bt_watch_new_scroller (GtkWidget *child)
{
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                       TRUE, "child", child, NULL);
}

void
bt_watch_finish_row (GtkListItem *item, const char *name)
{
  GtkWidget *row = gtk_widget_get_parent (gtk_list_item_get_child (item));

  if (row == NULL)
    return;
  gtk_widget_set_focus_on_click (row, FALSE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

char *
bt_watch_format_count (guint64 count)
{
  return g_strdup_printf ("%'" G_GUINT64_FORMAT, count);
}

char *
bt_watch_name_cell (const BtGeometry *geometry, int cell)
{
  /* Translators: a cell, by its row and column number. */
  return g_strdup_printf (_ ("r%dc%d"), bt_geometry_row (geometry, cell) + 1,
                          bt_geometry_column (geometry, cell) + 1);
}

char *
bt_watch_name_choice (const BtGeometry *geometry, BtChoice choice, BtNotation notation)
{
  const BtHouse *house = &geometry->houses[choice.house];

  if (choice.cell != BT_NO_CELL)
    return bt_watch_name_cell (geometry, choice.cell);

  /* Translators: in these three, %s is a digit that needs a place. */
  return g_strdup_printf (house->kind == BT_HOUSE_ROW      ? _ ("%s in row %d")
                          : house->kind == BT_HOUSE_COLUMN ? _ ("%s in column %d")
                                                           : _ ("%s in box %d"),
                          bt_notation_get_symbol (notation, choice.digit), house->number + 1);
}

char *
bt_watch_name_option (const BtGeometry *geometry, const BtCall *call, int option,
                      BtNotation notation)
{
  if (call->choice.cell != BT_NO_CELL)
    return g_strdup (bt_notation_get_symbol (notation, option));
  return bt_watch_name_cell (geometry, bt_call_get_cell (call, geometry, option));
}
