/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/bt-opensudoku.h"

void
bt_opensudoku_write (const BtPuzzle *puzzle, GString *text)
{
  g_autofree char *name = g_markup_escape_text (puzzle->title != NULL ? puzzle->title : "", -1);

  g_string_append_printf (text,
                          "<folder name=\"%s\" created=\"0\"><game created=\"0\" state=\"0\" "
                          "time=\"0\" last_played=\"0\" note=\"\" data=\"version: 3&#10;",
                          name);
  for (int cell = 0; cell < puzzle->clues.geometry->n_cells; cell++)
    {
      int clue = puzzle->clues.cells[cell];

      g_string_append_printf (text, "%d|%u|%d|", clue != 0 ? clue : puzzle->entries[cell],
                              puzzle->marks[cell], clue == 0);
    }
  g_string_append (text, "\"/></folder>\n");
}
