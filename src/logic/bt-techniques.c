/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "logic/bt-techniques.h"

/* Where the scale goes on after the last row here, with chains nested in chains. */
#define RATING_BEYOND_TABLE 95

/* In the order of the Sudoku Explainer scale. */
static const BtRule rules[] = {
  { BT_TECHNIQUE_LAST_CELL, 10, bt_find_last_cell },
  { BT_TECHNIQUE_HIDDEN_SINGLE, 12, bt_find_hidden_single },
  { BT_TECHNIQUE_DIRECT_POINTING, 17, bt_find_pointing, 0, BT_RULE_DIRECT },
  { BT_TECHNIQUE_DIRECT_CLAIMING, 19, bt_find_claiming, 0, BT_RULE_DIRECT },
  { BT_TECHNIQUE_DIRECT_HIDDEN_PAIR, 20, bt_find_hidden_set, 2, BT_RULE_DIRECT },
  { BT_TECHNIQUE_NAKED_SINGLE, 23, bt_find_naked_single },
  { BT_TECHNIQUE_DIRECT_HIDDEN_TRIPLE, 25, bt_find_hidden_set, 3, BT_RULE_DIRECT },
  { BT_TECHNIQUE_POINTING, 26, bt_find_pointing },
  { BT_TECHNIQUE_CLAIMING, 28, bt_find_claiming },
  { BT_TECHNIQUE_NAKED_PAIR, 30, bt_find_naked_set, 2 },
  { BT_TECHNIQUE_X_WING, 32, bt_find_fish, 2 },
  { BT_TECHNIQUE_HIDDEN_PAIR, 34, bt_find_hidden_set, 2 },
  { BT_TECHNIQUE_NAKED_TRIPLE, 36, bt_find_naked_set, 3 },
  { BT_TECHNIQUE_SWORDFISH, 38, bt_find_fish, 3 },
  { BT_TECHNIQUE_HIDDEN_TRIPLE, 40, bt_find_hidden_set, 3 },
  { BT_TECHNIQUE_XY_WING, 42, bt_find_wing, 2 },
  { BT_TECHNIQUE_XYZ_WING, 44, bt_find_wing, 3 },
  { BT_TECHNIQUE_UNIQUE_RECTANGLE, 45, bt_find_unique_loop, 0, BT_RULE_UNIQUE },
  { BT_TECHNIQUE_NAKED_QUAD, 50, bt_find_naked_set, 4 },
  { BT_TECHNIQUE_JELLYFISH, 52, bt_find_fish, 4 },
  { BT_TECHNIQUE_HIDDEN_QUAD, 54, bt_find_hidden_set, 4 },
  { BT_TECHNIQUE_BUG, 56, bt_find_bug, 0, BT_RULE_UNIQUE },
  { BT_TECHNIQUE_ALIGNED_PAIR, 62, bt_find_aligned, 2, BT_RULE_COSTLY },
  { BT_TECHNIQUE_X_CYCLE, 65, bt_find_chain, 0, BT_RULE_COSTLY },
  { BT_TECHNIQUE_ALIGNED_TRIPLE, 75, bt_find_aligned, 3, BT_RULE_COSTLY },
  { BT_TECHNIQUE_NISHIO, 75, bt_find_nishio, 0, BT_RULE_COSTLY },
  { BT_TECHNIQUE_CELL_CHAINS, 80, bt_find_static_chains, 0, BT_RULE_COSTLY },
  { BT_TECHNIQUE_DYNAMIC_CHAINS, 85, bt_find_dynamic_chains, 0, BT_RULE_COSTLY },
  { BT_TECHNIQUE_DYNAMIC_PLUS, 90, bt_find_dynamic_plus, 0, BT_RULE_COSTLY },
};

const BtRule *
bt_techniques_lookup (BtTechnique technique)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    if (rules[i].technique == technique)
      return &rules[i];
  return NULL;
}

static void
raise_rating (BtRating *rating, int tenths, gboolean lower_bound)
{
  if (!rating->lower_bound)
    *rating = (BtRating){ MAX (rating->tenths, tenths), lower_bound };
}

const BtDeduction *
bt_techniques_find (BtSheet *sheet, int ceiling, BtRating *rating)
{
  int bound = RATING_BEYOND_TABLE;

  for (const BtRule *rule = rules; rule < rules + G_N_ELEMENTS (rules); rule++)
    {
      gboolean costly = (rule->flags & BT_RULE_COSTLY) != 0;

      if ((rule->flags & BT_RULE_UNIQUE) && !(sheet->flags & BT_SHEET_UNIQUE))
        continue;
      if (rule->rating <= ceiling && (!costly || bt_sheet_spend (sheet, 0)))
        {
          if (rule->find (sheet, rule))
            {
              raise_rating (rating, sheet->draft->rating, FALSE);
              return sheet->draft;
            }
          if (!costly || !sheet->gave_up)
            continue;
        }

      /* The rows above have nothing, and no row below gives less than this one. */
      bound = rule->rating;
      break;
    }
  raise_rating (rating, bound, TRUE);
  return NULL;
}
