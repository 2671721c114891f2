/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <string.h>

/* Telling pictures from text needs no decoder, so backtrail-cli does it without linking one. */

/* How much of the start of a file is enough. */
#define BT_SIGNATURE_LENGTH 512

static inline gboolean
bt_signature_is_svg (const char *data, gsize length)
{
  const char *svg = memmem (data, length, "<svg", 4);

  /* Only a declaration, comments and a document type may come first. */
  for (const char *c = data; svg != NULL && c < svg; c++)
    if (*c == '<' && c[1] != '?' && c[1] != '!')
      return FALSE;
  return svg != NULL && (data[0] == '<' || data[0] == '\xef');
}

/* Whether a file that starts with these bytes is a picture, in a format that may or may not have a
 * decoder on this system. */
static inline gboolean
bt_signature_is_picture (const void *start, gsize length)
{
#define SIGNATURE(offset, bytes)                                                                   \
  {                                                                                                \
    offset, sizeof (bytes) - 1, bytes                                                              \
  }
  static const struct
  {
    gsize offset;
    gsize length;
    const char *bytes;
  } signatures[] = {
    SIGNATURE (0, "\x89PNG"),   SIGNATURE (0, "\xff\xd8\xff"), SIGNATURE (0, "GIF87a"),
    SIGNATURE (0, "GIF89a"),    SIGNATURE (0, "II*\0"),        SIGNATURE (0, "MM\0*"),
    SIGNATURE (8, "WEBP"),      SIGNATURE (4, "ftypavif"),     SIGNATURE (4, "ftyphei"),
    SIGNATURE (4, "ftypmif1"),  SIGNATURE (4, "JXL \r\n"),     SIGNATURE (0, "\xff\x0a"),
    SIGNATURE (0, "/* XPM */"),
  };
#undef SIGNATURE
  const char *data = start;

  length = MIN (length, BT_SIGNATURE_LENGTH);
  if (length < 12)
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (signatures); i++)
    if (memcmp (data + signatures[i].offset, signatures[i].bytes, signatures[i].length) == 0)
      return TRUE;

  /* A puzzle can start with the letters of BMP and PNM, so these need a second look. */
  if (data[0] == 'B' && data[1] == 'M')
    return memcmp (data + 6, "\0\0\0\0", 4) == 0;
  if (data[0] == 'P' && data[1] >= '1' && data[1] <= '6')
    return data[2] == '\n';
  return bt_signature_is_svg (data, length);
}
