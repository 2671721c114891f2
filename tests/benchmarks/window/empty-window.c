/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The baseline: a libadwaita window of Backtrail's size, with only its header bar. */

#include "bt-first-frame.h"

static void
activate_cb (GtkApplication *application)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *window = adw_application_window_new (application);

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  g_object_set (window, "content", box, "title", "Empty", "default-width", 960, "default-height",
                720, NULL);
  gtk_window_present (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application =
      adw_application_new ("app.backtrail.Empty", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (activate_cb), NULL);
  g_signal_connect (application, "window-added", G_CALLBACK (bt_first_frame_watch),
                    bt_first_frame_report);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
