/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>
#include <stdio.h>

/* Prints the monotonic time in microseconds and the resident memory in KiB, and ends. */
static inline void
bt_first_frame_report (GdkFrameClock *clock)
{
  gint64 now = g_get_monotonic_time ();
  g_autofree char *status = NULL;

  g_file_get_contents ("/proc/self/status", &status, NULL, NULL);
  g_print ("%" G_GINT64_FORMAT " %" G_GINT64_FORMAT "\n", now,
           g_ascii_strtoll (strstr (status, "VmRSS:") + strlen ("VmRSS:"), NULL, 10));
  _Exit (EXIT_SUCCESS);
}

static inline void
bt_first_frame_await (GtkWidget *window, gpointer callback)
{
  g_signal_connect_after (gtk_widget_get_frame_clock (window), "after-paint", callback, window);
}

/* A handler for GtkApplication::window-added, whose data is the handler for each frame. */
static inline void
bt_first_frame_watch (GtkApplication *application, GtkWindow *window, gpointer callback)
{
  g_signal_connect_after (window, "realize", G_CALLBACK (bt_first_frame_await), callback);
}
