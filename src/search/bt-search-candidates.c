/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Backtracking that lists, once, the digits that clash with no clue, and tries only those. It
 * visits the same grids as plain backtracking and saves only rejects. */

#include <glib/gi18n.h>

#include "search/bt-search-private.h"

static gboolean
solve (BtSearch *search, const BtDigits *lists, int depth)
{
  BtCall *call;
  int cell, digit;

  if (depth == search->n_empty)
    return TRUE;

  cell = search->empty[depth];
  call = bt_search_open_cell (search, depth, cell, lists[cell]);
  while ((digit = bt_search_next (search, call)) != 0)
    {
      bt_search_place (search, cell, digit);
      if (solve (search, lists, depth + 1))
        return TRUE;
      bt_search_undo (search, call, cell, digit);
    }
  return FALSE;
}

static gboolean
start (BtSearch *search)
{
  BtDigits lists[BT_MAX_CELLS] = { 0 };

  for (int i = 0; i < search->n_empty; i++)
    lists[search->empty[i]] = bt_search_get_legal (search, search->empty[i]);
  return solve (search, lists, 0);
}

static const BtCodeLine code[] = {
  { 0, N_ ("list = digits the clues allow"), BT_LINE_START },
  { 0, N_ ("solve():") },
  { 1, N_ ("if the grid is full:") },
  { 2, N_ ("return true"), BT_LINE_SOLVED },
  { 1, N_ ("cell = first empty cell") },
  { 1, N_ ("for each digit in list[cell]:") },
  { 2, N_ ("if digit clashes:") },
  { 3, N_ ("skip it"), BT_LINE_REJECT },
  { 2, N_ ("grid[cell] = digit"), BT_LINE_PLACE },
  { 2, N_ ("if solve():"), BT_LINE_RECURSE },
  { 3, N_ ("return true") },
  { 2, N_ ("grid[cell] = empty"), BT_LINE_UNDO },
  { 1, N_ ("return false"), BT_LINE_FAILED },
  { 0 },
};

const BtSearchMethod bt_search_candidates = {
  .solve = start,
  .code = code,
  .reason = BT_REASON_LIST,
  .marks = BT_MARKS_OF_CLUES,
  .budget = 1000000000,
};
