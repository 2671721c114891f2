/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How long it takes from the bytes of a file to a reading, in CPU time on one core. */

#include <time.h>

#include "support/bt-test.h"
#include "vision/bt-test-picture.h"
#include "vision/bt-vision.h"

#define N_RUNS 5

typedef struct
{
  const char *name;
  const char *type;
  gboolean has_grid;
  BtTestShot shot;
} Case;

#define PHOTO .angle = 8, .busy = TRUE, .tilt = 0.1, .shadow = 0.3, .noise = 6

static const Case cases[] = {
  { "photo-1mp", "jpeg", TRUE, { 1152, 864, 620, PHOTO } },
  { "photo-12mp", "jpeg", TRUE, { 4000, 3000, 2100, PHOTO } },
  { "photo-12mp-png", "png", TRUE, { 4000, 3000, 2100, PHOTO } },
  { "screen-4k-small-grid", "png", TRUE, { 3840, 2160, 300, 900, 300, .busy = TRUE } },
  { "no-grid-1mp", "jpeg", FALSE, { 1152, 864, 400, PHOTO } },
  { "no-grid-12mp", "jpeg", FALSE, { 4000, 3000, 1400, PHOTO } },
};

static void
measure (gconstpointer data)
{
  const Case *self = data;
  BtGrid grid = bt_test_grid (CLASSIC);
  g_autoptr (GdkPixbuf) pixbuf = self->has_grid
                                     ? bt_test_picture_draw (&grid, &bt_test_styles[1], &self->shot)
                                     : bt_test_picture_draw_table (0, NULL, &self->shot);
  g_autoptr (GBytes) encoded = bt_test_picture_encode (pixbuf, self->type);
  clock_t start = clock ();

  for (int run = 0; run < N_RUNS; run++)
    {
      g_autoptr (BtReading) reading = bt_vision_read (encoded, NULL, NULL, NULL);

      g_assert_true (self->has_grid ? reading != NULL && bt_grid_equal (&reading->grid, &grid)
                                    : reading == NULL);
    }
  g_test_message ("%s: %.0f ms", self->name,
                  1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC / N_RUNS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/speed/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], measure);
    }
  return g_test_run ();
}
