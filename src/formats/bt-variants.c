/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/bt-variants.h"

#include <string.h>

#include "engine/bt-engine.h"

/* Beyond this size a verdict can take long, so the title is believed. */
#define MAX_CHECKED_SIZE 9
#define MAX_NOTE_LENGTH 200

const char *
bt_variant_find_in_note (const char *note)
{
  static const char *const phrases[][2] = {
    { " killer ", "killer" },
    { " jigsaw ", "jigsaw" },
    { " irregular ", "jigsaw" },
    { " squiggly ", "jigsaw" },
    { " diagonal sudoku ", "diagonal" },
    { " sudoku x ", "diagonal" },
    { " x sudoku ", "diagonal" },
    { " sudokux ", "diagonal" },
    { " windoku ", "Windoku" },
    { " hyper sudoku ", "Windoku" },
    { " samurai ", "Samurai" },
    { " sukaku ", "Sukaku" },
    { " thermo ", "thermo" },
    { " anti knight ", "anti-knight" },
  };
  char words[MAX_NOTE_LENGTH + 3] = " ";
  gsize length = 1;

  for (; *note != '\0' && length <= MAX_NOTE_LENGTH; note++)
    {
      if (g_ascii_isalpha (*note))
        words[length++] = g_ascii_tolower (*note);
      else if (words[length - 1] != ' ')
        words[length++] = ' ';
    }
  if (words[length - 1] != ' ')
    words[length] = ' ';

  if (g_str_equal (words, " diagonal "))
    return "diagonal";
  for (gsize i = 0; i < G_N_ELEMENTS (phrases); i++)
    if (strstr (words, phrases[i][0]) != NULL)
      return phrases[i][1];
  return NULL;
}

gboolean
bt_variant_is_needed (const BtGrid *clues)
{
  return clues->geometry->size > MAX_CHECKED_SIZE || bt_engine_count (clues, 2, NULL) != 1;
}

static gboolean
has_boxes (const BtGeometry *geometry, const int *regions)
{
  for (int cell = 0; cell < geometry->n_cells; cell++)
    for (int other = 0; other < cell; other++)
      if ((regions[cell] == regions[other])
          != (geometry->houses_of[cell][BT_HOUSE_BOX] == geometry->houses_of[other][BT_HOUSE_BOX]))
        return FALSE;
  return TRUE;
}

const BtGeometry *
bt_variant_match_regions (int size, const int *regions)
{
  const BtGeometry *usual = bt_geometry_for_size (size);
  const BtGeometry *turned = bt_geometry_get (usual->box_width, usual->box_height);

  if (has_boxes (usual, regions))
    return usual;
  return has_boxes (turned, regions) ? turned : NULL;
}
