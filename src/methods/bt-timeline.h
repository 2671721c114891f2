/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "methods/bt-chart.h"
#include "methods/bt-snapshot.h"
#include "search/bt-checkpoints.h"

/* All that is known of one run, and the only thing that its threads share.
 *
 * One thread at a time may scout, which makes more of the run known. Any may seek within what is
 * known, and ask the rest. Only scouting and seeking take long. */
typedef struct BtTimeline BtTimeline;

typedef struct
{
  guint64 steps;     /* how many are known */
  BtOutcome outcome; /* after the last of them */
  double estimate;   /* while it is open: how much of the run is known, from 0 to 1 */
  BtChart chart;     /* of the depth of a search, or the difficulty of deductions in tenths */
} BtProgress;

typedef enum
{
  BT_JUMP_NEXT_UNDO,
  BT_JUMP_PREVIOUS_UNDO,
  BT_JUMP_OUT_OF_CALL,   /* to where the digit placed last is taken back */
  BT_JUMP_OVER_DEAD_END, /* to where the first digit known to be wrong is taken back */
  BT_JUMP_CELL_PLACED,   /* to where a cell got its present digit */
  BT_JUMP_CELL_CHANGES,  /* to where it next gets or loses one */
} BtJump;

BtTimeline *bt_timeline_new (const BtMethod *method, const BtGrid *clues);
BtTimeline *bt_timeline_ref (BtTimeline *self);
void bt_timeline_unref (BtTimeline *self);

/* Scouting stops soon after this step, which is at first the last of all. */
void bt_timeline_set_horizon (BtTimeline *self, guint64 horizon);

/* Runs ahead for some milliseconds. Returns whether there is more to do before the horizon. */
gboolean bt_timeline_scout (BtTimeline *self, GCancellable *cancellable);
void bt_timeline_get_progress (BtTimeline *self, BtProgress *progress);

/* The run at @goal or, if no known step meets it, at the last known; @met says which. NULL if
 * cancelled. */
BtSnapshot *bt_timeline_seek (BtTimeline *self, const BtGoal *goal, gboolean *met,
                              GCancellable *cancellable);

/* The goal of a jump. FALSE if it is certain that there is no such step. @cell may be BT_NO_CELL.
 */
gboolean bt_timeline_plan_jump (BtTimeline *self, const BtSnapshot *from, BtJump jump, int cell,
                                BtGoal *goal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BtTimeline, bt_timeline_unref)
