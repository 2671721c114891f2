/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "methods/bt-chart.h"

/* A saw whose teeth are 1000 steps long, with one spike that merging must not lose. */
static void
test_merging (void)
{
  g_autofree BtChart *chart = g_new (BtChart, 1);
  BtRange range;

  bt_chart_init (chart);
  for (guint64 step = 1; step <= 10000; step++)
    {
      guint16 value = step == 777 ? 5000 : step % 1000;

      bt_chart_add (chart, step, (BtRange){ value, value });
    }

  g_assert_cmpuint (chart->bucket_size, ==, 8);
  g_assert_cmpint (chart->n_buckets, ==, 1250);
  g_assert_cmpint (chart->highest, ==, 5000);
  range = bt_chart_get_range (chart, 777, 777);
  g_assert_cmpint (range.low, ==, 778);
  g_assert_cmpint (range.high, ==, 5000);
  range = bt_chart_get_range (chart, 9001, 9400);
  g_assert_cmpint (range.low, ==, 1);
  g_assert_cmpint (range.high, ==, 400);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chart/merging", test_merging);
  return g_test_run ();
}
