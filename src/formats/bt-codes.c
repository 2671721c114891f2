/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/bt-codes.h"

#include "formats/bt-gnome.h"
#include "formats/bt-hodoku.h"
#include "formats/bt-link.h"
#include "formats/bt-solo.h"

typedef struct
{
  gboolean (*matches) (const char *line);
  BtPuzzle *(*read) (const char *line, GError **error);
} Code;

static const Code codes[] = {
  { bt_gnome_matches_share, bt_gnome_read_share },
  { bt_hodoku_matches, bt_hodoku_read },
  { bt_solo_matches_id, bt_solo_read_id },
  { bt_link_matches, bt_link_read },
};

static const Code *
find_code (const char *stripped)
{
  for (gsize i = 0; i < G_N_ELEMENTS (codes); i++)
    if (codes[i].matches (stripped))
      return &codes[i];
  return NULL;
}

gboolean
bt_code_matches (const char *line)
{
  g_autofree char *stripped = NULL;

  /* Most lines have none of the characters that every code needs one of. */
  if (strpbrk (line, "#:+/Nsf") == NULL)
    return FALSE;
  stripped = g_strstrip (g_strdup (line));
  return find_code (stripped) != NULL;
}

void
bt_code_read (const char *line, guint number, BtSink *sink)
{
  g_autofree char *stripped = g_strstrip (g_strdup (line));
  GError *error = NULL;
  BtPuzzle *puzzle = find_code (stripped)->read (stripped, &error);

  sink->format = NULL;
  sink->has_extras = TRUE;
  bt_sink_take (sink, number, puzzle, error);
}
