/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A deduction is told as its reason and then its outcome, each in whole sentences. */

#include <glib/gi18n.h>

#include "steps/bt-deduction-names.h"
#include "steps/bt-deduction-phrases.h"

/* Singles are what a beginner meets first, so they spell the cell out. */
static void
tell_single (const BtDeduction *self, BtPhrases *text)
{
  const char *digit = bt_phrases_digit (text, self->placement.digit);
  int row = bt_geometry_row (self->geometry, self->placement.cell) + 1;
  int column = bt_geometry_column (self->geometry, self->placement.cell) + 1;

  if (self->argument == BT_ARGUMENT_LAST_CELL)
    /* Translators: a house such as “box 4”, a digit, a row and a column. */
    bt_phrases_say (text,
                    _ ("The only digit missing in %s is %s, so it goes in row %d, column %d."),
                    bt_phrases_houses (text, &self->houses), digit, row, column);
  else if (self->argument == BT_ARGUMENT_HIDDEN_SINGLE)
    /* Translators: a house such as “box 4”, a digit, a row and a column. */
    bt_phrases_say (text, _ ("In %s, the only place left for %s is row %d, column %d."),
                    bt_phrases_houses (text, &self->houses), digit, row, column);
  else
    /* Translators: a digit, a row and a column. */
    bt_phrases_say (text,
                    _ ("Only %s still fits in row %d, column %d: every other digit is in its row, "
                       "column or box already, or has been ruled out."),
                    digit, row, column);
}

static void
tell_set (const BtDeduction *self, BtPhrases *text)
{
  const char *houses = bt_phrases_houses (text, &self->houses);
  const char *digits = bt_phrases_digits (text, self->digits, BT_JOIN_AND);
  const char *cells = bt_phrases_cells (text, &self->cells, BT_JOIN_AND);

  if (self->argument == BT_ARGUMENT_LOCKED)
    /* Translators: a house, a digit, a list of cells with “or”, and another house. */
    bt_phrases_say (text, _ ("In %s, %s must go in %s, so it cannot go anywhere else in %s."),
                    houses, digits, bt_phrases_cells (text, &self->cells, BT_JOIN_OR),
                    bt_phrases_house (text, self->crossing.items[0]));
  else if (self->argument == BT_ARGUMENT_NAKED_SET)
    /* Translators: a list of cells, a list of digits, and a house. */
    bt_phrases_say (text,
                    _ ("The cells %s can hold only %s, so between them they use up those digits "
                       "in %s."),
                    cells, digits, houses);
  else if (self->argument == BT_ARGUMENT_HIDDEN_SET)
    /* Translators: a house, a list of digits, and a list of cells. */
    bt_phrases_say (text,
                    _ ("In %s, the digits %s fit only in %s, which leaves no room there for any "
                       "other digit."),
                    houses, digits, cells);
  else
    /* Translators: a list of rows, a digit, and a list of columns, or the other way round. */
    bt_phrases_say (text,
                    _ ("In %s, %s fits only where they cross %s. Each of those gets the digit at "
                       "one of the crossings, and so nowhere else."),
                    houses, digits, bt_phrases_houses (text, &self->crossing));
}

static void
tell_wing (const BtDeduction *self, BtPhrases *text)
{
  BtList holders = self->others;

  if (self->digits & self->extra_digits)
    bt_list_add (&holders, self->cells.items[0]);

  /* Translators: a cell, a list of digits with “or”, a list of cells with “or”, and a digit. */
  bt_phrases_say (text,
                  _ ("Whether %s is %s, it follows that %s is %s. That digit cannot go in a cell "
                     "that shares a row, column or box with each of them."),
                  bt_phrases_cell (text, self->cells.items[0]),
                  bt_phrases_digits (text, self->digits, BT_JOIN_OR),
                  bt_phrases_cells (text, &holders, BT_JOIN_OR),
                  bt_phrases_digits (text, self->extra_digits, BT_JOIN_OR));
}

static void
tell_deadly (const BtDeduction *self, BtPhrases *text)
{
  const char *either = bt_phrases_cells (text, &self->others, BT_JOIN_OR);
  const char *both = bt_phrases_cells (text, &self->others, BT_JOIN_AND);
  const char *partners = bt_phrases_cells (text, &self->partners, BT_JOIN_AND);
  const char *extra = bt_phrases_digits (text, self->extra_digits, BT_JOIN_AND);
  const char *house = bt_phrases_houses (text, &self->crossing);

  if (self->technique == BT_TECHNIQUE_BUG)
    /* Translators: one cell, or a list of cells. */
    bt_phrases_say (text,
                    _ ("But for the extra candidates in %s, every cell would have two candidates "
                       "and every digit two places, and such a grid never has just one solution."),
                    both);
  else
    /* Translators: a list of cells, and two digits. */
    bt_phrases_say (text,
                    _ ("If %s held only %s, those digits could be swapped, and the puzzle would "
                       "have two solutions."),
                    bt_phrases_cells (text, &self->cells, BT_JOIN_AND),
                    bt_phrases_digits (text, self->digits, BT_JOIN_AND));

  if (self->argument == BT_ARGUMENT_DEADLY_NAKED_SET)
    /* Translators: a list of cells with “or”, one or more cells, a list of digits, and a house. */
    bt_phrases_say (text,
                    _ ("So %s holds one of its extra candidates, and together with %s uses up %s "
                       "in %s."),
                    either, partners, extra, house);
  else if (self->argument == BT_ARGUMENT_DEADLY_HIDDEN_SET)
    /* Translators: two cells, a list of digits, a house, and one or more cells. */
    bt_phrases_say (text,
                    _ ("So only one of %s can take any of %s, and in %s the rest must fill %s."),
                    both, extra, house, partners);
  else if (self->argument == BT_ARGUMENT_DEADLY_LOCKED)
    /* Translators: a house, a digit, and two cells with “or”. */
    bt_phrases_say (text,
                    _ ("In %s, %s must go in %s, so the other of the two must hold one of its "
                       "extra candidates."),
                    house, extra, either);
  else
    /* Translators: one or more cells, and one or more digits, both with “or”. */
    bt_phrases_say (text, _ ("So %s must be %s."), either,
                    bt_phrases_digits (text, self->extra_digits, BT_JOIN_OR));
}

static const BtChainNode *
get_node (const BtDeduction *self, guint index)
{
  return &g_array_index (self->chain, BtChainNode, index);
}

/* Tells each branch by the digits that it places, since the eliminations between them are plain to
 * see and would triple its length. */
static void
tell_branches (const BtDeduction *self, BtPhrases *text)
{
  gboolean has_patterns = FALSE;

  for (guint start = 0, end; start < self->chain->len; start = end)
    {
      g_autoptr (GPtrArray) forced = g_ptr_array_new ();
      const BtChainNode *first = get_node (self, start);
      const char *assumption = bt_phrases_statement (text, first->candidate, first->on);

      for (end = start + 1; end < self->chain->len && !get_node (self, end)->assumed; end++)
        {
          const BtChainNode *node = get_node (self, end);
          gboolean last = end + 1 == self->chain->len || get_node (self, end + 1)->assumed;

          has_patterns |= node->by_pattern;
          if (node->on || node->by_pattern || last)
            g_ptr_array_add (forced,
                             (gpointer) bt_phrases_statement (text, node->candidate, node->on));
        }
      if (forced->len > 0)
        /* Translators: a statement such as “r1c2=5”, and a list of those that follow in turn. */
        bt_phrases_say (text, _ ("If %s, then %s."), assumption,
                        bt_phrases_join (text, forced, BT_JOIN_COMMA));
    }
  if (has_patterns)
    bt_phrases_say (text, _ ("Along the way, “≠” marks what pointing, claiming, a pair or an "
                             "X-wing rules out."));
}

static void
tell_cases (const BtDeduction *self, BtPhrases *text)
{
  const char *cells = bt_phrases_cells (text, &self->cells, BT_JOIN_OR);
  const char *digits = bt_phrases_digits (text, self->digits, BT_JOIN_OR);

  if (self->argument == BT_ARGUMENT_EVERY_DIGIT)
    /* Translators: a cell, and a list of digits with “or”. */
    bt_phrases_say (text, _ ("The cell %s must be %s."), cells, digits);
  else if (self->argument == BT_ARGUMENT_EVERY_PLACE)
    /* Translators: a house, a digit, and a list of cells with “or”. */
    bt_phrases_say (text, _ ("In %s, %s must go in %s."), bt_phrases_houses (text, &self->houses),
                    digits, cells);
  tell_branches (self, text);
  bt_phrases_say (text, _ ("Every case ends the same way."));
}

static void
tell_chain (const BtDeduction *self, BtPhrases *text)
{
  const BtChainNode *first = get_node (self, 0);
  const BtChainNode *last = get_node (self, self->chain->len - 1);

  tell_branches (self, text);
  if (self->argument == BT_ARGUMENT_CONTRADICTION)
    /* Translators: a statement such as “r1c2=5”. */
    bt_phrases_say (text, _ ("But it also follows that %s, so the assumption was wrong."),
                    bt_phrases_statement (text, last->candidate, !last->on));
  else if (self->argument == BT_ARGUMENT_CHAIN)
    /* Translators: two statements such as “r1c2=5”. */
    bt_phrases_say (text, _ ("So %s or %s, and whatever clashes with both is wrong."),
                    bt_phrases_statement (text, first->candidate, TRUE),
                    bt_phrases_statement (text, last->candidate, TRUE));
  else
    {
      g_autoptr (GPtrArray) forced = g_ptr_array_new ();

      for (guint i = self->chain->len - 1; i > 0; i--)
        if (!get_node (self, i - 1)->on)
          g_ptr_array_add (forced, (gpointer) bt_phrases_statement (
                                       text, get_node (self, i - 1)->candidate, TRUE));
      /* Translators: a list of statements such as “r1c2=5”. */
      bt_phrases_say (text,
                      _ ("Otherwise the ring runs the other way: %s. Whatever clashes with both "
                         "cases is wrong."),
                      bt_phrases_join (text, forced, BT_JOIN_COMMA));
    }
}

static void
tell_guess (const BtDeduction *self, BtPhrases *text)
{
  const char *cell = bt_phrases_cell (text, self->placement.cell);
  const char *digit = bt_phrases_digit (text, self->placement.digit);

  if (self->technique == BT_TECHNIQUE_TRIAL)
    /* Translators: a list of digits, a cell, and a digit. */
    bt_phrases_say (text,
                    _ ("No technique was found here. Trying %s in %s, each to the end, shows that "
                       "only %s leads to a solution."),
                    bt_phrases_digits (text, self->digits, BT_JOIN_AND), cell, digit);
  else
    /* Translators: a digit and a cell. */
    bt_phrases_say (text,
                    _ ("No technique was found here, and the puzzle has several solutions. "
                       "Choosing %s for %s leads to one of them."),
                    digit, cell);
}

/* Digits that leave the same cells share a sentence. */
static void
tell_eliminations (const BtDeduction *self, BtPhrases *text)
{
  BtDigits gone[BT_MAX_CELLS] = { 0 };
  BtDigits untold = 0;

  for (guint i = 0; i < self->eliminations->len; i++)
    {
      BtCandidate candidate = g_array_index (self->eliminations, BtCandidate, i);

      gone[candidate.cell] |= BT_DIGIT (candidate.digit);
      untold |= BT_DIGIT (candidate.digit);
    }
  BT_FOR_EACH_DIGIT (digit, untold)
    {
      g_autoptr (GPtrArray) cells = g_ptr_array_new ();
      BtDigits alike = untold;

      for (int cell = 0; cell < self->geometry->n_cells; cell++)
        {
          alike &= gone[cell] & BT_DIGIT (digit) ? gone[cell] : ~gone[cell];
          if (gone[cell] & BT_DIGIT (digit))
            g_ptr_array_add (cells, (gpointer) bt_phrases_cell (text, cell));
        }
      untold &= ~alike;
      /* Translators: one or more digits, and one or more cells. */
      bt_phrases_say (text, _ ("Remove %s from %s."), bt_phrases_digits (text, alike, BT_JOIN_AND),
                      bt_phrases_join (text, cells, BT_JOIN_AND));
    }
}

static void
tell_outcome (const BtDeduction *self, BtPhrases *text)
{
  const char *digit = bt_phrases_digit (text, self->placement.digit);
  const char *cell = bt_phrases_cell (text, self->placement.cell);
  const BtList *houses = self->crossing.len > 0 ? &self->crossing : &self->houses;

  if (self->placement.digit == 0)
    tell_eliminations (self, text);
  else if (self->chain->len > 0)
    /* Translators: a digit and a cell. */
    bt_phrases_say (text, _ ("Place %s in %s."), digit, cell);
  else
    /* Translators: a house, a digit and a cell. */
    bt_phrases_say (text, _ ("In %s, that leaves only one place for %s: %s."),
                    bt_phrases_house (text, houses->items[houses->len - 1]), digit, cell);
}

static void
tell (const BtDeduction *self, BtPhrases *text)
{
  switch (self->argument)
    {
    case BT_ARGUMENT_LAST_CELL:
    case BT_ARGUMENT_HIDDEN_SINGLE:
    case BT_ARGUMENT_NAKED_SINGLE:
      tell_single (self, text);
      return;
    case BT_ARGUMENT_GUESS:
      tell_guess (self, text);
      return;
    case BT_ARGUMENT_LOCKED:
    case BT_ARGUMENT_NAKED_SET:
    case BT_ARGUMENT_HIDDEN_SET:
    case BT_ARGUMENT_FISH:
      tell_set (self, text);
      break;
    case BT_ARGUMENT_WING:
      tell_wing (self, text);
      break;
    case BT_ARGUMENT_DEADLY_CELL:
    case BT_ARGUMENT_DEADLY_DIGIT:
    case BT_ARGUMENT_DEADLY_NAKED_SET:
    case BT_ARGUMENT_DEADLY_HIDDEN_SET:
    case BT_ARGUMENT_DEADLY_LOCKED:
      tell_deadly (self, text);
      break;
    case BT_ARGUMENT_ALIGNED:
      /* Translators: a list of cells, and one or more cells with “or”. */
      bt_phrases_say (text,
                      _ ("List the ways to fill %s, and cross out those that repeat a digit in a "
                         "row, column or box, or leave nothing for %s. A candidate that appears in "
                         "none of the rest is wrong."),
                      bt_phrases_cells (text, &self->cells, BT_JOIN_AND),
                      bt_phrases_cells (text, &self->others, BT_JOIN_OR));
      break;
    case BT_ARGUMENT_CYCLE:
    case BT_ARGUMENT_CHAIN:
    case BT_ARGUMENT_CONTRADICTION:
      tell_chain (self, text);
      break;
    case BT_ARGUMENT_EITHER_WAY:
    case BT_ARGUMENT_EVERY_DIGIT:
    case BT_ARGUMENT_EVERY_PLACE:
      tell_cases (self, text);
      break;
    }
  tell_outcome (self, text);
}

char *
bt_deduction_describe (const BtDeduction *self, BtStrength strength, BtNotation notation)
{
  BtPhrases *text = bt_phrases_new (self->geometry, notation);
  BtList focus;

  switch (strength)
    {
    case BT_STRENGTH_WHERE:
      bt_deduction_get_focus (self, &focus);
      /* Translators: one or more houses, such as “row 2 and row 7”. */
      bt_phrases_say (text, _ ("There is something to find in %s."),
                      bt_phrases_houses (text, &focus));
      break;
    case BT_STRENGTH_TECHNIQUE:
      /* Translators: the name of a technique, and a sentence on what to look for. */
      bt_phrases_say (text, C_ ("technique", "%s: %s"), bt_technique_get_label (self->technique),
                      bt_technique_get_tip (self->technique));
      break;
    case BT_STRENGTH_FULL:
      tell (self, text);
      break;
    }
  return bt_phrases_finish (text);
}

char *
bt_deduction_summarize (const BtDeduction *self, BtNotation notation)
{
  BtPhrases *text = bt_phrases_new (self->geometry, notation);
  g_autoptr (GPtrArray) items = g_ptr_array_new ();

  if (self->placement.digit != 0)
    g_ptr_array_add (items, (gpointer) bt_phrases_statement (text, self->placement, TRUE));
  for (guint i = 0; i < self->eliminations->len; i++)
    g_ptr_array_add (items, (gpointer) bt_phrases_statement (
                                text, g_array_index (self->eliminations, BtCandidate, i), FALSE));
  bt_phrases_say (text, "%s", bt_phrases_join (text, items, BT_JOIN_COMMA));
  return bt_phrases_finish (text);
}
