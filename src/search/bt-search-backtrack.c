/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plain backtracking: every digit, in the first empty cell. */

#include <glib/gi18n.h>

#include "search/bt-search-private.h"

static gboolean
solve (BtSearch *search, int depth)
{
  BtCall *call;
  int cell, digit;

  if (depth == search->n_empty)
    return TRUE;

  cell = search->empty[depth];
  call = bt_search_open_cell (search, depth, cell, search->geometry->all_digits);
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
  /* Translators: this and the lines that follow are pseudocode. Keep each under 32 characters. */
  { 0, N_ ("solve():"), BT_LINE_START },
  { 1, N_ ("if the grid is full:") },
  { 2, N_ ("return true"), BT_LINE_SOLVED },
  { 1, N_ ("cell = first empty cell") },
  { 1, N_ ("for each digit:") },
  { 2, N_ ("if digit clashes:") },
  { 3, N_ ("skip it"), BT_LINE_REJECT },
  { 2, N_ ("grid[cell] = digit"), BT_LINE_PLACE },
  { 2, N_ ("if solve():"), BT_LINE_RECURSE },
  { 3, N_ ("return true") },
  { 2, N_ ("grid[cell] = empty"), BT_LINE_UNDO },
  { 1, N_ ("return false"), BT_LINE_FAILED },
  { 0 },
};

const BtSearchMethod bt_search_backtrack = {
  .solve = start,
  .code = code,
  .reason = BT_REASON_ORDER,
  .marks = BT_MARKS_NONE,
  .budget = 1000000000,
};
