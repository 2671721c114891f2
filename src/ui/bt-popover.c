/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/bt-popover.h"

#define FOCUS_KEY "bt-focus-before"

static void
popover_mapped_cb (GtkWidget *popover)
{
  g_weak_ref_set (g_object_get_data (G_OBJECT (popover), FOCUS_KEY),
                  gtk_root_get_focus (gtk_widget_get_root (popover)));
}

static void
popover_closed_cb (GtkWidget *popover)
{
  g_autoptr (GtkWidget) focus = g_weak_ref_get (g_object_get_data (G_OBJECT (popover), FOCUS_KEY));

  if (focus != NULL && gtk_widget_get_mapped (focus))
    gtk_widget_grab_focus (focus);
}

static void
weak_ref_free (gpointer ref)
{
  g_weak_ref_clear (ref);
  g_free (ref);
}

void
bt_popover_return_focus (GtkPopover *popover)
{
  g_object_set_data_full (G_OBJECT (popover), FOCUS_KEY, g_new0 (GWeakRef, 1), weak_ref_free);
  g_signal_connect (popover, "map", G_CALLBACK (popover_mapped_cb), NULL);
  g_signal_connect (popover, "closed", G_CALLBACK (popover_closed_cb), NULL);
}
