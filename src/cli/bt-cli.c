/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/bt-cli.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include "core/bt-program.h"

G_GNUC_PRINTF (1, 0)
static void
report (const char *format, va_list arguments)
{
  g_autofree char *message = g_strdup_vprintf (format, arguments);

  /* On a terminal, keep the message beside the results that it is about. */
  if (isatty (STDOUT_FILENO))
    (void) fflush (stdout);
  g_printerr ("backtrail-cli: %s\n", message);
}

void
bt_cli_note (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  report (format, arguments);
  va_end (arguments);
}

BtExit
bt_cli_fail (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  report (format, arguments);
  va_end (arguments);
  return BT_EXIT_ERROR;
}

gboolean
bt_cli_parse_number (const char *option, const char *text, guint64 min, guint64 max,
                     guint64 *number)
{
  g_autoptr (GError) error = NULL;

  if (text == NULL || g_ascii_string_to_unsigned (text, 10, min, max, number, &error))
    return TRUE;
  bt_cli_note ("%s: %s", option, error->message);
  return FALSE;
}

char *
bt_cli_find_helper (const char *name)
{
  g_autofree char *built = bt_program_find_built ("src/cli");

  return g_build_filename (built != NULL ? built : BT_HELPERDIR, name, NULL);
}

static BtExit
run_helper (const char *name, char **argv)
{
  g_autofree char *path = bt_cli_find_helper (name);

  execv (path, argv);
  return bt_cli_fail (_ ("Cannot run “%s”: %s"), path, g_strerror (errno));
}

/* A puzzle written out may use "-" for its blanks, and so look like an option. */
static gboolean
looks_like_puzzle (const char *argument)
{
  gsize length = strlen (argument);

  return length >= 16 && strspn (argument, "-0123456789ABCDEFGHIJKLMNOP") == length;
}

BtExit
bt_cli_run (const BtCliCommand *command, char **argv)
{
  static const char *const standard_input[] = { "-", NULL };
  g_autofree char *usage = NULL;
  g_autoptr (GOptionContext) context = NULL;
  g_autoptr (GPtrArray) inputs = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) arguments = NULL;
  gboolean options_ended = FALSE;
  BtExit status;

  if (command->helper != NULL)
    return run_helper (command->helper, argv);

  usage = g_strconcat ("backtrail-cli ", command->name, NULL);
  g_set_prgname (usage);
  context = g_option_context_new (command->takes_input ? _ ("[INPUT…]") : NULL);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_ignore_unknown_options (context, TRUE);
  if (command->options != NULL)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);

  arguments = g_strdupv (argv);
  if (!g_option_context_parse_strv (context, &arguments, &error))
    return bt_cli_fail ("%s", error->message);

  inputs = g_ptr_array_new ();
  for (char **argument = arguments + 1; *argument != NULL; argument++)
    {
      gboolean is_option = !options_ended && (*argument)[0] == '-' && (*argument)[1] != '\0';

      if (is_option && g_str_equal (*argument, "--"))
        options_ended = TRUE;
      else if (is_option && !looks_like_puzzle (*argument))
        return bt_cli_fail (_ ("Unknown option “%s”. See “%s --help”."), *argument, usage);
      else if (!command->takes_input)
        return bt_cli_fail (_ ("Unexpected argument “%s”. See “%s --help”."), *argument, usage);
      else
        g_ptr_array_add (inputs, *argument);
    }
  g_ptr_array_add (inputs, NULL);

  status = command->run (inputs->len > 1 ? (const char *const *) inputs->pdata : standard_input);
  if (fflush (stdout) != 0 || ferror (stdout))
    return bt_cli_fail (_ ("Cannot write the results: %s"), g_strerror (errno));
  return status;
}
