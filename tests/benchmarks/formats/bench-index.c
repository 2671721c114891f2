/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Opens a list of the given number of lines as the window does, and as the command line does. */

#include <stdlib.h>
#include <time.h>

#include "benchmarks/bt-measure.h"
#include "formats/bt-index.h"
#include "support/bt-test.h"

#define SLICE 10000
#define N_LOOKUPS 10000

static double
get_cpu_ms (void)
{
  return (double) clock () * 1000 / CLOCKS_PER_SEC;
}

static GFile *
write_list (guint n_lines)
{
  g_autoptr (GFileIOStream) stream = NULL;
  GFile *file = g_file_new_tmp ("backtrail-XXXXXX.txt", &stream, NULL);
  g_autoptr (GOutputStream) out =
      g_buffered_output_stream_new (g_io_stream_get_output_stream (G_IO_STREAM (stream)));

  for (guint i = 0; i < n_lines; i++)
    g_assert_true (g_output_stream_write_all (out, i % 2 == 0 ? CLASSIC "\n" : SLOW "\n",
                                              BT_PLAIN_LINE_LENGTH + 1, NULL, NULL, NULL));
  g_assert_true (g_output_stream_close (out, NULL, NULL));
  return file;
}

static void
time_index (GFile *file, guint n_lines)
{
  g_autoptr (BtIndex) index = bt_index_new_for_file (file);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint64 peak = bt_get_peak_memory ("self");
  double start = get_cpu_ms ();

  g_assert_true (bt_index_read (index, 2, NULL, NULL));
  bt_item_free (bt_index_get_item (index, 0));
  g_print ("first puzzle: %.1f ms\n", get_cpu_ms () - start);

  while (!bt_index_is_complete (index))
    g_assert_true (bt_index_read (index, SLICE, NULL, NULL));
  g_assert_cmpuint (bt_index_get_n_items (index), ==, n_lines);
  g_print ("whole index: %.0f ms, %" G_GUINT64_FORMAT " KiB\n", get_cpu_ms () - start,
           bt_get_peak_memory ("self") - peak);

  start = get_cpu_ms ();
  for (int i = 0; i < N_LOOKUPS; i++)
    bt_item_free (bt_index_get_item (index, g_rand_int_range (rand, 0, (int) n_lines)));
  g_print ("random item: %.1f us\n", (get_cpu_ms () - start) * 1000 / N_LOOKUPS);
}

static void
time_plain_lines (GFile *file, guint n_lines)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  g_autoptr (BtReader) reader = bt_reader_new (G_INPUT_STREAM (stream), NULL);
  double start = get_cpu_ms ();
  BtPlainLines lines;
  gsize count = 0;

  for (BtItem *item; (item = bt_reader_next (reader, NULL)) != NULL; bt_item_free (item))
    count += 1 + (bt_reader_take_plain_lines (reader, G_MAXSIZE, &lines) ? lines.count : 0);
  g_assert_cmpuint (count, ==, n_lines);
  g_print ("plain lines: %.1f million a second\n", n_lines / (get_cpu_ms () - start) / 1000);
}

int
main (int argc, char **argv)
{
  guint n_lines = argc > 1 ? (guint) g_ascii_strtoull (argv[1], NULL, 10) : 1000000;
  g_autoptr (GFile) file = write_list (n_lines);

  g_print ("%u lines, in CPU time\n", n_lines);
  time_index (file, n_lines);
  time_plain_lines (file, n_lines);
  g_file_delete (file, NULL, NULL);
  return EXIT_SUCCESS;
}
