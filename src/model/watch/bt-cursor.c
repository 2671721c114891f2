/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/watch/bt-cursor.h"

#include "model/bt-job.h"

struct BtCursor
{
  BtTimeline *timeline;
  BtScout *scout;
  BtCursorFunc moved_cb;
  gpointer data;

  BtSnapshot *snapshot;
  BtGoal wish;
  GCancellable *request;
  gboolean must_ask; /* the wish, or what is known, has changed since the request in flight */
  gboolean is_waiting;
  gboolean accepts_frontier;
};

typedef struct
{
  BtTimeline *timeline;
  BtGoal goal;
  BtSnapshot *snapshot;
  gboolean met;
} Request;

static void
request_work (gpointer data, GCancellable *cancellable)
{
  Request *request = data;

  request->snapshot =
      bt_timeline_seek (request->timeline, &request->goal, &request->met, cancellable);
}

static void
request_free (gpointer data)
{
  Request *request = data;

  bt_snapshot_free (request->snapshot);
  bt_timeline_unref (request->timeline);
  g_free (request);
}

static void ask (BtCursor *self);

/* Judges the newest wish by the snapshot that it brought. */
static gboolean
settle (BtCursor *self, gboolean met)
{
  guint64 step = self->snapshot->counters.steps;

  self->is_waiting =
      !met && self->snapshot->outcome == BT_OUTCOME_OPEN && !(self->accepts_frontier && step > 0);
  if (self->is_waiting)
    return FALSE;
  self->wish = (BtGoal){ BT_MEASURE_STEPS, step };
  self->accepts_frontier = FALSE;
  return TRUE;
}

static void
request_done (gpointer owner, gpointer data)
{
  BtCursor *self = owner;
  Request *request = data;
  const BtProgress *progress = bt_scout_get_progress (self->scout);
  gboolean is_newest = request->goal.measure == self->wish.measure
                       && request->goal.value == self->wish.value
                       && request->goal.cell == self->wish.cell;
  gboolean is_settled;

  bt_snapshot_free (self->snapshot);
  self->snapshot = g_steal_pointer (&request->snapshot);
  bt_scout_follow (self->scout, self->snapshot->counters.steps);
  is_settled = is_newest && settle (self, request->met);

  /* The scout may have reported for the last time while this request was on its way. */
  if (self->must_ask
      || (self->is_waiting
          && (progress->steps > self->snapshot->counters.steps
              || progress->outcome != BT_OUTCOME_OPEN)))
    ask (self);
  self->moved_cb (self->data, is_settled);
}

static void
ask (BtCursor *self)
{
  static const BtJob job = { request_work, request_done, request_free };
  Request *request;

  self->must_ask = self->request != NULL;
  if (self->must_ask)
    return;

  request = g_new0 (Request, 1);
  request->timeline = bt_timeline_ref (self->timeline);
  request->goal = self->wish;
  bt_job_start (&job, &self->request, self, request);
}

BtCursor *
bt_cursor_new (BtTimeline *timeline, BtScout *scout, BtSnapshot *start, BtCursorFunc moved_cb,
               gpointer data)
{
  BtCursor *self = g_new (BtCursor, 1);

  *self = (BtCursor){ timeline, scout, moved_cb, data, start, { BT_MEASURE_STEPS, 0 } };
  return self;
}

void
bt_cursor_free (BtCursor *self)
{
  bt_job_cancel (&self->request);
  bt_snapshot_free (self->snapshot);
  g_free (self);
}

void
bt_cursor_wish (BtCursor *self, BtGoal goal)
{
  self->wish = goal;
  self->is_waiting = FALSE;
  self->accepts_frontier = FALSE;
  ask (self);
}

void
bt_cursor_accept_frontier (BtCursor *self)
{
  self->accepts_frontier = TRUE;
}

void
bt_cursor_catch_up (BtCursor *self)
{
  gboolean is_done = bt_scout_get_progress (self->scout)->outcome != BT_OUTCOME_OPEN;

  /* Step 0 is first shown without the scout, so it may not know that the run ends there, or what
   * the deductions are. */
  if (self->is_waiting || (is_done && self->wish.value == 0))
    ask (self);
}

const BtSnapshot *
bt_cursor_get_snapshot (const BtCursor *self)
{
  return self->snapshot;
}

guint64
bt_cursor_get_base (const BtCursor *self)
{
  const BtProgress *progress = bt_scout_get_progress (self->scout);

  if (self->wish.measure != BT_MEASURE_STEPS || self->accepts_frontier)
    return self->snapshot->counters.steps;
  if (progress->outcome != BT_OUTCOME_OPEN)
    return MIN (self->wish.value, progress->steps);
  if (self->wish.value > bt_scout_get_horizon (self->scout))
    return self->snapshot->counters.steps;
  return self->wish.value;
}

gboolean
bt_cursor_is_waiting (const BtCursor *self)
{
  return self->is_waiting;
}
