/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "formats/bt-index.h"
#include "formats/bt-test-formats.h"

/* Enough for most of them to go to the spool file. */
#define N_LINES 60000
#define BAD_EVERY 1000

static void
check_item (BtIndex *index, guint position)
{
  g_autoptr (BtItem) item = bt_index_get_item (index, position);

  g_assert_cmpuint (item->line, ==, position + 1);
  if (position % BAD_EVERY == 0)
    g_assert_error (item->error, BT_FORMAT_ERROR, BT_FORMAT_ERROR_INVALID);
  else
    bt_test_assert_grid (&item->puzzle->clues, position % 3 == 0 ? SLOW : CLASSIC);
}

static gpointer
browse (gpointer index)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < 3000; i++)
    check_item (index, g_rand_int_range (rand, 0, (int) bt_index_get_n_items (index)));
  return NULL;
}

static void
test_collection (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_cache_dir (), "list", NULL);
  g_autoptr (BtIndex) index = bt_index_new_for_file (file);
  GThread *browser;

  for (int i = 0; i < N_LINES; i++)
    g_string_append (text, i % BAD_EVERY == 0 ? SLOW ".\n" : i % 3 == 0 ? SLOW "\n" : CLASSIC "\n");

  g_assert_true (g_file_set_contents_full (g_file_peek_path (file), text->str, -1, 0, 0600, NULL));

  g_assert_true (bt_index_read (index, 2, NULL, NULL));
  g_assert_cmpuint (bt_index_get_n_items (index), ==, 2);
  g_assert_cmpuint (bt_index_get_first_puzzle (index), ==, 1);
  g_assert_nonnull (bt_index_get_etag (index));

  browser = g_thread_new ("browser", browse, index);
  while (!bt_index_is_complete (index))
    g_assert_true (bt_index_read (index, 5000, NULL, NULL));
  g_thread_join (browser);

  g_assert_true (g_file_delete (file, NULL, NULL));
  g_assert_cmpuint (bt_index_get_n_items (index), ==, N_LINES);
  g_assert_cmpuint (bt_index_get_n_errors (index), ==, N_LINES / BAD_EVERY);
  g_assert_true (bt_index_has_extras (index));
  browse (index);
  check_item (index, N_LINES - 1);
}

static void
test_single (void)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (CLASSIC, strlen (CLASSIC));
  g_autoptr (BtIndex) index = bt_index_new_for_bytes (bytes);

  g_assert_true (bt_index_read (index, 2, NULL, NULL));
  g_assert_true (bt_index_is_complete (index));
  g_assert_false (bt_index_has_extras (index));
  g_assert_true (bt_index_get_format (index) == &bt_formats[BT_FORMAT_LINE]);
}

static void
test_missing (void)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_cache_dir (), "absent", NULL);
  g_autoptr (BtIndex) index = bt_index_new_for_file (file);
  g_autoptr (GError) error = NULL;

  g_assert_false (bt_index_read (index, 2, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_assert_true (bt_index_is_complete (index));
}

int
main (int argc, char **argv)
{
  g_autofree char *cache = g_dir_make_tmp ("backtrail-XXXXXX", NULL);
  int status;

  g_setenv ("XDG_CACHE_HOME", cache, TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/index/collection", test_collection);
  g_test_add_func ("/index/single", test_single);
  g_test_add_func ("/index/missing", test_missing);
  status = g_test_run ();

  /* The spool file left nothing behind. */
  g_assert_cmpint (g_rmdir (cache), ==, 0);
  return status;
}
