/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Backtracking in the cell with the fewest legal digits. A cell with one costs no guess, and a cell
 * with none ends the branch at once. */

#include <glib/gi18n.h>

#include "search/bt-search-private.h"

/* The first in reading order on a tie. */
static int
find_tightest_cell (const BtSearch *search)
{
  int tightest = BT_NO_CELL;
  int fewest = G_MAXINT;

  for (int i = 0; i < search->n_empty && fewest > 0; i++)
    {
      int cell = search->empty[i];
      int n_legal;

      if (search->path->grid.cells[cell] != 0)
        continue;
      n_legal = bt_search_count (bt_search_get_legal (search, cell));
      if (n_legal < fewest)
        {
          tightest = cell;
          fewest = n_legal;
        }
    }
  return tightest;
}

static gboolean
solve (BtSearch *search, int depth)
{
  int cell = find_tightest_cell (search);
  BtCall *call;
  int digit;

  if (cell == BT_NO_CELL)
    return TRUE;

  call = bt_search_open_cell (search, depth, cell, bt_search_get_legal (search, cell));
  while ((digit = bt_search_next (search, call)) != 0)
    {
      bt_search_place (search, cell, digit);
      if (solve (search, depth + 1))
        return TRUE;
      bt_search_undo (search, call, cell, digit);
    }
  return FALSE;
}

static gboolean
start (BtSearch *search)
{
  return solve (search, 0);
}

static const BtCodeLine code[] = {
  { N_ ("solve():"), 0, BT_LINE_START },
  { N_ ("if the grid is full:"), 1 },
  { N_ ("return true"), 2, BT_LINE_SOLVED },
  /* Translators: this line of pseudocode goes on with “the fewest legal digits”. */
  { N_ ("cell = the empty cell with"), 1 },
  /* Translators: this ends the line “cell = the empty cell with”. */
  { N_ ("the fewest legal digits"), 4 },
  { N_ ("for each legal digit:"), 1 },
  { N_ ("grid[cell] = digit"), 2, BT_LINE_PLACE },
  { N_ ("if solve():"), 2, BT_LINE_RECURSE },
  { N_ ("return true"), 3 },
  { N_ ("grid[cell] = empty"), 2, BT_LINE_UNDO },
  { N_ ("return false"), 1, BT_LINE_FAILED },
  { NULL },
};

const BtSearchMethod bt_search_fewest = {
  .solve = start,
  .code = code,
  .reason = BT_REASON_FEWEST,
  .marks = BT_MARKS_LEGAL,
  .budget = 20000000,
};
