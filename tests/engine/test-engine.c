/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/bt-engine.h"
#include "support/bt-test.h"

static void
test_verdicts (void)
{
  BtGrid puzzle = bt_test_grid (CLASSIC);
  BtGrid solution;

  g_assert_cmpint (bt_engine_solve (&puzzle, &solution, NULL), ==, BT_VERDICT_UNIQUE);
  bt_test_assert_grid (&solution, CLASSIC_SOLVED);
  puzzle = bt_test_grid (MISTYPED);
  g_assert_cmpint (bt_engine_solve (&puzzle, &solution, NULL), ==, BT_VERDICT_NONE);
  bt_test_assert_grid (&solution, MISTYPED);
  puzzle = bt_test_grid ("................");
  g_assert_cmpuint (bt_engine_count (&puzzle, 1000, NULL), ==, 288);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/engine/verdicts", test_verdicts);
  return g_test_run ();
}
