/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bt-logic-test.h"

const BtRule *
bt_test_get_rule (BtTechnique technique)
{
  /* The further names that a row gives follow its own. */
  while (bt_techniques_lookup (technique) == NULL)
    technique--;
  return bt_techniques_lookup (technique);
}

static gboolean
collect (const BtDeduction *deduction, gpointer found)
{
  g_ptr_array_add (found, bt_deduction_copy (deduction));
  return FALSE;
}

GPtrArray *
bt_test_find_all (const BtPosition *position, const BtRule *rule)
{
  g_autoptr (BtSheet) sheet = bt_sheet_new (position, BT_SHEET_UNIQUE | BT_SHEET_DETAILED, NULL);
  GPtrArray *found = g_ptr_array_new_with_free_func ((GDestroyNotify) bt_deduction_free);

  sheet->sink = collect;
  sheet->sink_data = found;
  g_assert_false (rule->find (sheet, rule));
  return found;
}

static gboolean
has (const BtDigits *by_cell, BtCandidate candidate)
{
  return (by_cell[candidate.cell] & BT_DIGIT (candidate.digit)) != 0;
}

void
bt_test_assert_sound (const BtDeduction *step, const BtPosition *position, const BtGrid *solution)
{
  g_assert_true ((step->placement.digit != 0) != (step->eliminations->len > 0));
  if (step->placement.digit != 0)
    {
      g_assert_true (has (position->candidates, step->placement));
      g_assert_cmpint (step->placement.digit, ==, solution->cells[step->placement.cell]);
    }
  for (guint i = 0; i < step->eliminations->len; i++)
    {
      BtCandidate gone = g_array_index (step->eliminations, BtCandidate, i);

      g_assert_true (has (position->candidates, gone));
      g_assert_cmpint (gone.digit, !=, solution->cells[gone.cell]);
    }
}

/* Whether @node is the last candidate of its cell, or its digit's last place in its house. */
static gboolean
is_last (const BtChainNode *node, const BtPosition *position, const BtDigits *off)
{
  const BtGeometry *geometry = position->grid.geometry;
  BtDigits digit = BT_DIGIT (node->candidate.digit);
  int own = node->candidate.cell;

  if (node->house < 0)
    return (position->candidates[own] & ~off[own] & ~digit) == 0;
  for (int i = 0; i < geometry->size; i++)
    {
      int cell = geometry->houses[node->house].cells[i];

      if (cell != own && (position->candidates[cell] & ~off[cell] & digit))
        return FALSE;
    }
  return geometry->houses_of[own][geometry->houses[node->house].kind] == node->house;
}

static gboolean
has_true_rival (BtCandidate candidate, const BtGeometry *geometry, const BtDigits *on)
{
  for (int i = 0; i < geometry->n_peers; i++)
    if (on[geometry->peers[candidate.cell][i]] & BT_DIGIT (candidate.digit))
      return TRUE;
  return (on[candidate.cell] & ~BT_DIGIT (candidate.digit)) != 0;
}

void
bt_test_assert_chain_holds (const BtDeduction *step, const BtPosition *position)
{
  BtDigits known[2][BT_MAX_CELLS] = { 0 };

  for (guint i = 0; i < step->chain->len; i++)
    {
      const BtChainNode *node = &g_array_index (step->chain, BtChainNode, i);

      g_assert_true (has (position->candidates, node->candidate));
      if (node->assumed)
        memset (known, 0, sizeof known);
      else if (node->on)
        g_assert_true (is_last (node, position, known[FALSE]));
      else if (!node->by_pattern)
        g_assert_true (has_true_rival (node->candidate, step->geometry, known[TRUE]));
      known[node->on][node->candidate.cell] |= BT_DIGIT (node->candidate.digit);

      if (step->argument == BT_ARGUMENT_CONTRADICTION && i + 1 == step->chain->len)
        g_assert_true (has (known[!node->on], node->candidate));
    }
}
