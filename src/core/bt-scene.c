/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/bt-scene.h"

BtScene *
bt_scene_new (const BtGrid *clues, BtNotation notation)
{
  BtScene *self = g_new0 (BtScene, 1);

  self->geometry = clues->geometry;
  self->notation = notation;
  self->links = g_array_new (FALSE, FALSE, sizeof (BtSceneLink));
  bt_scene_fill (self, clues, BT_INK_CLUE);
  return self;
}

BtScene *
bt_scene_new_from_puzzle (const BtPuzzle *puzzle)
{
  BtScene *self = bt_scene_new (&puzzle->clues, puzzle->notation);

  for (int cell = 0; cell < self->geometry->n_cells; cell++)
    {
      BtSceneCell *shown = &self->cells[cell];
      int solved = puzzle->solved[cell];
      int entry = puzzle->entries[cell];

      if (shown->digit != 0)
        continue;

      /* An entry that the solver agrees with stays the player's. */
      shown->ink = solved != 0 && solved != entry ? BT_INK_SOLVER : BT_INK_ENTRY;
      shown->digit = (guint8) (solved != 0 ? solved : entry);
      if (shown->digit == 0)
        shown->marks = puzzle->marks[cell];
    }
  bt_scene_flag_clashes (self);
  return self;
}

BtScene *
bt_scene_copy (const BtScene *self)
{
  BtScene *copy = g_memdup2 (self, sizeof *self);

  copy->links = g_array_copy (self->links);
  return copy;
}

void
bt_scene_free (BtScene *self)
{
  if (self == NULL)
    return;
  g_array_unref (self->links);
  g_free (self);
}

void
bt_scene_fill (BtScene *self, const BtGrid *grid, BtInk ink)
{
  g_return_if_fail (grid->geometry == self->geometry);

  for (int cell = 0; cell < self->geometry->n_cells; cell++)
    {
      if (self->cells[cell].digit == 0 && grid->cells[cell] != 0)
        {
          self->cells[cell].digit = grid->cells[cell];
          self->cells[cell].ink = ink;
        }
    }
}

void
bt_scene_flag_clashes (BtScene *self)
{
  BtGrid grid;

  bt_scene_get_grid (self, &grid);
  for (int cell = 0; cell < self->geometry->n_cells; cell++)
    if (bt_grid_cell_clashes (&grid, cell))
      self->cells[cell].flags |= BT_CELL_CLASH;
}

void
bt_scene_shade_house (BtScene *self, int house)
{
  for (int i = 0; i < self->geometry->size; i++)
    self->cells[self->geometry->houses[house].cells[i]].flags |= BT_CELL_SHADED;
}

void
bt_scene_get_grid (const BtScene *self, BtGrid *grid)
{
  bt_grid_init (grid, self->geometry);
  for (int cell = 0; cell < self->geometry->n_cells; cell++)
    grid->cells[cell] = self->cells[cell].digit;
}
