/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/bt-test.h"

#define EMPTY_4X4 "................"

static void
test_counts (void)
{
  g_autofree char *out = NULL;

  g_assert_cmpint (bt_test_run_cli (CLASSIC "\n" MISTYPED "\n" EMPTY_4X4 "\n"
                                            "11..............\n" SPARSE "\n",
                                    &out, NULL, "count", NULL),
                   ==, 0);
  g_assert_cmpstr (out, ==, "1\n0\n288\n0\n1000000\n");
}

static void
test_limit (void)
{
  static const char *const wrong[] = { "0", "-1", "many", "18446744073709551616" };
  g_autofree char *out = NULL;

  g_assert_cmpint (
      bt_test_run_cli (NULL, &out, NULL, "count", "--limit", "5", EMPTY_4X4, CLASSIC, SPARSE, NULL),
      ==, 0);
  g_assert_cmpstr (out, ==, "5\n1\n5\n");

  for (gsize i = 0; i < G_N_ELEMENTS (wrong); i++)
    {
      g_autofree char *err = NULL;

      g_assert_cmpint (
          bt_test_run_cli (NULL, NULL, &err, "count", "--limit", wrong[i], CLASSIC, NULL), ==, 2);
      g_assert_nonnull (strstr (err, "--limit"));
    }
}

static void
test_public_counts (void)
{
  g_auto (GStrv) lines = bt_test_data_lines ("puzzles/counts.txt");
  g_autoptr (GString) input = g_string_new (NULL);
  g_autoptr (GString) expected = g_string_new (NULL);
  g_autofree char *out = NULL;

  if (lines == NULL)
    return;
  for (char **line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, ":", -1);

      g_string_append_printf (input, "%s\n", fields[0]);
      g_string_append_printf (expected, "%s\n", fields[1]);
    }
  g_assert_cmpint (bt_test_run_cli (input->str, &out, NULL, "count", NULL), ==, 0);
  g_assert_cmpstr (out, ==, expected->str);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/count/counts", test_counts);
  g_test_add_func ("/count/limit", test_limit);
  g_test_add_func ("/count/public-counts", test_public_counts);
  return g_test_run ();
}
