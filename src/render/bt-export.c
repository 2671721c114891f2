/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/bt-export.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

#include "core/bt-save.h"
#include "render/bt-render-scene.h"
#include "render/bt-render-text.h"

#define PIXELS_PER_POINT 2.0

#define SCENE_SIDE 486.0
#define SCENE_MARGIN 36.0
#define SENTENCE_TOP (SCENE_SIDE + 1.5 * SCENE_MARGIN)
#define SENTENCE_SIZE 14.0

typedef struct Canvas Canvas;

/* A file to be drawn, of a booklet or of a scene with its text. */
struct Canvas
{
  BtExportFormat format;
  double width;
  double height;
  void (*draw) (const Canvas *self, cairo_t *cr);

  const BtBooklet *booklet;
  int *pages_done;
  const BtScene *scene;
  PangoLayout *text;

  GOutputStream *stream;
  GCancellable *cancellable;
  GError *write_error;
};

const char *
bt_export_format_get_extension (BtExportFormat format)
{
  static const char *const extensions[BT_N_EXPORT_FORMATS] = { "pdf", "svg", "png" };

  return extensions[format];
}

gboolean
bt_export_format_for_file (GFile *file, BtExportFormat *format, GError **error)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *dot = name != NULL ? strrchr (name, '.') : NULL;

  for (int i = 0; dot != NULL && i < BT_N_EXPORT_FORMATS; i++)
    {
      if (g_ascii_strcasecmp (dot + 1, bt_export_format_get_extension (i)) == 0)
        {
          *format = i;
          return TRUE;
        }
    }
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                       _ ("The name must end in .pdf, .svg or .png."));
  return FALSE;
}

/* The variables are read directly, since they state the user's wish even where that locale is not
 * installed, as in many a container. */
static gboolean
locale_uses_letter (void)
{
  static const char *const variables[] = { "LC_ALL", "LC_PAPER", "LANG" };
  static const char *const territories[] = { "_BZ", "_CA", "_CL", "_CO", "_CR", "_GT", "_MX",
                                             "_NI", "_PA", "_PH", "_PR", "_SV", "_US", "_VE" };
  const char *locale = "";

  for (gsize i = 0; i < G_N_ELEMENTS (variables) && *locale == '\0'; i++)
    {
      const char *value = g_getenv (variables[i]);

      locale = value != NULL ? value : "";
    }
  for (gsize i = 0; i < G_N_ELEMENTS (territories); i++)
    if (strstr (locale, territories[i]) != NULL)
      return TRUE;
  return FALSE;
}

void
bt_export_get_paper_size (double *width, double *height)
{
  gboolean letter = locale_uses_letter ();

  *width = 72 * (letter ? 8.5 : 210 / 25.4);
  *height = 72 * (letter ? 11 : 297 / 25.4);
}

gboolean
bt_export_check_pages (BtExportFormat format, int n_pages, GError **error)
{
  if (format == BT_EXPORT_PDF || n_pages <= BT_MAX_PICTURE_PAGES)
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                       _ ("That is too many pages for one picture. Use PDF instead."));
  return FALSE;
}

static cairo_status_t
write_cb (void *data, const unsigned char *bytes, unsigned int length)
{
  Canvas *self = data;

  if (self->write_error == NULL)
    g_output_stream_write_all (self->stream, bytes, length, NULL, self->cancellable,
                               &self->write_error);
  return self->write_error == NULL ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static cairo_surface_t *
create_surface (Canvas *self)
{
  cairo_surface_t *surface;

  if (self->format == BT_EXPORT_PDF)
    {
      surface = cairo_pdf_surface_create_for_stream (write_cb, self, self->width, self->height);
      cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Backtrail " BT_VERSION);
    }
  else if (self->format == BT_EXPORT_SVG)
    {
      surface = cairo_svg_surface_create_for_stream (write_cb, self, self->width, self->height);
      cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PT);
    }
  else
    {
      surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24,
                                            (int) ceil (self->width * PIXELS_PER_POINT),
                                            (int) ceil (self->height * PIXELS_PER_POINT));
      cairo_surface_set_device_scale (surface, PIXELS_PER_POINT, PIXELS_PER_POINT);
    }
  return surface;
}

static cairo_status_t
render (Canvas *self)
{
  cairo_surface_t *surface = create_surface (self);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  /* A picture may end up on a dark background. */
  if (self->format != BT_EXPORT_PDF)
    {
      cairo_set_source_rgb (cr, 1, 1, 1);
      cairo_paint (cr);
    }
  self->draw (self, cr);
  status = cairo_status (cr);
  cairo_destroy (cr);

  if (status == CAIRO_STATUS_SUCCESS && self->format == BT_EXPORT_PNG)
    status = cairo_surface_write_to_png_stream (surface, write_cb, self);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  return status;
}

static gboolean
save_cb (GOutputStream *stream, gpointer data, GCancellable *cancellable, GError **error)
{
  /* cairo writes a few bytes at a time. */
  g_autoptr (GOutputStream) buffered = g_buffered_output_stream_new_sized (stream, 1 << 16);
  Canvas *self = data;
  cairo_status_t status;

  g_filter_output_stream_set_close_base_stream (G_FILTER_OUTPUT_STREAM (buffered), FALSE);
  self->stream = buffered;
  self->cancellable = cancellable;
  status = render (self);

  if (self->write_error != NULL)
    {
      g_propagate_error (error, self->write_error);
      return FALSE;
    }
  if (status != CAIRO_STATUS_SUCCESS)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string (status));
      return FALSE;
    }
  return !g_cancellable_set_error_if_cancelled (cancellable, error)
         && g_output_stream_close (buffered, cancellable, error);
}

static void
draw_booklet (const Canvas *self, cairo_t *cr)
{
  for (int page = 0; page < bt_booklet_get_n_pages (self->booklet); page++)
    {
      double width, height;

      if (self->write_error != NULL || g_cancellable_is_cancelled (self->cancellable))
        return;
      if (self->format == BT_EXPORT_PDF)
        {
          bt_booklet_draw_page (self->booklet, page, cr, self->width, self->height);
          cairo_show_page (cr);
        }
      else
        {
          bt_booklet_draw_trimmed (self->booklet, page, cr);
          bt_booklet_measure_trimmed (self->booklet, page, &width, &height);
          cairo_translate (cr, 0, height);
        }
      if (self->pages_done != NULL)
        g_atomic_int_inc (self->pages_done);
    }
}

static void
measure_picture (Canvas *self)
{
  for (int page = 0; page < bt_booklet_get_n_pages (self->booklet); page++)
    {
      double width, height;

      bt_booklet_measure_trimmed (self->booklet, page, &width, &height);
      self->width = MAX (self->width, width);
      self->height += height;
    }
}

gboolean
bt_export_booklet (const BtBooklet *booklet, GFile *file, BtExportFormat format, int *pages_done,
                   GCancellable *cancellable, GError **error)
{
  Canvas canvas = { format, .draw = draw_booklet, .booklet = booklet, .pages_done = pages_done };

  g_return_val_if_fail (bt_booklet_get_n_pages (booklet) > 0, FALSE);

  if (!bt_export_check_pages (format, bt_booklet_get_n_pages (booklet), error))
    return FALSE;
  if (format == BT_EXPORT_PDF)
    bt_export_get_paper_size (&canvas.width, &canvas.height);
  else
    measure_picture (&canvas);
  return bt_save (file, save_cb, &canvas, cancellable, error);
}

static void
draw_scene (const Canvas *self, cairo_t *cr)
{
  bt_render_coordinates (cr, self->scene->geometry, SCENE_MARGIN, SCENE_MARGIN, SCENE_SIDE);
  bt_render_scene (cr, self->scene, SCENE_MARGIN, SCENE_MARGIN, SCENE_SIDE);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_move_to (cr, SCENE_MARGIN, SENTENCE_TOP);
  pango_cairo_show_layout (cr, self->text);
}

gboolean
bt_export_scene (const BtScene *scene, const char *sentence, GFile *file, BtExportFormat format,
                 GCancellable *cancellable, GError **error)
{
  g_autoptr (PangoLayout) text = bt_render_create_layout (sentence, BT_FACE_REGULAR, SENTENCE_SIZE);
  Canvas canvas = { format, .draw = draw_scene, .scene = scene, .text = text };

  pango_layout_set_width (text, pango_units_from_double (SCENE_SIDE));
  pango_layout_set_wrap (text, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_spacing (text, pango_units_from_double (SENTENCE_SIZE / 4));
  canvas.width = SCENE_SIDE + 2 * SCENE_MARGIN;
  canvas.height = SENTENCE_TOP + bt_render_get_layout_height (text) + SCENE_MARGIN * 0.7;
  return bt_save (file, save_cb, &canvas, cancellable, error);
}
