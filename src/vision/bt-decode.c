/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "vision/bt-vision.h"

#include <glib/gi18n.h>
#include <string.h>

/* A 4K screen keeps every pixel, since its grid may be small. Anything larger is a photo, or a
 * screen that draws at twice the size. */
#define MAX_WORKING_PIXELS 9000000

/* Beyond this the scalers of gdk-pixbuf and cairo overflow. */
#define MAX_SIDE 32000

#define CHUNK_SIZE 32768
#define PNG_SIGNATURE "\x89PNG"
#define JPEG_SIGNATURE "\xff\xd8\xff"

gboolean
bt_vision_check_size (int width, int height, GError **error)
{
  if ((gint64) width * height <= (gint64) BT_VISION_MAX_MEGAPIXELS * 1000000
      && MAX (width, height) <= MAX_SIDE)
    return TRUE;
  g_set_error (
      error, BT_VISION_ERROR, BT_VISION_ERROR_TOO_LARGE,
      /* Translators: a width, a height, and then two limits. */
      _ ("The picture has %d × %d pixels. The limit is %d megapixels, and %d pixels a side."),
      width, height, BT_VISION_MAX_MEGAPIXELS, MAX_SIDE);
  return FALSE;
}

/* Halves, rounding up: sizes that the JPEG decoder gives for less work than the full one. Returns
 * whether it did. */
static gboolean
reduce_size (int *width, int *height)
{
  gboolean reduced = FALSE;

  for (; *width * *height > MAX_WORKING_PIXELS; reduced = TRUE)
    {
      *width = (*width + 1) / 2;
      *height = (*height + 1) / 2;
    }
  return reduced;
}

/* White, unless what is drawn on it is light: then a grey on which white and black both show. */
static guint32
choose_backdrop (GdkPixbuf *pixbuf)
{
  gint64 lightness = 0;

  for (int y = 0; y < gdk_pixbuf_get_height (pixbuf); y++)
    {
      const guint8 *rgba =
          gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = gdk_pixbuf_get_width (pixbuf); x > 0; x--, rgba += 4)
        lightness += (rgba[1] - 128) * rgba[3];
    }
  return lightness > 0 ? 0x808080 : 0xffffff;
}

static GdkPixbuf *
flatten (GdkPixbuf *pixbuf)
{
  int width = gdk_pixbuf_get_width (pixbuf);
  int height = gdk_pixbuf_get_height (pixbuf);
  GdkPixbuf *flat = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  guint32 backdrop = choose_backdrop (pixbuf);

  gdk_pixbuf_composite_color (pixbuf, flat, 0, 0, width, height, 0, 0, 1, 1, GDK_INTERP_NEAREST,
                              255, 0, 0, 8, backdrop, backdrop);
  return flat;
}

GdkPixbuf *
bt_vision_prepare (GdkPixbuf *pixbuf, GError **error)
{
  int width = gdk_pixbuf_get_width (pixbuf);
  int height = gdk_pixbuf_get_height (pixbuf);
  g_autoptr (GdkPixbuf) reduced = NULL;

  if (!bt_vision_check_size (width, height, error))
    return NULL;
  if (reduce_size (&width, &height))
    reduced = gdk_pixbuf_scale_simple (pixbuf, width, height, GDK_INTERP_TILES);
  else
    reduced = g_object_ref (pixbuf);
  return gdk_pixbuf_get_has_alpha (reduced) ? flatten (reduced) : g_steal_pointer (&reduced);
}

/* Comes after the header is read and before the pixels are. A size of 0 stops the decoder. */
static void
size_prepared_cb (GdkPixbufLoader *loader, int width, int height, GError **refusal)
{
  if (*refusal != NULL || !bt_vision_check_size (width, height, refusal))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (reduce_size (&width, &height))
    gdk_pixbuf_loader_set_size (loader, width, height);
}

static gboolean
starts_with (const guint8 *data, gsize size, const char *prefix)
{
  return size >= strlen (prefix) && memcmp (data, prefix, strlen (prefix)) == 0;
}

/* gdk-pixbuf tells formats apart through the MIME database. The two usual ones should work even
 * where there is none. */
static GdkPixbufLoader *
make_loader (const guint8 *data, gsize size)
{
  GdkPixbufLoader *loader = NULL;

  if (starts_with (data, size, PNG_SIGNATURE))
    loader = gdk_pixbuf_loader_new_with_type ("png", NULL);
  else if (starts_with (data, size, JPEG_SIGNATURE))
    loader = gdk_pixbuf_loader_new_with_type ("jpeg", NULL);
  return loader != NULL ? loader : gdk_pixbuf_loader_new ();
}

/* The PNG decoder says nothing when its data stops early. */
static gboolean
is_cut_short (const guint8 *data, gsize size)
{
  return starts_with (data, size, PNG_SIGNATURE) && memmem (data, size, "IEND", 4) == NULL;
}

static GdkPixbuf *
load (GBytes *encoded, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) refusal = NULL;
  g_autoptr (GError) failure = NULL;
  gsize size;
  const guint8 *data = g_bytes_get_data (encoded, &size);
  g_autoptr (GdkPixbufLoader) loader = make_loader (data, size);

  g_signal_connect (loader, "size-prepared", G_CALLBACK (size_prepared_cb), &refusal);
  for (gsize done = 0; done < size && refusal == NULL; done += CHUNK_SIZE)
    if (g_cancellable_set_error_if_cancelled (cancellable, &refusal)
        || !gdk_pixbuf_loader_write (loader, data + done, MIN (size - done, CHUNK_SIZE), &failure))
      break;
  gdk_pixbuf_loader_close (loader, failure == NULL ? &failure : NULL);

  if (refusal != NULL)
    g_propagate_error (error, g_steal_pointer (&refusal));
  else if (failure != NULL)
    g_set_error (error, BT_VISION_ERROR, BT_VISION_ERROR_UNREADABLE,
                 /* Translators: %s is the reason that the decoder gave. */
                 _ ("Cannot decode the picture: %s"), failure->message);
  else if (gdk_pixbuf_loader_get_pixbuf (loader) == NULL || is_cut_short (data, size))
    g_set_error_literal (error, BT_VISION_ERROR, BT_VISION_ERROR_UNREADABLE,
                         _ ("The picture is incomplete"));
  else
    return g_object_ref (gdk_pixbuf_loader_get_pixbuf (loader));
  return NULL;
}

GdkPixbuf *
bt_vision_decode (GBytes *encoded, GCancellable *cancellable, GError **error)
{
  g_autoptr (GdkPixbuf) loaded = load (encoded, cancellable, error);
  g_autoptr (GdkPixbuf) upright = NULL;

  if (loaded == NULL)
    return NULL;
  upright = gdk_pixbuf_apply_embedded_orientation (loaded);
  return bt_vision_prepare (upright, error);
}
