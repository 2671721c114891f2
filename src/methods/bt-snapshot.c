/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "methods/bt-snapshot.h"

#include <glib/gi18n.h>
#include <math.h>

BtSnapshot *
bt_snapshot_new (const BtMethod *method, const BtGrid *clues)
{
  BtSnapshot *self;

  if (method->search != NULL)
    return bt_snapshot_new_for_path (method, bt_path_new (clues));

  self = g_new0 (BtSnapshot, 1);
  self->method = method;
  self->outcome = bt_grid_has_clash (clues) ? BT_OUTCOME_CLASH : BT_OUTCOME_OPEN;
  self->clues = *clues;
  self->grid = *clues;
  return self;
}

BtSnapshot *
bt_snapshot_new_for_walkthrough (const BtMethod *method, const BtGrid *clues,
                                 BtWalkthrough *walkthrough, guint step)
{
  BtSnapshot *self = bt_snapshot_new (method, clues);
  BtPosition position;

  bt_walkthrough_get_position (walkthrough, step, &position);
  self->grid = position.grid;
  self->counters.steps = step;
  self->counters.places = bt_grid_count_digits (&self->grid) - bt_grid_count_digits (clues);
  self->walkthrough = bt_walkthrough_ref (walkthrough);
  if (step > 0)
    self->deduction = bt_walkthrough_get_step (walkthrough, step - 1);
  if (self->outcome == BT_OUTCOME_OPEN && step == bt_walkthrough_get_n_steps (walkthrough))
    self->outcome = bt_grid_is_full (&self->grid) ? BT_OUTCOME_SOLVED : BT_OUTCOME_NONE;
  return self;
}

BtSnapshot *
bt_snapshot_new_for_path (const BtMethod *method, BtPath *path)
{
  BtSnapshot *self = g_new0 (BtSnapshot, 1);

  self->method = method;
  self->outcome = path->outcome;
  self->counters = bt_path_get_counters (path);
  self->clues = path->clues;
  self->grid = path->grid;
  self->path = path;
  self->step = bt_path_get_step (path, method->search->reason);
  return self;
}

void
bt_snapshot_free (BtSnapshot *self)
{
  if (self == NULL)
    return;
  bt_path_free (self->path);
  g_clear_pointer (&self->walkthrough, bt_walkthrough_unref);
  g_free (self);
}

char *
bt_snapshot_describe (const BtSnapshot *self, BtNotation notation)
{
  g_autofree char *reasoning = NULL;

  if (self->deduction == NULL)
    return bt_step_describe (&self->step, self->outcome, self->clues.geometry, notation);

  reasoning = bt_deduction_describe (self->deduction, BT_STRENGTH_FULL, notation);
  if (self->outcome == BT_OUTCOME_SOLVED)
    return g_strjoin (" ", reasoning, _ ("The puzzle is solved."), NULL);
  return g_steal_pointer (&reasoning);
}

static void
add_marks (BtScene *scene, const BtGrid *grid)
{
  for (int cell = 0; cell < grid->geometry->n_cells; cell++)
    if (scene->cells[cell].digit == 0)
      scene->cells[cell].marks = bt_grid_get_candidates (grid, cell);
}

/* The counts span many powers of ten, so the scale is logarithmic. */
static void
add_heat (BtScene *scene, const guint64 *counts)
{
  guint64 most = 1;

  for (int cell = 0; cell < scene->geometry->n_cells; cell++)
    most = MAX (most, counts[cell]);
  for (int cell = 0; cell < scene->geometry->n_cells; cell++)
    scene->cells[cell].heat =
        (guint8) ceil (log1p ((double) counts[cell]) / log1p ((double) most) * G_MAXUINT8);
}

/* The reasoning is drawn on the candidates before the step, and its digit is already in place. */
static BtScene *
draw_deduction (const BtSnapshot *self, BtNotation notation)
{
  BtScene *scene =
      bt_walkthrough_get_scene (self->walkthrough, (guint) self->counters.steps - 1, notation);

  bt_deduction_annotate (self->deduction, scene);
  bt_scene_fill (scene, &self->grid, BT_INK_SOLVER);
  if (self->deduction->placement.digit != 0)
    scene->cells[self->deduction->placement.cell].ghost = 0;
  return scene;
}

BtScene *
bt_snapshot_to_scene (const BtSnapshot *self, BtNotation notation, gboolean with_heat)
{
  BtScene *scene;
  BtMarks marks;

  if (self->deduction != NULL)
    return draw_deduction (self, notation);

  scene = bt_scene_new (&self->clues, notation);
  if (self->outcome == BT_OUTCOME_CLASH)
    bt_scene_flag_clashes (scene);
  if (self->outcome == BT_OUTCOME_CLASH || self->path == NULL)
    return scene;

  bt_scene_fill (scene, &self->grid, BT_INK_SOLVER);
  marks = self->method->search->marks;
  if (marks != BT_MARKS_NONE)
    add_marks (scene, marks == BT_MARKS_LEGAL ? &self->grid : &self->clues);
  if (with_heat)
    add_heat (scene, self->path->undos_at);
  bt_step_annotate (&self->step, scene);
  return scene;
}
