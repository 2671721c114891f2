/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "methods/bt-timeline.h"

/* How long one turn of the scout lasts, in microseconds: half a frame. */
#define BT_SCOUT_TIME 8000

/* What differs between a search and a list of deductions. */
typedef struct
{
  gsize size;
  void (*init) (BtTimeline *self); /* or NULL */
  void (*clear) (BtTimeline *self);
  void (*scout) (BtTimeline *self, GCancellable *cancellable);
  BtSnapshot *(*seek) (BtTimeline *self, const BtGoal *goal, gboolean *met,
                       GCancellable *cancellable);
  gboolean (*plan_jump) (BtTimeline *self, const BtSnapshot *from, BtJump jump, int cell,
                         BtGoal *goal); /* with the lock held */
} BtTimelineKind;

struct BtTimeline
{
  const BtTimelineKind *kind;
  const BtMethod *method;
  BtGrid clues;

  GMutex mutex;
  int hand_offs;

  /* Under the lock. */
  guint64 horizon;
  BtProgress progress;
};

extern const BtTimelineKind bt_timeline_search_kind;
extern const BtTimelineKind bt_timeline_logic_kind;

void bt_timeline_lock (BtTimeline *self);
void bt_timeline_unlock (BtTimeline *self);
