/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/bt-test.h"

BtGrid
bt_test_grid (const char *line)
{
  BtGrid grid;

  g_assert_true (bt_grid_init_from_line (&grid, line));
  return grid;
}

void
bt_test_assert_grid (const BtGrid *grid, const char *line)
{
  g_autofree char *actual = bt_grid_to_line (grid);

  g_assert_cmpstr (actual, ==, line);
}

char *
bt_test_data_path (const char *name)
{
  const char *folder = g_getenv ("BACKTRAIL_TEST_DATA");
  g_autofree char *path = folder != NULL ? g_build_filename (folder, name, NULL) : NULL;

  if (path != NULL && g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&path);
  g_test_skip_printf ("The public test data has no %s here", name);
  return NULL;
}

GStrv
bt_test_data_lines (const char *name)
{
  g_autofree char *path = bt_test_data_path (name);
  g_autofree char *text = NULL;
  g_autoptr (GStrvBuilder) lines = NULL;
  char *rest = NULL;

  if (path == NULL)
    return NULL;
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  lines = g_strv_builder_new ();
  for (char *line = strtok_r (text, "\r\n", &rest); line; line = strtok_r (NULL, "\r\n", &rest))
    g_strv_builder_add (lines, line);
  return g_strv_builder_end (lines);
}

int
bt_test_run_cli (const char *input, char **out, char **err, ...)
{
  g_autoptr (GPtrArray) argv = g_ptr_array_new ();
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *out_text = NULL;
  g_autofree char *err_text = NULL;
  va_list arguments;
  char *argument;

  /* The shell takes any input that the command leaves, or writing it would race with the exit. */
  g_ptr_array_add (argv, (gpointer) "sh");
  g_ptr_array_add (argv, (gpointer) "-c");
  g_ptr_array_add (argv, (gpointer) "\"$0\" \"$@\"; status=$?; cat >/dev/null; exit $status");
  g_ptr_array_add (argv, (gpointer) g_getenv ("BACKTRAIL_CLI"));
  va_start (arguments, err);
  do
    {
      argument = va_arg (arguments, char *);
      g_ptr_array_add (argv, argument);
    }
  while (argument != NULL);
  va_end (arguments);

  process = g_subprocess_newv ((const char *const *) argv->pdata,
                               G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE
                                   | G_SUBPROCESS_FLAGS_STDERR_PIPE,
                               &error);
  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (process, input != NULL ? input : "", NULL, &out_text, &err_text,
                                 &error);
  g_assert_no_error (error);
  g_assert_cmpint (g_subprocess_get_exit_status (process), <, 128); /* no signal */
  g_assert_null (strstr (err_text, "Sanitizer"));

  if (out != NULL)
    *out = g_steal_pointer (&out_text);
  if (err != NULL)
    *err = g_steal_pointer (&err_text);
  return g_subprocess_get_exit_status (process);
}
