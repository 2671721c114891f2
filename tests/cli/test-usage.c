/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/bt-test.h"

static void
assert_wrong_usage (const char *command, const char *argument, const char *cause)
{
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;

  g_assert_cmpint (bt_test_run_cli (NULL, &out, &err, command, argument, NULL), ==, 2);
  g_assert_cmpstr (out, ==, "");
  g_assert_nonnull (strstr (err, cause));
}

static void
test_wrong_usage (void)
{
  assert_wrong_usage (NULL, NULL, "Usage:");
  assert_wrong_usage ("frobnicate", NULL, "frobnicate");
  assert_wrong_usage ("solve", "--fast", "--fast");
  assert_wrong_usage ("solve", "--threads", "--threads");
  assert_wrong_usage ("generate", "extra", "extra");
}

static void
test_help_and_version (void)
{
  g_autofree char *help = NULL;
  g_autofree char *version = NULL;

  g_assert_cmpint (bt_test_run_cli (NULL, &help, NULL, "--help", NULL), ==, 0);
  g_assert_nonnull (strstr (help, "  solve "));
  g_assert_cmpint (bt_test_run_cli (NULL, &version, NULL, "--version", NULL), ==, 0);
  g_assert_true (g_str_has_prefix (version, "backtrail-cli "));
}

static void
test_puzzle_that_looks_like_an_option (void)
{
  g_autofree char *dashes = g_strdelimit (g_strdup (SLOW), ".", '-');
  g_autofree char *out = NULL;

  g_assert_cmpint (bt_test_run_cli (NULL, &out, NULL, "count", dashes, NULL), ==, 0);
  g_assert_cmpstr (out, ==, "1\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/usage/wrong", test_wrong_usage);
  g_test_add_func ("/usage/help-and-version", test_help_and_version);
  g_test_add_func ("/usage/puzzle-that-looks-like-an-option",
                   test_puzzle_that_looks_like_an_option);
  return g_test_run ();
}
