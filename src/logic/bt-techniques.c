/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "logic/bt-techniques.h"

/* Where the scale goes on after the last row here, with chains nested in chains. */
#define RATING_BEYOND_TABLE 95

/* In the order of the Sudoku Explainer scale. */
static const BtRule rules[] = {
  { BT_TECHNIQUE_LAST_CELL, 10, bt_find_last_cell },
  { BT_TECHNIQUE_HIDDEN_SINGLE, 12, bt_find_hidden_single },
  { BT_TECHNIQUE_NAKED_SINGLE, 23, bt_find_naked_single },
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
          if (!costly || sheet->effort > 0)
            continue;
        }

      /* The rows above have nothing, and no row below gives less than this one. */
      bound = rule->rating;
      break;
    }
  raise_rating (rating, bound, TRUE);
  return NULL;
}
