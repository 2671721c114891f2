/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "steps/bt-step.h"

#include <glib/gi18n.h>

const char *
bt_outcome_get_name (BtOutcome outcome)
{
  static const char *const names[] = { "open", "solved", "none", "clash" };

  return names[outcome];
}

/* A trace can have a billion lines, and printf would take most of its time. */
static char *
put_number (char *out, guint64 number)
{
  char reversed[20];
  int length = 0;

  do
    {
      reversed[length++] = (char) ('0' + number % 10);
      number /= 10;
    }
  while (number != 0);
  while (length > 0)
    *out++ = reversed[--length];
  return out;
}

static char *
put_cell (char *out, const BtGeometry *geometry, int cell)
{
  *out++ = ' ';
  *out++ = 'r';
  out = put_number (out, bt_geometry_row (geometry, cell) + 1);
  *out++ = 'c';
  return put_number (out, bt_geometry_column (geometry, cell) + 1);
}

gsize
bt_step_format (const BtStep *self, guint64 number, const BtGeometry *geometry,
                char line[BT_STEP_LINE_SIZE])
{
  static const char *const verbs[] = { NULL, " place", " reject", " undo" };
  char *out;

  g_return_val_if_fail (self->kind != BT_STEP_NONE, 0);

  out = g_stpcpy (put_number (line, number), verbs[self->kind]);
  out = put_cell (out, geometry, self->cell);
  *out++ = ' ';
  *out++ = bt_notation_get_symbol (BT_NOTATION_DIGITS, self->digit)[0];
  if (self->kind == BT_STEP_REJECT)
    out = put_cell (out, geometry, self->blocker);
  *out++ = '\n';
  return out - line;
}

/* The parts of a step as people name them. */
typedef struct
{
  const char *digit;
  int row;
  int column;
} Words;

static char *
describe_place_in_house (const BtStep *self, const BtHouse *house, Words words)
{
  int n = self->n_options;

  /* Translators: a digit, how many places it has, then a row and a column number. */
  if (house->kind == BT_HOUSE_ROW)
    return g_strdup_printf (ngettext ("%s has only %d place in its row: row %d, column %d.",
                                      "%s has %d places in its row, and nothing has fewer options. "
                                      "Trying row %d, column %d.",
                                      n),
                            words.digit, n, words.row, words.column);
  /* Translators: a digit, how many places it has, then a row and a column number. */
  if (house->kind == BT_HOUSE_COLUMN)
    return g_strdup_printf (
        ngettext ("%s has only %d place in its column: row %d, column %d.",
                  "%s has %d places in its column, and nothing has fewer options. "
                  "Trying row %d, column %d.",
                  n),
        words.digit, n, words.row, words.column);
  return g_strdup_printf (
      /* Translators: a digit, how many places it has, then a row and a column number. */
      ngettext ("%s has only %d place in its box: row %d, column %d.",
                "%s has %d places in its box, and nothing has fewer options. "
                "Trying row %d, column %d.",
                n),
      words.digit, n, words.row, words.column);
}

static char *
describe_place (const BtStep *self, const BtGeometry *geometry, Words words)
{
  int n = self->n_options;

  if (self->choice.cell == BT_NO_CELL)
    return describe_place_in_house (self, &geometry->houses[self->choice.house], words);

  switch (self->reason)
    {
    case BT_REASON_LIST:
      /* Translators: %s is a digit. */
      return g_strdup_printf (_ ("%s is on the list for row %d, column %d, and it fits."),
                              words.digit, words.row, words.column);
    case BT_REASON_FEWEST:
      return g_strdup_printf (
          /* Translators: a row and a column number, how many digits fit there, and a digit. */
          ngettext ("Row %d, column %d has only %d legal digit: %s.",
                    "Row %d, column %d has %d legal digits, and no cell has fewer. Trying %s.", n),
          words.row, words.column, n, words.digit);
    case BT_REASON_COVER:
      return g_strdup_printf (
          /* Translators: a row and a column number, how many digits fit there, and a digit. */
          ngettext ("Row %d, column %d has only %d option still linked: %s.",
                    "Row %d, column %d has %d options still linked, and nothing has fewer. "
                    "Trying %s.",
                    n),
          words.row, words.column, n, words.digit);
    case BT_REASON_ORDER:
    default:
      /* Translators: %s is a digit. */
      return g_strdup_printf (_ ("%s fits in row %d, column %d."), words.digit, words.row,
                              words.column);
    }
}

static char *
describe_reject (const BtStep *self, const BtGeometry *geometry, Words words)
{
  int house = bt_geometry_shared_house (geometry, self->cell, self->blocker);
  BtHouseKind kind = geometry->houses[house].kind;

  return g_strdup_printf (
      /* Translators: %s is a digit. */
      kind == BT_HOUSE_ROW ? _ ("%s cannot go in row %d, column %d: the row already has one.")
      : kind == BT_HOUSE_COLUMN
          /* Translators: %s is a digit. */
          ? _ ("%s cannot go in row %d, column %d: the column already has one.")
          /* Translators: %s is a digit. */
          : _ ("%s cannot go in row %d, column %d: the box already has one."),
      words.digit, words.row, words.column);
}

static char *
describe_undo (const BtStep *self, const BtGeometry *geometry, BtNotation notation, Words words)
{
  const BtHouse *house = &geometry->houses[self->choice.house];

  if (self->choice.cell != BT_NO_CELL)
    return g_strdup_printf (
        /* Translators: %s is a digit. */
        _ ("No digit works in row %d, column %d, so %s is taken back from row %d, column %d."),
        bt_geometry_row (geometry, self->choice.cell) + 1,
        bt_geometry_column (geometry, self->choice.cell) + 1, words.digit, words.row, words.column);

  return g_strdup_printf (
      house->kind == BT_HOUSE_ROW
          /* Translators: each %s is a digit. */
          ? _ ("No place works for %s in row %d, so %s is taken back from row %d, column %d.")
          : house->kind == BT_HOUSE_COLUMN
                /* Translators: each %s is a digit. */
                ? _ ("No place works for %s in column %d, so %s is taken back from row %d, column "
                     "%d.")
                /* Translators: each %s is a digit. */
                : _ (
                    "No place works for %s in box %d, so %s is taken back from row %d, column %d."),
      bt_notation_get_symbol (notation, self->choice.digit), house->number + 1, words.digit,
      words.row, words.column);
}

static const char *
describe_start (BtOutcome outcome)
{
  switch (outcome)
    {
    case BT_OUTCOME_SOLVED:
      return _ ("The grid is already full, so there is nothing to work out.");
    case BT_OUTCOME_NONE:
      return _ ("There is no first step to take: no solution exists.");
    case BT_OUTCOME_CLASH:
      return _ ("Some clues clash, so the puzzle is not searched.");
    case BT_OUTCOME_OPEN:
    default:
      return _ ("This is the puzzle as given. Play, or take one step at a time.");
    }
}

char *
bt_step_describe (const BtStep *self, BtOutcome outcome, const BtGeometry *geometry,
                  BtNotation notation)
{
  g_autofree char *sentence = NULL;
  Words words;

  if (self->kind == BT_STEP_NONE)
    return g_strdup (describe_start (outcome));

  words = (Words){ bt_notation_get_symbol (notation, self->digit),
                   bt_geometry_row (geometry, self->cell) + 1,
                   bt_geometry_column (geometry, self->cell) + 1 };
  if (self->kind == BT_STEP_PLACE)
    sentence = describe_place (self, geometry, words);
  else if (self->kind == BT_STEP_REJECT)
    sentence = describe_reject (self, geometry, words);
  else
    sentence = describe_undo (self, geometry, notation, words);

  if (outcome == BT_OUTCOME_SOLVED)
    return g_strjoin (" ", sentence, _ ("The puzzle is solved."), NULL);
  if (outcome == BT_OUTCOME_NONE)
    return g_strjoin (" ", sentence, _ ("Every choice is spent: no solution exists."), NULL);
  return g_steal_pointer (&sentence);
}

void
bt_step_annotate (const BtStep *self, BtScene *scene)
{
  BtSceneCell *shown;

  if (self->kind == BT_STEP_NONE)
    return;

  shown = &scene->cells[self->cell];
  shown->flags |= BT_CELL_CURRENT;
  if (self->kind != BT_STEP_PLACE)
    {
      shown->ghost = (guint8) self->digit;
      shown->flags |= self->kind == BT_STEP_REJECT ? BT_CELL_REJECTED : BT_CELL_UNDONE;
    }

  if (self->kind == BT_STEP_REJECT)
    {
      scene->cells[self->blocker].flags |= BT_CELL_BLOCKER;
      bt_scene_shade_house (scene,
                            bt_geometry_shared_house (scene->geometry, self->cell, self->blocker));
    }
  else if (self->choice.cell == BT_NO_CELL)
    bt_scene_shade_house (scene, self->choice.house);
  else if (self->kind == BT_STEP_UNDO)
    scene->cells[self->choice.cell].flags |= BT_CELL_SHADED;
}
