/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/bt-cli-batch.h"
#include "cli/bt-cli-lines.h"
#include "engine/bt-engine.h"

#define MAX_VERDICT_LENGTH (sizeof "multiple" - 1)

static char *threads_option;

static const GOptionEntry options[] = {
  { "threads", 0, 0, G_OPTION_ARG_STRING, &threads_option,
    N_ ("Work on N threads (default: one for each core)"), "N" },
  G_OPTION_ENTRY_NULL,
};

static BtExit
status_for (BtVerdict verdict)
{
  return verdict == BT_VERDICT_NONE || verdict == BT_VERDICT_CLASH ? BT_EXIT_UNSOLVABLE
                                                                   : BT_EXIT_SUCCESS;
}

static BtExit
solve_with_engine (const BtGeometry *geometry, guint8 *cells, gsize n_puzzles, GString *out,
                   gpointer data)
{
  g_autofree BtVerdict *verdicts = g_new (BtVerdict, n_puzzles);
  BtExit status = BT_EXIT_SUCCESS;
  gsize start = out->len;
  char *end;

  bt_engine_solve_many (geometry, cells, n_puzzles, verdicts, NULL);

  g_string_set_size (out, start + n_puzzles * (geometry->n_cells + MAX_VERDICT_LENGTH + 2));
  end = out->str + start;
  for (gsize i = 0; i < n_puzzles; i++)
    {
      bt_cli_lines_encode (geometry, cells + i * geometry->n_cells, end);
      end += geometry->n_cells;
      *end++ = ' ';
      end = stpcpy (end, bt_verdict_get_name (verdicts[i]));
      *end++ = '\n';
      status = MAX (status, status_for (verdicts[i]));
    }
  g_string_truncate (out, end - out->str);
  return status;
}

static BtExit
run (const char *const *inputs)
{
  guint64 n_threads = 0;

  if (!bt_cli_parse_number ("--threads", threads_option, 1, BT_CLI_MAX_THREADS, &n_threads))
    return BT_EXIT_ERROR;
  return bt_cli_batch_run_bulk (inputs, n_threads, solve_with_engine, NULL);
}

const BtCliCommand bt_cli_solve = {
  .name = "solve",
  .summary = N_ ("Solve each puzzle and say whether its solution is unique"),
  .options = options,
  .takes_input = TRUE,
  .run = run,
};
