/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The helper behind bt-cli-picture.h, which describes what it prints. */

#include "config.h"

#include <errno.h>
#include <stdio.h>

#include "cli/bt-cli-picture.h"
#include "cli/bt-cli.h"
#include "core/bt-program.h"
#include "vision/bt-vision.h"

static BtReading *
read_standard_input (GError **error)
{
  GByteArray *data = g_byte_array_new ();
  g_autoptr (GBytes) picture = NULL;
  guint8 chunk[65536];
  gsize length;

  while ((length = fread (chunk, 1, sizeof chunk, stdin)) > 0)
    g_byte_array_append (data, chunk, length);
  picture = g_byte_array_free_to_bytes (data);
  if (!ferror (stdin))
    return bt_vision_read (picture, NULL, NULL, error);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror (errno));
  return NULL;
}

int
main (void)
{
  static const char symbols[] = {
    [BT_CERTAINTY_SURE] = BT_CLI_PICTURE_SURE,
    [BT_CERTAINTY_DOUBTFUL] = BT_CLI_PICTURE_DOUBTFUL,
    [BT_CERTAINTY_CORRECTED] = BT_CLI_PICTURE_CORRECTED,
  };
  g_autoptr (BtReading) reading = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *line = NULL;

  bt_program_init ();
  reading = read_standard_input (&error);
  if (reading == NULL)
    {
      puts (error->message);
      return BT_EXIT_ERROR;
    }

  line = bt_grid_to_line (&reading->grid);
  puts (line);
  for (int cell = 0; cell < reading->grid.geometry->n_cells; cell++)
    putchar (symbols[reading->certainty[cell]]);
  putchar ('\n');
  return BT_EXIT_SUCCESS;
}
