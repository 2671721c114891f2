/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The timeline of a solve by deductions. It has a few hundred steps, so they are simply kept. */

#include "methods/bt-timeline-private.h"

/* A rating in tenths, so that the steps of an easy puzzle look easy. */
#define LEAST_CHART_HEIGHT 40

typedef struct
{
  BtTimeline parent;
  BtWalkthrough *walkthrough; /* under the lock; NULL until the scout is done, and then fixed */
} LogicTimeline;

static void
clear (BtTimeline *timeline)
{
  g_clear_pointer (&((LogicTimeline *) timeline)->walkthrough, bt_walkthrough_unref);
}

/* A guess has no rating. It is charted above all that has one. */
static void
chart_ratings (BtChart *chart, const BtWalkthrough *walkthrough)
{
  guint n_steps = bt_walkthrough_get_n_steps (walkthrough);
  int hardest = 0;

  for (guint i = 0; i < n_steps; i++)
    hardest = MAX (hardest, bt_walkthrough_get_step (walkthrough, i)->rating);
  for (guint i = 0; i < n_steps; i++)
    {
      const BtDeduction *deduction = bt_walkthrough_get_step (walkthrough, i);
      guint16 rating = bt_deduction_is_guess (deduction) ? hardest + 10 : deduction->rating;

      bt_chart_add (chart, i + 1, (BtRange){ rating, rating });
    }
  chart->highest = MAX (chart->highest, LEAST_CHART_HEIGHT);
}

static void
scout (BtTimeline *timeline, GCancellable *cancellable)
{
  BtWalkthrough *walkthrough = bt_logic_solve (&timeline->clues, cancellable);
  g_autoptr (BtSnapshot) end = NULL;

  if (walkthrough == NULL)
    return;
  end = bt_snapshot_new_for_walkthrough (timeline->method, &timeline->clues, walkthrough,
                                         bt_walkthrough_get_n_steps (walkthrough));

  bt_timeline_lock (timeline);
  ((LogicTimeline *) timeline)->walkthrough = walkthrough;
  timeline->progress.steps = end->counters.steps;
  timeline->progress.outcome = end->outcome;
  chart_ratings (&timeline->progress.chart, walkthrough);
  bt_timeline_unlock (timeline);
}

static BtSnapshot *
seek (BtTimeline *timeline, const BtGoal *goal, gboolean *met, GCancellable *cancellable)
{
  BtWalkthrough *walkthrough;
  guint step;

  g_assert (goal->measure == BT_MEASURE_STEPS);

  bt_timeline_lock (timeline);
  walkthrough = ((LogicTimeline *) timeline)->walkthrough;
  step = (guint) MIN (goal->value, timeline->progress.steps);
  bt_timeline_unlock (timeline);

  *met = step == goal->value;
  if (walkthrough == NULL)
    return bt_snapshot_new (timeline->method, &timeline->clues);
  return bt_snapshot_new_for_walkthrough (timeline->method, &timeline->clues, walkthrough, step);
}

/* Nothing is ever taken back, so a cell changes once. */
static gboolean
plan_jump (BtTimeline *timeline, const BtSnapshot *from, BtJump jump, int cell, BtGoal *goal)
{
  const BtWalkthrough *walkthrough = ((LogicTimeline *) timeline)->walkthrough;

  if (jump != BT_JUMP_CELL_PLACED && (jump != BT_JUMP_CELL_CHANGES || from->grid.cells[cell] != 0))
    return FALSE;

  for (guint i = 0; i < timeline->progress.steps; i++)
    {
      BtCandidate placement = bt_walkthrough_get_step (walkthrough, i)->placement;

      if (placement.digit != 0 && placement.cell == cell)
        {
          *goal = (BtGoal){ BT_MEASURE_STEPS, i + 1 };
          return TRUE;
        }
    }
  return FALSE;
}

const BtTimelineKind bt_timeline_logic_kind = {
  sizeof (LogicTimeline), NULL, clear, scout, seek, plan_jump,
};
