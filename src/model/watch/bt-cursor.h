/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/watch/bt-scout.h"

/* Fetches the step that should be on show, in a worker. One request is in flight at a time, and the
 * newest wish wins. Where a wish lies beyond what is known, it shows the frontier and leads the
 * scout on until the wish is met or the run ends. */
typedef struct BtCursor BtCursor;

/* Called on the main context for each new snapshot. @is_settled if it answers the newest wish. */
typedef void (*BtCursorFunc) (gpointer data, gboolean is_settled);

/* Takes over @start. @timeline and @scout must outlive it. */
BtCursor *bt_cursor_new (BtTimeline *timeline, BtScout *scout, BtSnapshot *start,
                         BtCursorFunc moved_cb, gpointer data);
void bt_cursor_free (BtCursor *self);

void bt_cursor_wish (BtCursor *self, BtGoal goal);

/* Lets the furthest known step stand for the present wish. */
void bt_cursor_accept_frontier (BtCursor *self);

/* To be called when the scout has made progress. */
void bt_cursor_catch_up (BtCursor *self);

const BtSnapshot *bt_cursor_get_snapshot (const BtCursor *self);

/* The step that moves count from: the one wished for, unless that is unknown or out of reach. */
guint64 bt_cursor_get_base (const BtCursor *self);

/* Whether it stands at the frontier, short of its wish. */
gboolean bt_cursor_is_waiting (const BtCursor *self);
