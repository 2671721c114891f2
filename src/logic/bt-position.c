/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "logic/bt-position.h"

void
bt_position_init (BtPosition *self, const BtGrid *grid)
{
  const BtGeometry *geometry = grid->geometry;
  BtDigits placed[BT_MAX_HOUSES] = { 0 };

  *self = (BtPosition){ .grid = *grid };
  for (int cell = 0; cell < geometry->n_cells; cell++)
    for (int kind = 0; kind < BT_N_HOUSE_KINDS && grid->cells[cell] != 0; kind++)
      placed[geometry->houses_of[cell][kind]] |= BT_DIGIT (grid->cells[cell]);

  for (int cell = 0; cell < geometry->n_cells; cell++)
    {
      self->candidates[cell] = grid->cells[cell] == 0 ? geometry->all_digits : 0;
      for (int kind = 0; kind < BT_N_HOUSE_KINDS; kind++)
        self->candidates[cell] &= ~placed[geometry->houses_of[cell][kind]];
    }
}

void
bt_position_apply (BtPosition *self, const BtDeduction *deduction)
{
  const BtGeometry *geometry = self->grid.geometry;
  BtCandidate placement = deduction->placement;

  for (guint i = 0; i < deduction->eliminations->len; i++)
    {
      BtCandidate gone = g_array_index (deduction->eliminations, BtCandidate, i);

      self->candidates[gone.cell] &= ~BT_DIGIT (gone.digit);
    }
  if (placement.digit == 0)
    return;

  self->grid.cells[placement.cell] = placement.digit;
  self->candidates[placement.cell] = 0;
  for (int i = 0; i < geometry->n_peers; i++)
    self->candidates[geometry->peers[placement.cell][i]] &= ~BT_DIGIT (placement.digit);
}
