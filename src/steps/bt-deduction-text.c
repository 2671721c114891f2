/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A deduction is told as its reason and then its outcome, each in whole sentences. */

#include <glib/gi18n.h>

#include "steps/bt-deduction-names.h"
#include "steps/bt-deduction-phrases.h"

#define MAX_SHORT_CHAIN 6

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
    bt_phrases_say (text, _ ("In %s, the %s must go in %s, so it cannot go anywhere else in %s."),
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
    bt_phrases_say (
        text, _ ("In %s, the digits %s fit only in %s, so those cells can hold nothing else."),
        houses, digits, cells);
  else
    /* Translators: a list of rows, a digit, and a list of columns, or the other way round. */
    bt_phrases_say (text,
                    _ ("In %s, the %s fits only where they cross %s. So each of the latter gets "
                       "that digit at one of the crossings, and nowhere else."),
                    houses, digits, bt_phrases_houses (text, &self->crossing));
}

static void
tell_options (BtPhrases *text, int cell, BtDigits digits)
{
  /* Translators: a cell, and a list of digits with “or”. */
  bt_phrases_say (text, _ ("The cell %s must be %s."), bt_phrases_cell (text, cell),
                  bt_phrases_digits (text, digits, BT_JOIN_OR));
}

static void
tell_places (BtPhrases *text, int house, int digit, const BtList *cells)
{
  /* Translators: a house, a digit, and a list of cells with “or”. */
  bt_phrases_say (text, _ ("In %s, the %s must go in %s."), bt_phrases_house (text, house),
                  bt_phrases_digit (text, digit), bt_phrases_cells (text, cells, BT_JOIN_OR));
}

static void
tell_consequences (BtPhrases *text, const char *assumption, const char *consequences)
{
  /* Translators: a statement such as “r1c2=5”, and those that follow from it in turn. */
  bt_phrases_say (text, _ ("If %s, then %s."), assumption, consequences);
}

static void
tell_either (BtPhrases *text, const GPtrArray *statements)
{
  /* Translators: a list of statements such as “r1c2=5”, with “or”. */
  bt_phrases_say (text, _ ("So %s, and a candidate that clashes with each of these is wrong."),
                  bt_phrases_join (text, statements, BT_JOIN_OR));
}

static void
tell_wing (const BtDeduction *self, BtPhrases *text)
{
  g_autoptr (GPtrArray) outcomes = g_ptr_array_new ();
  guint16 pivot = self->cells.items[0];
  guint8 shared = (guint8) bt_digits_first (self->extra_digits);

  tell_options (text, pivot, self->digits);
  for (guint i = 0; i < self->pattern->len; i++)
    {
      BtCandidate candidate = g_array_index (self->pattern, BtCandidate, i);

      if (candidate.digit == shared)
        g_ptr_array_add (outcomes, (gpointer) bt_phrases_statement (text, candidate, TRUE));
      else if (candidate.cell != pivot)
        tell_consequences (
            text, bt_phrases_statement (text, (BtCandidate){ pivot, candidate.digit }, TRUE),
            bt_phrases_statement (text, (BtCandidate){ candidate.cell, shared }, TRUE));
    }
  tell_either (text, outcomes);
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
    /* Translators: two cells, a list of digits with “or”, a house, and one or more cells. */
    bt_phrases_say (
        text, _ ("So only one of %s can be %s, and in %s the rest of those digits must fill %s."),
        both, bt_phrases_digits (text, self->extra_digits, BT_JOIN_OR), house, partners);
  else if (self->argument == BT_ARGUMENT_DEADLY_LOCKED)
    /* Translators: a house, a digit, and two cells with “or”. */
    bt_phrases_say (text,
                    _ ("In %s, the %s must go in %s, so the other of the two must hold one of its "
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

static const char *
state (BtPhrases *text, const BtChainNode *node)
{
  return bt_phrases_statement (text, node->candidate, node->on);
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

      for (end = start + 1; end < self->chain->len && !get_node (self, end)->assumed; end++)
        {
          const BtChainNode *node = get_node (self, end);
          gboolean last = end + 1 == self->chain->len || get_node (self, end + 1)->assumed;

          has_patterns |= node->by_pattern;
          if (node->on || node->by_pattern || (last && self->argument != BT_ARGUMENT_CYCLE))
            g_ptr_array_add (forced, (gpointer) state (text, node));
        }
      if (forced->len > 0)
        tell_consequences (text, state (text, get_node (self, start)),
                           bt_phrases_join (text, forced, BT_JOIN_THEN));
    }
  if (has_patterns)
    bt_phrases_say (text, _ ("Along the way, ≠ marks what pointing, claiming, a pair or an "
                             "X-wing rules out."));
}

static void
tell_cases (const BtDeduction *self, BtPhrases *text)
{
  if (self->argument == BT_ARGUMENT_EVERY_DIGIT)
    tell_options (text, self->cells.items[0], self->digits);
  else if (self->argument == BT_ARGUMENT_EVERY_PLACE)
    tell_places (text, self->houses.items[0], bt_digits_first (self->digits), &self->cells);
  tell_branches (self, text);

  /* Translators: a statement such as “r1c2=5”. */
  bt_phrases_say (text, _ ("In every case, %s."),
                  state (text, get_node (self, self->chain->len - 1)));
}

static void
tell_contradiction (const BtDeduction *self, BtPhrases *text)
{
  const BtChainNode *last = get_node (self, self->chain->len - 1);
  const char *assumption = state (text, get_node (self, 0));
  const char *forced = bt_phrases_statement (text, last->candidate, TRUE);
  const BtSceneLink *rival = NULL;

  for (guint i = 0; i < self->links->len; i++)
    {
      const BtSceneLink *link = &g_array_index (self->links, BtSceneLink, i);

      if (!link->strong && link->to_cell == last->candidate.cell
          && link->to_digit == last->candidate.digit)
        rival = link;
    }

  tell_branches (self, text);
  if (rival != NULL && self->technique != BT_TECHNIQUE_DYNAMIC_PLUS)
    /* Translators: three statements such as “r1c2=5”. */
    bt_phrases_say (
        text, _ ("But %s clashes with %s, so %s is impossible."), forced,
        bt_phrases_statement (text, (BtCandidate){ rival->from_cell, rival->from_digit }, TRUE),
        assumption);
  else
    /* Translators: two statements such as “r1c2=5”. */
    bt_phrases_say (text, _ ("But it also follows that %s, so %s is impossible."),
                    bt_phrases_statement (text, last->candidate, !last->on), assumption);
}

/* A short chain is the first that a player meets, so it says why each link holds. */
static void
tell_chain (const BtDeduction *self, BtPhrases *text)
{
  g_autoptr (GPtrArray) ends = g_ptr_array_new ();

  for (guint i = 1; i < self->chain->len && self->chain->len <= MAX_SHORT_CHAIN; i += 2)
    {
      BtCandidate from = get_node (self, i - 1)->candidate;
      const BtChainNode *to = get_node (self, i);

      if (to->house < 0)
        tell_options (text, from.cell, BT_DIGIT (from.digit) | BT_DIGIT (to->candidate.digit));
      else
        tell_places (text, to->house, from.digit,
                     &(BtList){ 2, { from.cell, to->candidate.cell } });
    }
  tell_branches (self, text);
  g_ptr_array_add (ends,
                   (gpointer) bt_phrases_statement (text, get_node (self, 0)->candidate, TRUE));
  g_ptr_array_add (ends, (gpointer) state (text, get_node (self, self->chain->len - 1)));
  tell_either (text, ends);
}

static void
tell_cycle (const BtDeduction *self, BtPhrases *text)
{
  g_autoptr (GPtrArray) forced = g_ptr_array_new ();

  tell_branches (self, text);
  for (guint i = self->chain->len; i > 0; i -= 2)
    g_ptr_array_add (
        forced, (gpointer) bt_phrases_statement (text, get_node (self, i - 1)->candidate, TRUE));
  tell_consequences (text, bt_phrases_statement (text, get_node (self, 0)->candidate, FALSE),
                     bt_phrases_join (text, forced, BT_JOIN_THEN));
  bt_phrases_say (text, _ ("A candidate that is ruled out either way is wrong."));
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
      tell_cycle (self, text);
      break;
    case BT_ARGUMENT_CHAIN:
      tell_chain (self, text);
      break;
    case BT_ARGUMENT_CONTRADICTION:
      tell_contradiction (self, text);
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
