/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Exit statuses. Where several apply, the highest wins. */
typedef enum
{
  BT_EXIT_SUCCESS = 0,
  BT_EXIT_UNSOLVABLE = 1,
  BT_EXIT_ERROR = 2,
} BtExit;

/* One command, defined as bt_cli_NAME in bt-cli-NAME.c and listed in main.c. */
typedef struct
{
  const char *name;
  const char *summary;         /* marked with N_() */
  const GOptionEntry *options; /* or NULL */
  gboolean takes_input;

  /* @inputs is never NULL: it is { "-" } when none was given. */
  BtExit (*run) (const char *const *inputs);

  /* In place of options and run: the helper program that is this command. */
  const char *helper;
} BtCliCommand;

/* Parses the arguments that follow argv[0], runs @command and checks that its output was written.
 */
BtExit bt_cli_run (const BtCliCommand *command, char **argv);

/* Writes "backtrail-cli: MESSAGE" to standard error. */
void bt_cli_note (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Likewise, and returns BT_EXIT_ERROR. */
BtExit bt_cli_fail (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Reads the value of @option into @number, which keeps its default when @text is NULL. Says what is
 * wrong on standard error. */
gboolean bt_cli_parse_number (const char *option, const char *text, guint64 min, guint64 max,
                              guint64 *number);

/* The path of a helper program. Printing and pictures live in helpers because loading cairo, Pango
 * and gdk-pixbuf takes longer than solving thousands of puzzles. */
char *bt_cli_find_helper (const char *name);
