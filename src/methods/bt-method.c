/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "methods/bt-method.h"

#include <glib/gi18n.h>

#include "logic/bt-logic.h"

const BtMethod bt_methods[] = {
  { "backtrack", N_ ("Backtracking"),
    N_ ("Tries every digit in the first empty cell, and goes back when none fits."),
    &bt_search_backtrack },
  { "candidates", N_ ("Precomputed Candidates"),
    N_ ("Lists what the clues allow once, so it wastes no tries on a clash with a clue."),
    &bt_search_candidates },
  { "fewest", N_ ("Fewest Options First"),
    N_ ("Fills the tightest cell first, so a wrong guess shows before much is built on it."),
    &bt_search_fewest },
  { "dlx", N_ ("Dancing Links"),
    N_ ("Also sees when a digit has few places left in a house, so it guesses even less."),
    &bt_search_dlx },
  { "logic", N_ ("Like a Person"),
    N_ ("Gives a reason for every step, easiest first, and so never takes a digit back."), NULL },
};

const int bt_n_methods = G_N_ELEMENTS (bt_methods);

const BtMethod *
bt_method_lookup (const char *name)
{
  for (int i = 0; i < bt_n_methods; i++)
    if (g_strcmp0 (name, bt_methods[i].name) == 0)
      return &bt_methods[i];
  return NULL;
}

char *
bt_method_list_names (gboolean searches_only)
{
  GString *names = g_string_new (NULL);

  for (int i = 0; i < bt_n_methods; i++)
    if (bt_methods[i].search != NULL || !searches_only)
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", bt_methods[i].name);
  return g_string_free (names, FALSE);
}

static gboolean
deduce (const BtGrid *clues, BtGrid *solution, GCancellable *cancellable)
{
  g_autoptr (BtWalkthrough) walkthrough = bt_logic_solve (clues, cancellable);
  BtPosition end;

  if (walkthrough == NULL)
    return FALSE;
  bt_walkthrough_get_position (walkthrough, bt_walkthrough_get_n_steps (walkthrough), &end);
  if (!bt_grid_solves (&end.grid, clues))
    return FALSE;
  *solution = end.grid;
  return TRUE;
}

gboolean
bt_method_solve (const BtMethod *self, const BtGrid *clues, BtGrid *solution,
                 GCancellable *cancellable)
{
  g_autoptr (BtPath) path = NULL;

  if (self->search == NULL)
    return deduce (clues, solution, cancellable);

  path = bt_path_new (clues);
  bt_search_run_to (self->search, path, G_MAXUINT64, cancellable);
  if (path->outcome != BT_OUTCOME_SOLVED)
    return FALSE;
  *solution = path->grid;
  return TRUE;
}
