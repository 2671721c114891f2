/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How fast puzzles are rated and explained, in CPU time on one core. */

#include <time.h>

#include "logic/bt-logic.h"
#include "support/bt-test.h"

typedef struct
{
  const char *file;
  guint max_count;
  gboolean explain;
} Case;

static const Case cases[] = {
  { "rated.txt", G_MAXUINT, FALSE }, { "easy.txt", G_MAXUINT, FALSE },
  { "top1465.txt", 200, FALSE },     { "hardest.txt", 200, FALSE },
  { "rated.txt", G_MAXUINT, TRUE },  { "hardest.txt", 20, TRUE },
  { "16x16.txt", G_MAXUINT, TRUE },  { "25x25.txt", 5, TRUE },
};

static double
get_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static void
measure (gconstpointer data)
{
  const Case *self = data;
  g_autofree char *name = g_build_filename ("puzzles", self->file, NULL);
  g_auto (GStrv) lines = bt_test_data_lines (name);
  double total = 0;
  double slowest = 0;
  guint count;

  if (lines == NULL)
    return;
  for (count = 0; count < self->max_count && lines[count] != NULL; count++)
    {
      BtGrid puzzle = bt_test_grid (g_strdelimit (lines[count], " ", '\0'));
      double start = get_seconds ();
      double seconds;

      if (self->explain)
        bt_walkthrough_unref (bt_logic_solve (&puzzle, NULL));
      else
        bt_rate (&puzzle, BT_NO_CEILING, NULL);
      seconds = get_seconds () - start;
      total += seconds;
      slowest = MAX (slowest, seconds);
    }
  g_test_message ("%u puzzles, %.1f a second, the slowest in %.1f ms", count, count / total,
                  1000 * slowest);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path =
          g_strdup_printf ("/%s/%s", cases[i].explain ? "explain" : "rate", cases[i].file);

      g_test_add_data_func (path, &cases[i], measure);
    }
  return g_test_run ();
}
