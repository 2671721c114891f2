/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "steps/bt-step.h"
#include "support/bt-test.h"

static void
assert_sentence (BtStep step, BtOutcome outcome, const char *expected)
{
  g_autofree char *sentence =
      bt_step_describe (&step, outcome, bt_geometry_for_size (9), BT_NOTATION_DIGITS);

  g_assert_cmpstr (sentence, ==, expected);
}

static void
test_sentences (void)
{
  BtChoice three_in_box = { BT_NO_CELL, 19, 3 };

  assert_sentence ((BtStep){ BT_STEP_PLACE, 2, 1 }, BT_OUTCOME_OPEN, "1 fits in row 1, column 3.");
  assert_sentence ((BtStep){ BT_STEP_REJECT, 3, 3, 1 }, BT_OUTCOME_OPEN,
                   "3 cannot go in row 1, column 4: the row already has one.");
  assert_sentence ((BtStep){ BT_STEP_REJECT, 3, 3, 12 }, BT_OUTCOME_OPEN,
                   "3 cannot go in row 1, column 4: the column already has one.");
  assert_sentence ((BtStep){ BT_STEP_REJECT, 3, 3, 13 }, BT_OUTCOME_NONE,
                   "3 cannot go in row 1, column 4: the box already has one. "
                   "Every choice is spent: no solution exists.");
  assert_sentence ((BtStep){ BT_STEP_UNDO, 8, 9, .choice = { 10 } }, BT_OUTCOME_OPEN,
                   "No digit works in row 2, column 2, so 9 is taken back from row 1, column 9.");
  assert_sentence ((BtStep){ BT_STEP_UNDO, 8, 9, .choice = three_in_box }, BT_OUTCOME_OPEN,
                   "No place works for 3 in box 2, so 9 is taken back from row 1, column 9.");
  assert_sentence ((BtStep){ BT_STEP_PLACE, 80, 9, .n_options = 1, .reason = BT_REASON_FEWEST },
                   BT_OUTCOME_SOLVED,
                   "Row 9, column 9 has only 1 legal digit: 9. The puzzle is solved.");
  assert_sentence ((BtStep){ BT_STEP_PLACE, 4, 3, .choice = three_in_box, .n_options = 2 },
                   BT_OUTCOME_OPEN,
                   "3 has 2 places in its box, and nothing has fewer options. "
                   "Trying row 1, column 5.");
  assert_sentence ((BtStep){ BT_STEP_NONE }, BT_OUTCOME_CLASH,
                   "Some clues clash, so the puzzle is not searched.");
}

static void
test_notation (void)
{
  BtStep step = { BT_STEP_PLACE, 0, 16 };
  g_autofree char *sentence =
      bt_step_describe (&step, BT_OUTCOME_OPEN, bt_geometry_for_size (16), BT_NOTATION_HEX);

  g_assert_cmpstr (sentence, ==, "F fits in row 1, column 1.");
}

static void
test_longest_line (void)
{
  BtStep step = { BT_STEP_REJECT, BT_MAX_CELLS - 1, BT_MAX_SIZE, BT_MAX_CELLS - 2 };
  const char *expected = "18446744073709551615 reject r25c25 P r25c24\n";
  char line[BT_STEP_LINE_SIZE];
  gsize length = bt_step_format (&step, G_MAXUINT64, bt_geometry_for_size (BT_MAX_SIZE), line);

  g_assert_cmpmem (line, length, expected, strlen (expected));
}

static void
test_annotate (void)
{
  BtGrid clues = bt_test_grid (CLASSIC);
  g_autoptr (BtScene) scene = bt_scene_new (&clues, BT_NOTATION_DIGITS);

  bt_step_annotate (&(BtStep){ BT_STEP_REJECT, 3, 3, 1 }, scene);
  g_assert_cmpint (scene->cells[3].digit, ==, 0);
  g_assert_cmpint (scene->cells[3].ghost, ==, 3);
  g_assert_cmpint (scene->cells[3].flags, ==, BT_CELL_CURRENT | BT_CELL_REJECTED | BT_CELL_SHADED);
  g_assert_cmpint (scene->cells[1].flags, ==, BT_CELL_BLOCKER | BT_CELL_SHADED);
  g_assert_cmpint (scene->cells[12].flags, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/step/sentences", test_sentences);
  g_test_add_func ("/step/notation", test_notation);
  g_test_add_func ("/step/longest-line", test_longest_line);
  g_test_add_func ("/step/annotate", test_annotate);
  return g_test_run ();
}
