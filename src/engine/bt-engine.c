/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/bt-engine.h"

#include <string.h>

typedef struct
{
  const BtGeometry *geometry;
  guint64 limit;
  guint64 count;
  BtSolutionFunc func;
  gpointer data;
  GCancellable *cancellable;
} Search;

/* Places @digit, and then every naked single that follows. */
static gboolean
place (const BtGeometry *geometry, BtDigits *options, int cell, BtDigits digit)
{
  options[cell] = digit;
  for (int i = 0; i < geometry->n_peers; i++)
    {
      int peer = geometry->peers[cell][i];
      BtDigits rest = options[peer] & ~digit;

      if (rest == options[peer])
        continue;
      options[peer] = rest;
      if (rest == 0 || ((rest & (rest - 1)) == 0 && !place (geometry, options, peer, rest)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
place_hidden_singles (const BtGeometry *geometry, BtDigits *options)
{
  for (int house = 0, quiet = 0; quiet < geometry->n_houses; quiet++)
    {
      const guint16 *cells = geometry->houses[house].cells;
      BtDigits once = 0, twice = 0;

      for (int i = 0; i < geometry->size; i++)
        {
          twice |= once & options[cells[i]];
          once |= options[cells[i]];
        }
      if (once != geometry->all_digits)
        return FALSE;
      for (int i = 0; i < geometry->size; i++)
        {
          BtDigits hidden = options[cells[i]] & ~twice;

          if (hidden == 0 || bt_digits_count (options[cells[i]]) == 1)
            continue;
          if (!place (geometry, options, cells[i], hidden & -hidden))
            return FALSE;
          quiet = -1;
        }
      house = (house + 1) % geometry->n_houses;
    }
  return TRUE;
}

/* Returns FALSE to stop. */
static gboolean
search (Search *self, BtDigits *options)
{
  const BtGeometry *geometry = self->geometry;
  int best = BT_NO_CELL;
  BtGrid solution;

  if (g_cancellable_is_cancelled (self->cancellable))
    return FALSE;
  if (!place_hidden_singles (geometry, options))
    return TRUE;

  for (int cell = 0, fewest = G_MAXINT; cell < geometry->n_cells && fewest > 2; cell++)
    if (bt_digits_count (options[cell]) > 1 && bt_digits_count (options[cell]) < fewest)
      fewest = bt_digits_count (options[best = cell]);

  if (best != BT_NO_CELL)
    {
      g_autofree BtDigits *copy = g_new (BtDigits, geometry->n_cells);

      BT_FOR_EACH_DIGIT (digit, options[best])
        {
          memcpy (copy, options, geometry->n_cells * sizeof *copy);
          if (place (geometry, copy, best, BT_DIGIT (digit)) && !search (self, copy))
            return FALSE;
        }
      return TRUE;
    }

  bt_grid_init (&solution, geometry);
  for (int cell = 0; cell < geometry->n_cells; cell++)
    solution.cells[cell] = (guint8) bt_digits_first (options[cell]);
  self->count++;
  return (self->func == NULL || self->func (&solution, self->data)) && self->count < self->limit;
}

static guint64
run (const BtGrid *puzzle, const BtDigits *allowed, guint64 limit, BtSolutionFunc func,
     gpointer data, GCancellable *cancellable)
{
  const BtGeometry *geometry = puzzle->geometry;
  Search self = { geometry, limit, 0, func, data, cancellable };
  BtDigits options[BT_MAX_CELLS] = { 0 };

  for (int cell = 0; cell < geometry->n_cells; cell++)
    options[cell] = (puzzle->cells[cell] ? BT_DIGIT (puzzle->cells[cell]) : geometry->all_digits)
                    & (allowed ? allowed[cell] : G_MAXUINT32);
  for (int cell = 0; cell < geometry->n_cells; cell++)
    if (options[cell] == 0
        || (bt_digits_count (options[cell]) == 1
            && !place (geometry, options, cell, options[cell])))
      return 0;
  if (limit > 0)
    search (&self, options);
  return self.count;
}

static gboolean
keep_solution (const BtGrid *solution, gpointer data)
{
  if (data != NULL)
    *(BtGrid *) data = *solution;
  return TRUE;
}

BtVerdict
bt_engine_solve (const BtGrid *puzzle, BtGrid *solution, GCancellable *cancellable)
{
  if (solution != NULL)
    *solution = *puzzle;
  if (bt_grid_has_clash (puzzle))
    return BT_VERDICT_CLASH;

  switch (run (puzzle, NULL, 2, keep_solution, solution, cancellable))
    {
    case 0:
      return BT_VERDICT_NONE;
    case 1:
      return BT_VERDICT_UNIQUE;
    default:
      return BT_VERDICT_MULTIPLE;
    }
}

gboolean
bt_engine_find (const BtGrid *puzzle, const BtDigits *allowed, BtGrid *solution,
                GCancellable *cancellable)
{
  return run (puzzle, allowed, 1, keep_solution, solution, cancellable) > 0;
}

guint64
bt_engine_count (const BtGrid *puzzle, guint64 limit, GCancellable *cancellable)
{
  return run (puzzle, NULL, limit, NULL, NULL, cancellable);
}

guint64
bt_engine_enumerate (const BtGrid *puzzle, guint64 limit, BtSolutionFunc func, gpointer data,
                     GCancellable *cancellable)
{
  return run (puzzle, NULL, limit, func, data, cancellable);
}
