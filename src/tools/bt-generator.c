/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A puzzle is dug out of a random full grid. Each clue is tried once, in random order and together
 * with its image under the symmetry, and stays out if the puzzle is still good without it.
 *
 * With no level asked, good means unique. For a level, digging first goes as far as singles can
 * follow, which is cheap. It then goes on with the clues that are left, rating the puzzle each time
 * and putting back whatever overshoots, until the level is reached or a new grid is needed.
 *
 * Only verdicts and ratings steer this. It never uses a solution that the engine happened to find,
 * nor the clock, so a seed gives the same puzzle everywhere. */

#include "tools/bt-generator.h"

#include <glib/gi18n.h>

#include "engine/bt-engine.h"
#include "tools/bt-full-grid.h"
#include "tools/bt-singles.h"

/* Above this size, proving that the last clues can go takes far longer than all the rest, and
 * leaves a puzzle that no person would finish. Without a level, digging stops where singles do. */
#define MAX_SIZE_DUG_OUT 12

/* Far more than the rarest level needs. It makes sure that the search ends. */
#define MAX_ATTEMPTS 1000000

static const char *const symmetry_names[BT_N_SYMMETRIES] = { "turn", "mirror", "diagonal", "none" };

typedef struct
{
  const BtRecipe *recipe;
  GCancellable *cancellable;
  BtRandom random;
  BtGrid solution;
  BtGrid puzzle;
  int order[BT_MAX_CELLS]; /* one cell of each symmetric pair */
  int n_pairs;
} Dig;

const char *
bt_symmetry_get_name (BtSymmetry symmetry)
{
  return symmetry_names[symmetry];
}

gboolean
bt_symmetry_from_name (const char *name, BtSymmetry *symmetry)
{
  for (int i = 0; i < BT_N_SYMMETRIES; i++)
    {
      if (g_str_equal (name, symmetry_names[i]))
        {
          *symmetry = i;
          return TRUE;
        }
    }
  return FALSE;
}

static int
get_image (const BtRecipe *recipe, int cell)
{
  const BtGeometry *geometry = recipe->geometry;
  int row = bt_geometry_row (geometry, cell);
  int column = bt_geometry_column (geometry, cell);

  switch (recipe->symmetry)
    {
    case BT_SYMMETRY_TURN:
      return geometry->n_cells - 1 - cell;
    case BT_SYMMETRY_MIRROR:
      return bt_geometry_cell (geometry, row, geometry->size - 1 - column);
    case BT_SYMMETRY_DIAGONAL:
      return column * geometry->size + row;
    default:
      return cell;
    }
}

static void
set_pair (Dig *self, int pair, gboolean present)
{
  int cell = self->order[pair];
  int image = get_image (self->recipe, cell);

  self->puzzle.cells[cell] = present ? self->solution.cells[cell] : 0;
  self->puzzle.cells[image] = present ? self->solution.cells[image] : 0;
}

static void
start_afresh (Dig *self)
{
  bt_full_grid_init (&self->solution, self->recipe->geometry, &self->random);
  self->puzzle = self->solution;
  self->n_pairs = 0;
  for (int cell = 0; cell < self->recipe->geometry->n_cells; cell++)
    if (cell <= get_image (self->recipe, cell))
      self->order[self->n_pairs++] = cell;
  bt_random_shuffle (&self->random, self->order, self->n_pairs);
}

static gboolean
is_unique (const Dig *self)
{
  return bt_engine_count (&self->puzzle, 2, self->cancellable) == 1;
}

static gboolean
yields_to_singles (const Dig *self)
{
  return bt_singles_try (&self->puzzle, BT_SINGLES_ALL) == BT_SINGLES_SOLVED;
}

static gboolean
yields_to_hidden_singles (const Dig *self)
{
  return bt_singles_try (&self->puzzle, BT_SINGLES_HIDDEN) == BT_SINGLES_SOLVED;
}

/* More clues never spoil a good puzzle. So if a run of pairs can go at once, each could have gone
 * in its turn, and the early ones, which nearly always can, need only one test between them. */
static void
dig (Dig *self, gboolean (*is_good) (const Dig *self))
{
  int first = 0;

  for (int run = self->n_pairs * 2 / 5; first < self->n_pairs; run = MAX (run / 4, 1))
    {
      gboolean good;

      if (g_cancellable_is_cancelled (self->cancellable))
        return;
      for (int i = 0; i < run; i++)
        set_pair (self, first + i, FALSE);
      good = is_good (self);
      for (int i = 0; i < run && !good; i++)
        set_pair (self, first + i, TRUE);
      if (good || run == 1)
        first += run;
    }
}

/* Negative, zero or positive as the unique puzzle is easier than asked, right or harder. */
static int
compare_level (const Dig *self)
{
  BtLevel wanted = self->recipe->level;
  int ceiling = bt_level_get_ceiling (MIN (wanted, BT_LEVEL_EXPERT));
  BtLevel level = bt_rating_get_level (bt_rate (&self->puzzle, ceiling, self->cancellable));

  return (int) level - (int) wanted;
}

static gboolean
dig_to_level (Dig *self)
{
  dig (self, self->recipe->level == BT_LEVEL_EASY ? yields_to_hidden_singles : yields_to_singles);
  if (self->recipe->level <= BT_LEVEL_MEDIUM && compare_level (self) == 0)
    return TRUE;

  for (int pair = 0; pair < self->n_pairs; pair++)
    {
      int excess;

      if (g_cancellable_is_cancelled (self->cancellable))
        return FALSE;
      if (self->puzzle.cells[self->order[pair]] == 0)
        continue;

      set_pair (self, pair, FALSE);
      excess = is_unique (self) ? compare_level (self) : 1;
      if (excess == 0)
        return TRUE;
      if (excess > 0)
        set_pair (self, pair, TRUE);
    }
  return FALSE;
}

static gboolean
attempt (Dig *self)
{
  start_afresh (self);
  if (!self->recipe->any_level)
    return dig_to_level (self);
  dig (self, self->recipe->geometry->size <= MAX_SIZE_DUG_OUT ? is_unique : yields_to_singles);
  return TRUE;
}

guint64
bt_generator_pick_seed (void)
{
  guint64 high = g_random_int ();

  return high << 32 | g_random_int ();
}

gboolean
bt_generator_check (const BtRecipe *recipe, GError **error)
{
  /* Hidden singles solve every unique 4x4 puzzle, as a test shows by trying them all. */
  if (recipe->any_level || recipe->level == BT_LEVEL_EASY || recipe->geometry->size > 4)
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                       _ ("Every 4×4 puzzle is easy. Harder levels need a larger size."));
  return FALSE;
}

gboolean
bt_generate (const BtRecipe *recipe, guint64 index, BtGrid *puzzle, GCancellable *cancellable,
             GError **error)
{
  Dig self = { recipe, cancellable };

  if (!bt_generator_check (recipe, error))
    return FALSE;

  bt_random_init (&self.random, recipe->seed, index);
  for (int i = 0; i < MAX_ATTEMPTS; i++)
    {
      gboolean found = attempt (&self);

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
      if (found)
        {
          *puzzle = self.puzzle;
          return TRUE;
        }
    }
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                       _ ("No puzzle of this size, level and symmetry was found."));
  return FALSE;
}
