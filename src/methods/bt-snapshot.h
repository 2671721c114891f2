/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "logic/bt-logic.h"
#include "methods/bt-method.h"

/* A run as it stands after some step. Never changed once it is made. */
typedef struct
{
  const BtMethod *method;
  BtOutcome outcome;
  BtCounters counters;
  BtGrid clues;
  BtGrid grid;

  /* Of a search. */
  BtPath *path;
  BtStep step;

  /* Of deductions. */
  BtWalkthrough *walkthrough;   /* the whole solve, or NULL while it is being worked out */
  const BtDeduction *deduction; /* NULL at step 0 */
} BtSnapshot;

/* Step 0 of any method, which needs no work. */
BtSnapshot *bt_snapshot_new (const BtMethod *method, const BtGrid *clues);

/* Takes over @path. */
BtSnapshot *bt_snapshot_new_for_path (const BtMethod *method, BtPath *path);
BtSnapshot *bt_snapshot_new_for_walkthrough (const BtMethod *method, const BtGrid *clues,
                                             BtWalkthrough *walkthrough, guint step);
void bt_snapshot_free (BtSnapshot *self);

char *bt_snapshot_describe (const BtSnapshot *self, BtNotation notation);
BtScene *bt_snapshot_to_scene (const BtSnapshot *self, BtNotation notation, gboolean with_heat);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BtSnapshot, bt_snapshot_free)
