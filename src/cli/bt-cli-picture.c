/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/bt-cli-picture.h"

#include <glib/gi18n.h>
#include <signal.h>

#include "cli/bt-cli.h"

/* What the helper printed, or NULL. */
static char *
ask_helper (GBytes *picture, GError **error)
{
  g_autofree char *path = bt_cli_find_helper ("backtrail-read-picture");
  g_autoptr (GSubprocess) helper = NULL;
  g_autoptr (GBytes) output = NULL;
  g_autofree char *text = NULL;
  struct sigaction ignore = { .sa_handler = SIG_IGN };
  struct sigaction before;

  helper = g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, error,
                             path, NULL);
  if (helper == NULL)
    return NULL;

  /* A helper that dies early must not take the other inputs with it. */
  sigaction (SIGPIPE, &ignore, &before);
  g_subprocess_communicate (helper, picture, NULL, &output, NULL, error);
  sigaction (SIGPIPE, &before, NULL);
  if (output == NULL)
    return NULL;

  if (g_bytes_get_size (output) == 0)
    return g_strdup ("");
  text = g_strndup (g_bytes_get_data (output, NULL), g_bytes_get_size (output));
  if (g_subprocess_get_successful (helper))
    return g_steal_pointer (&text);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, g_strchomp (text));
  return NULL;
}

/* Such as "r1c2=5 r4c4=.", or NULL for no cells. */
static char *
list_cells (const BtGrid *grid, const char *states, char state)
{
  g_autofree char *line = bt_grid_to_line (grid);
  GString *list = g_string_new (NULL);

  for (int cell = 0; cell < grid->geometry->n_cells; cell++)
    if (states[cell] == state)
      g_string_append_printf (list, "%sr%dc%d=%c", list->len > 0 ? " " : "",
                              bt_geometry_row (grid->geometry, cell) + 1,
                              bt_geometry_column (grid->geometry, cell) + 1, line[cell]);
  return g_string_free (list, list->len == 0);
}

gboolean
bt_cli_picture_read (const char *name, GBytes *picture, BtGrid *grid, GError **error)
{
  g_autofree char *answer = ask_helper (picture, error);
  g_autofree char *doubtful = NULL;
  g_autofree char *corrected = NULL;
  g_auto (GStrv) lines = NULL;

  if (answer == NULL)
    return FALSE;
  lines = g_strsplit (answer, "\n", 3);
  if (g_strv_length (lines) < 2 || strlen (lines[0]) != strlen (lines[1])
      || !bt_grid_init_from_line (grid, lines[0]))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                           _ ("The program that reads pictures stopped unexpectedly"));
      return FALSE;
    }

  doubtful = list_cells (grid, lines[1], BT_CLI_PICTURE_DOUBTFUL);
  corrected = list_cells (grid, lines[1], BT_CLI_PICTURE_CORRECTED);
  if (doubtful != NULL)
    /* Translators: the name of a picture, then a list of cells such as “r1c2=5 r4c4=7”. */
    bt_cli_note (_ ("%s: doubtful cells: %s"), name, doubtful);
  if (corrected != NULL)
    /* Translators: the name of a picture, then a list of cells such as “r1c2=5 r4c4=7”. */
    bt_cli_note (_ ("%s: cells corrected to fit the rules: %s"), name, corrected);
  return TRUE;
}
