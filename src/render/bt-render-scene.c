/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/bt-render-scene.h"

#include <math.h>

#include "render/bt-render-text.h"

#define BLACK 0x000000
#define WHITE 0xffffff
#define GREY 0x55555a
#define BLUE 0x1a5fb4
#define GREEN 0x1b7348
#define RED 0xc01c28
#define ORANGE 0xc64600
#define PALE_BLUE 0xe6eef9
#define PALE_YELLOW 0xfbe9a7
#define PALE_RED 0xfbdedd

/* The height of digits and capitals in a sans-serif font, in ems. */
#define CAP_HEIGHT 0.72

typedef enum
{
  STYLE_CLUE = BT_INK_CLUE,
  STYLE_ENTRY = BT_INK_ENTRY,
  STYLE_SOLVER = BT_INK_SOLVER,
  STYLE_MARK,
  STYLE_KEY_MARK,
  N_STYLES
} Style;

static const struct
{
  BtFace face;
  guint32 color;
} styles[N_STYLES] = {
  [STYLE_CLUE] = { BT_FACE_BOLD, BLACK },     [STYLE_ENTRY] = { BT_FACE_REGULAR, BLUE },
  [STYLE_SOLVER] = { BT_FACE_ITALIC, GREEN }, [STYLE_MARK] = { BT_FACE_REGULAR, GREY },
  [STYLE_KEY_MARK] = { BT_FACE_BOLD, WHITE },
};

typedef struct
{
  double x;
  double y;
} Point;

typedef struct
{
  cairo_t *cr;
  const BtScene *scene;
  Point origin;
  double cell_side;
  double mark_side;
  double stroke; /* the width of rings, slashes and arrows */
  int mark_columns;
  int mark_rows;
  PangoLayout *symbols[N_STYLES][BT_MAX_SIZE + 1]; /* laid out on first use */
} Painter;

static Point
get_center (const Painter *self, int cell)
{
  const BtGeometry *geometry = self->scene->geometry;

  return (Point){ self->origin.x + (bt_geometry_column (geometry, cell) + 0.5) * self->cell_side,
                  self->origin.y + (bt_geometry_row (geometry, cell) + 0.5) * self->cell_side };
}

static Point
get_mark_center (const Painter *self, int cell, int digit)
{
  Point center = get_center (self, cell);
  int column = (digit - 1) % self->mark_columns;
  int row = (digit - 1) / self->mark_columns;

  return (Point){ center.x + (column - (self->mark_columns - 1) / 2.0) * self->mark_side,
                  center.y + (row - (self->mark_rows - 1) / 2.0) * self->mark_side };
}

static void
trace_square (cairo_t *cr, Point center, double side)
{
  cairo_rectangle (cr, center.x - side / 2, center.y - side / 2, side, side);
}

static void
trace_circle (cairo_t *cr, Point center, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, center.x, center.y, radius, 0, 2 * G_PI);
}

static void
trace_line_through (cairo_t *cr, Point center, double dx, double dy)
{
  cairo_move_to (cr, center.x - dx, center.y - dy);
  cairo_line_to (cr, center.x + dx, center.y + dy);
}

static void
stroke (cairo_t *cr, guint32 color, double width, gboolean dashed)
{
  const double dashes[] = { 3 * width, 2 * width };

  bt_render_set_color (cr, color, 1);
  cairo_set_line_width (cr, width);
  cairo_set_dash (cr, dashes, dashed ? G_N_ELEMENTS (dashes) : 0, 0);
  cairo_stroke (cr);
}

static void
fill (cairo_t *cr, guint32 color, double alpha)
{
  bt_render_set_color (cr, color, alpha);
  cairo_fill (cr);
}

static void
draw_symbol (Painter *self, int digit, Style style, guint32 color, Point center)
{
  const BtScene *scene = self->scene;
  gboolean wide = strlen (bt_notation_get_symbol (scene->notation, scene->geometry->size)) > 1;
  double room = style >= STYLE_MARK ? self->mark_side * 0.8 : self->cell_side * 0.6;
  double size = wide ? room * 0.8 : room;
  PangoLayout **layout = &self->symbols[style][digit];

  if (*layout == NULL)
    *layout = bt_render_create_layout (bt_notation_get_symbol (scene->notation, digit),
                                       styles[style].face, size);
  bt_render_set_color (self->cr, color, 1);
  bt_render_show_layout (self->cr, *layout, center.x - bt_render_get_layout_width (*layout) / 2,
                         center.y + size * CAP_HEIGHT / 2);
}

static void
draw_background (Painter *self, int cell)
{
  static const struct
  {
    BtCellFlags flags;
    guint32 color;
  } tints[] = {
    { BT_CELL_CLASH | BT_CELL_WRONG | BT_CELL_BLOCKER, PALE_RED },
    { BT_CELL_PATTERN | BT_CELL_SUSPECT, PALE_YELLOW },
    { BT_CELL_SHADED, PALE_BLUE },
  };
  const BtSceneCell *shown = &self->scene->cells[cell];

  for (gsize i = 0; i < G_N_ELEMENTS (tints); i++)
    {
      if (shown->flags & tints[i].flags)
        {
          trace_square (self->cr, get_center (self, cell), self->cell_side);
          fill (self->cr, tints[i].color, 1);
          return;
        }
    }
  if (shown->heat != 0)
    {
      trace_square (self->cr, get_center (self, cell), self->cell_side);
      fill (self->cr, ORANGE, 0.4 * shown->heat / G_MAXUINT8);
    }
}

static void
draw_lines (Painter *self)
{
  const BtGeometry *geometry = self->scene->geometry;
  double half = self->cell_side * geometry->size / 2;
  Point middle = { self->origin.x + half, self->origin.y + half };
  double thin = CLAMP (self->cell_side * 0.014, 0.3, 0.6);
  double thick = CLAMP (self->cell_side * 0.065, 1.3, 2.4);

  for (int bold = FALSE; bold <= TRUE; bold++)
    {
      for (int i = 1; i < geometry->size; i++)
        {
          double offset = i * self->cell_side - half;

          if ((i % geometry->box_width == 0) == bold)
            trace_line_through (self->cr, (Point){ middle.x + offset, middle.y }, 0, half);
          if ((i % geometry->box_height == 0) == bold)
            trace_line_through (self->cr, (Point){ middle.x, middle.y + offset }, half, 0);
        }
      stroke (self->cr, bold ? BLACK : GREY, bold ? thick : thin, FALSE);
    }
  trace_square (self->cr, middle, 2 * half);
  stroke (self->cr, BLACK, thick * 1.2, FALSE);
}

static void
draw_frame (Painter *self, int cell)
{
  BtCellFlags flags = self->scene->cells[cell].flags;

  if (!(flags & (BT_CELL_CURRENT | BT_CELL_SUSPECT | BT_CELL_PATTERN)))
    return;
  trace_square (self->cr, get_center (self, cell), self->cell_side * 0.92);
  if (flags & BT_CELL_CURRENT)
    stroke (self->cr, BLUE, 2 * self->stroke, FALSE);
  else if (flags & BT_CELL_SUSPECT)
    stroke (self->cr, ORANGE, 1.5 * self->stroke, TRUE);
  else
    stroke (self->cr, ORANGE, 0.7 * self->stroke, FALSE);
}

static void
draw_digit (Painter *self, int cell)
{
  const BtSceneCell *shown = &self->scene->cells[cell];
  gboolean ringed = (shown->flags & (BT_CELL_CLASH | BT_CELL_BLOCKER)) != 0;
  gboolean slashed = (shown->flags & (BT_CELL_REJECTED | BT_CELL_WRONG)) != 0;
  Style style = shown->digit != 0 ? shown->ink : STYLE_SOLVER;
  guint32 color = shown->flags & BT_CELL_UNDONE ? GREY : styles[style].color;
  Point center = get_center (self, cell);
  double reach = self->cell_side * 0.3;

  draw_symbol (self, shown->digit != 0 ? shown->digit : shown->ghost, style,
               ringed || slashed ? RED : color, center);
  if (ringed)
    trace_circle (self->cr, center, self->cell_side * 0.4);
  if (slashed)
    trace_line_through (self->cr, center, reach, -reach);
  if (shown->flags & BT_CELL_UNDONE)
    trace_line_through (self->cr, center, reach, 0);
  stroke (self->cr, ringed || slashed ? RED : GREY, self->stroke, FALSE);
}

static void
draw_mark (Painter *self, int cell, int digit)
{
  const BtSceneCell *shown = &self->scene->cells[cell];
  Point center = get_mark_center (self, cell, digit);
  double radius = self->mark_side / 2;

  if (shown->struck_marks & BT_DIGIT (digit))
    {
      trace_circle (self->cr, center, radius);
      fill (self->cr, PALE_RED, 1);
      draw_symbol (self, digit, STYLE_MARK, RED, center);
      trace_line_through (self->cr, center, radius * 0.8, -radius * 0.8);
      stroke (self->cr, RED, 0.7 * self->stroke, FALSE);
    }
  else if (shown->key_marks & BT_DIGIT (digit))
    {
      trace_circle (self->cr, center, radius);
      fill (self->cr, GREEN, 1);
      draw_symbol (self, digit, STYLE_KEY_MARK, styles[STYLE_KEY_MARK].color, center);
    }
  else if (shown->off_marks & BT_DIGIT (digit))
    {
      trace_circle (self->cr, center, radius * 0.95);
      stroke (self->cr, BLUE, 0.6 * self->stroke, FALSE);
      draw_symbol (self, digit, STYLE_MARK, BLUE, center);
    }
  else
    {
      draw_symbol (self, digit, STYLE_MARK, styles[STYLE_MARK].color, center);
    }
}

static Point
move_towards (Point from, Point to, double distance)
{
  double share = distance / hypot (to.x - from.x, to.y - from.y);

  return (Point){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

/* Arrows bow to one side, so that one along a row misses the marks between its ends, and one
 * between neighbouring marks has room for its head. */
static void
draw_link (Painter *self, const BtSceneLink *link)
{
  Point from = get_mark_center (self, link->from_cell, link->from_digit);
  Point to = get_mark_center (self, link->to_cell, link->to_digit);
  double length = hypot (to.x - from.x, to.y - from.y);
  double head = self->mark_side * 0.4;
  Point control, start, tip, base, wing;
  double bow;

  if (link->from_cell == link->to_cell && link->from_digit == link->to_digit)
    return;

  bow = self->mark_side * 1.1 / length;
  control = (Point){ (from.x + to.x) / 2 + (to.y - from.y) * bow,
                     (from.y + to.y) / 2 - (to.x - from.x) * bow };
  start = move_towards (from, control, self->mark_side / 2);
  tip = move_towards (to, control, self->mark_side / 2);
  base = move_towards (tip, control, head);
  wing = (Point){ (tip.y - base.y) * 0.45, (base.x - tip.x) * 0.45 };

  cairo_move_to (self->cr, start.x, start.y);
  cairo_curve_to (self->cr, (start.x + 2 * control.x) / 3, (start.y + 2 * control.y) / 3,
                  (base.x + 2 * control.x) / 3, (base.y + 2 * control.y) / 3, base.x, base.y);
  stroke (self->cr, BLUE, 0.8 * self->stroke, !link->strong);
  trace_line_through (self->cr, base, wing.x, wing.y);
  cairo_line_to (self->cr, tip.x, tip.y);
  fill (self->cr, BLUE, 1);
}

void
bt_render_scene (cairo_t *cr, const BtScene *scene, double x, double y, double side)
{
  const BtGeometry *geometry = scene->geometry;
  Painter painter = { cr, scene, { x, y }, side / geometry->size };

  painter.mark_columns = (int) ceil (sqrt (geometry->size));
  painter.mark_rows = (geometry->size + painter.mark_columns - 1) / painter.mark_columns;
  painter.mark_side = painter.cell_side * 0.87 / painter.mark_columns;
  painter.stroke = painter.cell_side * 0.025;

  cairo_save (cr);
  for (int cell = 0; cell < geometry->n_cells; cell++)
    draw_background (&painter, cell);
  draw_lines (&painter);
  for (int cell = 0; cell < geometry->n_cells; cell++)
    draw_frame (&painter, cell);
  for (guint i = 0; i < scene->links->len; i++)
    draw_link (&painter, &g_array_index (scene->links, BtSceneLink, i));
  for (int cell = 0; cell < geometry->n_cells; cell++)
    {
      if (scene->cells[cell].digit != 0 || scene->cells[cell].ghost != 0)
        {
          draw_digit (&painter, cell);
          continue;
        }
      BT_FOR_EACH_DIGIT (digit, scene->cells[cell].marks)
        draw_mark (&painter, cell, digit);
    }
  cairo_restore (cr);

  for (int style = 0; style < N_STYLES; style++)
    for (int digit = 1; digit <= geometry->size; digit++)
      g_clear_object (&painter.symbols[style][digit]);
}

void
bt_render_coordinates (cairo_t *cr, const BtGeometry *geometry, double x, double y, double side)
{
  double cell_side = side / geometry->size;
  double size = MIN (cell_side * 0.42, 11);

  bt_render_set_color (cr, GREY, 1);
  for (int i = 0; i < geometry->size; i++)
    {
      const char *number = bt_notation_get_symbol (BT_NOTATION_NUMBERS, i + 1);
      g_autoptr (PangoLayout) layout = bt_render_create_layout (number, BT_FACE_REGULAR, size);
      double width = bt_render_get_layout_width (layout);
      double middle = (i + 0.5) * cell_side;

      bt_render_show_layout (cr, layout, x + middle - width / 2, y - size * 0.7);
      bt_render_show_layout (cr, layout, x - width - size * 0.7,
                             y + middle + size * CAP_HEIGHT / 2);
    }
}
