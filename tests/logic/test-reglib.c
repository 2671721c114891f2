/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The techniques against HoDoKu's regression library, whose lines are
 * ":code:digits:grid:removed:eliminations:placements:extra". */

#include "bt-logic-test.h"

enum
{
  FIELD_CODE = 1,
  FIELD_DIGITS,
  FIELD_GRID,
  FIELD_REMOVED,
  FIELD_ELIMINATIONS,
  FIELD_PLACEMENTS,
};

typedef struct
{
  const char *code;
  BtTechnique technique;
  int max_rating; /* for chains, of which only the best is offered: what that may cost */
} Family;

static const Family families[] = {
  { "0000", BT_TECHNIQUE_LAST_CELL },
  { "0002", BT_TECHNIQUE_HIDDEN_SINGLE },
  { "0003", BT_TECHNIQUE_NAKED_SINGLE },
  { "0100", BT_TECHNIQUE_POINTING },
  { "0101", BT_TECHNIQUE_CLAIMING },
  { "0200", BT_TECHNIQUE_NAKED_PAIR },
  { "0201", BT_TECHNIQUE_NAKED_TRIPLE },
  { "0202", BT_TECHNIQUE_NAKED_QUAD },
  { "0210", BT_TECHNIQUE_HIDDEN_PAIR },
  { "0211", BT_TECHNIQUE_HIDDEN_TRIPLE },
  { "0212", BT_TECHNIQUE_HIDDEN_QUAD },
  { "0300", BT_TECHNIQUE_X_WING },
  { "0301", BT_TECHNIQUE_SWORDFISH },
  { "0302", BT_TECHNIQUE_JELLYFISH },
  { "0400", BT_TECHNIQUE_SKYSCRAPER, 66 },
  { "0401", BT_TECHNIQUE_KITE, 66 },
  { "0403", BT_TECHNIQUE_TURBOT_FISH, 66 },
  { "0600", BT_TECHNIQUE_UNIQUE_RECTANGLE },
  { "0601", BT_TECHNIQUE_UNIQUE_RECTANGLE },
  { "0602", BT_TECHNIQUE_UNIQUE_RECTANGLE },
  { "0603", BT_TECHNIQUE_UNIQUE_RECTANGLE },
  { "0604", BT_TECHNIQUE_UNIQUE_RECTANGLE },
  { "0610", BT_TECHNIQUE_BUG },
  { "0701", BT_TECHNIQUE_X_CHAIN, 69 },
  { "0702", BT_TECHNIQUE_XY_CHAIN, 75 },
  { "0800", BT_TECHNIQUE_XY_WING },
  { "0801", BT_TECHNIQUE_XYZ_WING },
  { "0803", BT_TECHNIQUE_W_WING, 71 },
};

/* Sets the candidates that a list of digit, row and column triples names. */
static void
parse_candidates (const char *text, const BtGeometry *geometry, BtDigits *by_cell)
{
  g_auto (GStrv) triples = g_strsplit (text, " ", -1);

  for (char **triple = triples; *triple != NULL; triple++)
    if (strlen (*triple) == 3)
      by_cell[bt_geometry_cell (geometry, (*triple)[1] - '1', (*triple)[2] - '1')] |=
          BT_DIGIT (**triple - '0');
}

static void
parse_position (char **fields, BtPosition *position)
{
  g_autoptr (GString) line = g_string_new (fields[FIELD_GRID]);
  BtDigits removed[BT_MAX_CELLS] = { 0 };
  BtGrid grid;

  g_string_replace (line, "+", "", 0);
  grid = bt_test_grid (line->str);
  bt_position_init (position, &grid);
  parse_candidates (fields[FIELD_REMOVED], grid.geometry, removed);
  for (int cell = 0; cell < grid.geometry->n_cells; cell++)
    position->candidates[cell] &= ~removed[cell];
}

static void
add_result (const BtDeduction *step, BtDigits *by_cell)
{
  if (step->placement.digit != 0)
    by_cell[step->placement.cell] |= BT_DIGIT (step->placement.digit);
  for (guint i = 0; i < step->eliminations->len; i++)
    {
      BtCandidate gone = g_array_index (step->eliminations, BtCandidate, i);

      by_cell[gone.cell] |= BT_DIGIT (gone.digit);
    }
}

/* A rectangle's set that lies in both a box and a line is one step for HoDoKu, and two here. */
static gboolean
is_same_set (const BtDeduction *a, const BtDeduction *b)
{
  return a->argument == BT_ARGUMENT_DEADLY_NAKED_SET && b->argument == a->argument
         && a->digits == b->digits && a->extra_digits == b->extra_digits;
}

static gboolean
gives_result (const GPtrArray *found, const BtDeduction *step, char **fields)
{
  BtDigits expected[BT_MAX_CELLS] = { 0 };
  BtDigits actual[BT_MAX_CELLS] = { 0 };

  parse_candidates (fields[step->placement.digit != 0 ? FIELD_PLACEMENTS : FIELD_ELIMINATIONS],
                    step->geometry, expected);
  for (guint i = 0; i < found->len; i++)
    if (found->pdata[i] == step || is_same_set (found->pdata[i], step))
      add_result (found->pdata[i], actual);
  return memcmp (expected, actual, sizeof actual) == 0;
}

/* Whether the eliminations lie in a house with too few empty cells for the scale to seek the set of
 * @rule there. */
static gboolean
is_crowded (const BtRule *rule, const BtPosition *position, char **fields)
{
  const BtGeometry *geometry = position->grid.geometry;
  BtDigits gone[BT_MAX_CELLS] = { 0 };

  if (rule->find != bt_find_naked_set && rule->find != bt_find_hidden_set)
    return FALSE;
  parse_candidates (fields[FIELD_ELIMINATIONS], geometry, gone);
  for (int house = 0; house < geometry->n_houses; house++)
    {
      gboolean holds_all = TRUE;
      int n_empty = 0;

      for (int cell = 0; cell < geometry->n_cells; cell++)
        {
          gboolean inside = geometry->houses_of[cell][geometry->houses[house].kind] == house;

          holds_all &= inside || gone[cell] == 0;
          n_empty += inside && position->grid.cells[cell] == 0;
        }
      if (holds_all && n_empty < 2 * rule->size + (rule->find == bt_find_hidden_set))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_found (const Family *family, const BtPosition *position, char **fields)
{
  g_autoptr (GPtrArray) found = bt_test_find_all (position, bt_test_get_rule (family->technique));

  for (guint i = 0; i < found->len; i++)
    {
      const BtDeduction *step = found->pdata[i];

      if (family->max_rating > 0 ? step->rating <= family->max_rating
                                 : gives_result (found, step, fields))
        return TRUE;
    }
  return FALSE;
}

static void
test_family (gconstpointer data)
{
  const Family *family = data;
  g_auto (GStrv) lines = bt_test_data_lines ("puzzles/reglib.txt");
  int n_agreed = 0;

  if (lines == NULL)
    return;
  for (char **line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, ":", -1);
      BtPosition position;

      /* The variants "-2" are rectangles whose corners lack candidates. */
      if (**line != ':' || !g_str_has_prefix (fields[FIELD_CODE], family->code)
          || g_str_has_suffix (fields[FIELD_CODE], "-2"))
        continue;

      parse_position (fields, &position);
      if (g_str_has_suffix (fields[FIELD_CODE], "-x"))
        {
          g_autoptr (GPtrArray) found =
              bt_test_find_all (&position, bt_test_get_rule (family->technique));

          g_assert_cmpuint (found->len, ==, 0);
        }
      else if (!is_found (family, &position, fields))
        {
          g_assert_true (is_crowded (bt_test_get_rule (family->technique), &position, fields));
          continue;
        }
      n_agreed++;
    }
  g_test_message ("%d positions agree", n_agreed);
  g_assert_cmpint (n_agreed, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (families); i++)
    {
      g_autofree char *path = g_strconcat ("/reglib/", families[i].code, NULL);

      g_test_add_data_func (path, &families[i], test_family);
    }
  return g_test_run ();
}
