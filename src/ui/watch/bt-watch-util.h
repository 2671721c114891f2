/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/watch/bt-run.h"

typedef void (*BtShowFunc) (gpointer widget, const BtSnapshot *snapshot);

/* Calls @show whenever @widget is on screen and the run's snapshot is new to it, so that a hidden
 * page costs nothing while a run plays. */
void bt_watch_follow (BtRun *run, gpointer widget, BtShowFunc show);

/* Text that may change on every frame. Unlike a label, it never asks for a new layout. */
GtkInscription *bt_watch_new_text (guint n_chars, float xalign, const char *css_class);

/* Scrolls only up and down, and takes the height that is left. */
GtkWidget *bt_watch_new_scroller (GtkWidget *child);

/* Gives a row of a list its name for screen readers, and has a click on it leave the focus, and so
 * the keys of Watch, with the grid. */
void bt_watch_finish_row (GtkListItem *item, const char *name);

/* With the locale's grouping of digits. */
char *bt_watch_format_count (guint64 count);

/* "r1c3" */
char *bt_watch_name_cell (const BtGeometry *geometry, int cell);

/* "r1c3", or "5 in row 3". */
char *bt_watch_name_choice (const BtGeometry *geometry, BtChoice choice, BtNotation notation);

/* The digit or the cell that an option of @call stands for. */
char *bt_watch_name_option (const BtGeometry *geometry, const BtCall *call, int option,
                            BtNotation notation);
