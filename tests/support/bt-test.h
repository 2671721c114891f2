/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/bt-puzzle.h"

#define CLASSIC "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define CLASSIC_SOLVED                                                                             \
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
#define SLOW "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"

/* CLASSIC with its first clue changed: no clash, and no solution. */
#define MISTYPED "23..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

/* Several solutions, none of which a naive search finds soon. */
#define SPARSE "..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2...."

/* A GRID, which must be valid. */
BtGrid bt_test_grid (const char *line);
void bt_test_assert_grid (const BtGrid *grid, const char *line);

/* The path of a file of the public data in $BACKTRAIL_TEST_DATA. When it is absent, marks the test
 * as skipped and returns NULL. */
char *bt_test_data_path (const char *name);

/* Likewise, for its lines. */
GStrv bt_test_data_lines (const char *name);

/* Runs backtrail-cli with the arguments up to NULL, and returns its exit status. @input, @out and
 * @err may be NULL. */
int bt_test_run_cli (const char *input, char **out, char **err, ...) G_GNUC_NULL_TERMINATED;

/* Runs the main loop until @condition holds. The test's own time limit catches a hang. */
#define bt_test_wait_until(condition)                                                              \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)
