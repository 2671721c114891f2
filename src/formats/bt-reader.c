/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/bt-reader.h"

#include <glib/gi18n.h>

#include "formats/bt-backtrail.h"
#include "formats/bt-errors.h"
#include "formats/bt-json-values.h"
#include "formats/bt-sink.h"
#include "formats/bt-source.h"

struct BtReader
{
  BtSource *source;
  BtSink sink;
  gboolean saw_text;
};

BtReader *
bt_reader_new (GInputStream *stream, GCancellable *cancellable)
{
  BtReader *self = g_new0 (BtReader, 1);

  self->source = bt_source_new (stream, cancellable);
  bt_sink_init (&self->sink);
  return self;
}

BtReader *
bt_reader_new_for_bytes (GBytes *bytes, GCancellable *cancellable)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return bt_reader_new (stream, cancellable);
}

void
bt_reader_free (BtReader *self)
{
  bt_sink_clear (&self->sink);
  bt_source_free (self->source);
  g_free (self);
}

static void
read_document (BtReader *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (JsonNode) root = NULL;
  GError *error = NULL;
  BtPuzzle *puzzle = NULL;

  for (const BtLine *line; (line = bt_source_peek (self->source)); bt_source_skip (self->source))
    g_string_append (text, line->text);
  root = bt_json_parse (text->str, text->len, &error);
  if (root != NULL)
    puzzle = bt_backtrail_read (bt_json_get_object (root), &self->sink.has_extras, &error);
  self->sink.format = &bt_formats[BT_FORMAT_BACKTRAIL];
  bt_sink_take (&self->sink, 1, puzzle, error);
}

static void
read_rows (BtReader *self)
{
  g_autoptr (GString) cells = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  guint number = bt_source_peek (self->source)->number;
  const BtLine *line;
  BtGrid grid;

  self->sink.format = &bt_formats[BT_FORMAT_LINE];
  while ((line = bt_source_peek (self->source)) != NULL)
    {
      gsize before = cells->len;

      for (const char *at = line->text; line->text[0] != '#' && *at != '\0'; at++)
        {
          if (strchr (":, ", *at) != NULL && cells->len > before + 25)
            break;
          if (g_ascii_isalnum (*at) || *at == '.')
            g_string_append_c (cells, *at);
        }
      bt_source_skip (self->source);
      if (before == 0 ? cells->len != 9 : cells->len >= 81)
        break;
      self->sink.format = &bt_formats[BT_FORMAT_GRID];
    }
  if (bt_grid_init_from_line (&grid, cells->str))
    bt_sink_take (&self->sink, number, bt_puzzle_new_from_grid (&grid), NULL);
  else if (cells->len > 0)
    {
      bt_fail_cell_count (&error, number, (int) cells->len, 81);
      bt_sink_add_error (&self->sink, number, error);
    }
}

static gboolean
read_some (BtReader *self)
{
  const BtLine *line = bt_source_peek (self->source);

  if (line == NULL)
    return FALSE;
  self->saw_text |= line->length > 0;
  if (line->text[0] == '{')
    read_document (self);
  else
    read_rows (self);
  return TRUE;
}

BtItem *
bt_reader_next (BtReader *self, GError **error)
{
  while (bt_sink_is_empty (&self->sink) && read_some (self))
    ;
  if (!bt_sink_is_empty (&self->sink))
    {
      bt_source_note_progress (self->source);
      return bt_sink_pop (&self->sink);
    }

  if (bt_source_get_error (self->source) != NULL)
    g_propagate_error (error, g_error_copy (bt_source_get_error (self->source)));
  else if (self->sink.n_items == 0)
    bt_fail (error, BT_FORMAT_ERROR_NO_PUZZLE, "%s",
             self->saw_text ? _ ("no puzzle was found") : _ ("it is empty, so there is no puzzle"));
  return NULL;
}

gboolean
bt_reader_is_ready (BtReader *self)
{
  return !bt_sink_is_empty (&self->sink) || bt_source_is_ready (self->source, 0);
}

typedef guchar Bytes __attribute__ ((vector_size (16)));

/* Whether @text is digits and dots with at least one blank. A full grid could be a solution. */
static inline gboolean
is_plain (const char *text)
{
  Bytes bad = { 0 };
  Bytes blank = { 0 };
  guint64 halves[4];

  for (gsize at = 0; at < BT_PLAIN_LINE_LENGTH; at += sizeof (Bytes))
    {
      Bytes bytes;

      memcpy (&bytes, text + MIN (at, BT_PLAIN_LINE_LENGTH - sizeof bytes), sizeof bytes);
      bad |= (Bytes) (bytes - '0' > 9) & (Bytes) (bytes != '.');
      blank |= (Bytes) (bytes <= '0');
    }
  memcpy (halves, &bad, sizeof bad);
  memcpy (halves + 2, &blank, sizeof blank);
  return (halves[0] | halves[1]) == 0 && (halves[2] | halves[3]) != 0;
}

gboolean
bt_reader_take_plain_lines (BtReader *self, gsize max_count, BtPlainLines *lines)
{
  char last[BT_PLAIN_LINE_LENGTH + 1] = "";
  gsize length = 0;
  const char *text = bt_source_get_buffer (self->source, &length, &lines->line);
  gboolean has_cr;

  if (text == NULL || length <= BT_PLAIN_LINE_LENGTH || !bt_sink_is_empty (&self->sink))
    return FALSE;

  has_cr = text[BT_PLAIN_LINE_LENGTH] == '\r';
  lines->text = text;
  lines->stride = BT_PLAIN_LINE_LENGTH + 1 + has_cr;
  max_count = MIN (max_count, length / lines->stride);
  for (lines->count = 0; lines->count < max_count; lines->count++, text += lines->stride)
    if (text[lines->stride - 1] != '\n' || (has_cr && text[BT_PLAIN_LINE_LENGTH] != '\r')
        || !is_plain (text))
      break;
  if (lines->count == 0)
    return FALSE;

  memcpy (last, text - lines->stride, BT_PLAIN_LINE_LENGTH);
  bt_grid_init_from_line (&self->sink.previous, last);
  self->sink.n_items += lines->count;
  bt_source_skip_buffer (self->source, lines->count * lines->stride, lines->count);
  return TRUE;
}

const BtFormat *
bt_reader_get_format (BtReader *self)
{
  return self->sink.format;
}

gboolean
bt_reader_has_extras (BtReader *self)
{
  return self->sink.has_extras || self->sink.n_items > 1;
}

BtPuzzle *
bt_read_puzzle (const char *text, gssize length, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, length < 0 ? strlen (text) : (gsize) length);
  g_autoptr (BtReader) reader = bt_reader_new_for_bytes (bytes, NULL);
  g_autoptr (BtItem) item = bt_reader_next (reader, error);

  if (item == NULL)
    return NULL;
  if (item->puzzle == NULL)
    g_propagate_error (error, g_steal_pointer (&item->error));
  return g_steal_pointer (&item->puzzle);
}
