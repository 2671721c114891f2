/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/bt-cli.h"
#include "core/bt-grid.h"

/* Prints one line for each puzzle of the inputs, in input order and in constant memory, working on
 * several threads. A line that cannot be read gets "- error". Results appear as input arrives. */

#define BT_CLI_MAX_THREADS 1024

/* Appends the result for @clues to @out, without a newline. Runs on several threads at once. */
typedef BtExit (*BtCliBatchFunc) (const BtGrid *clues, GString *out, gpointer data);

/* @n_threads is 0 for one on each core. Returns the highest status of the inputs and of @func. */
BtExit bt_cli_batch_run (const char *const *inputs, guint n_threads, BtCliBatchFunc func,
                         gpointer data);

/* Likewise for work that is faster on many puzzles at once. @cells has their clues, one puzzle
 * after another, and may be overwritten. Appends a whole line for each. */
typedef BtExit (*BtCliBulkFunc) (const BtGeometry *geometry, guint8 *cells, gsize n_puzzles,
                                 GString *out, gpointer data);

BtExit bt_cli_batch_run_bulk (const char *const *inputs, guint n_threads, BtCliBulkFunc func,
                              gpointer data);
