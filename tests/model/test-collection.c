/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/bt-test-model.h"

static BtCollectionItem *
fill_in (BtCollection *collection, guint position)
{
  BtCollectionItem *item = g_list_model_get_item (G_LIST_MODEL (collection), position);

  bt_collection_set_wanted (collection, item, TRUE);
  bt_test_wait_until (item->stage == BT_STAGE_DONE);
  bt_collection_set_wanted (collection, item, FALSE);
  return item;
}

static void
test_only_wanted_items_are_judged (void)
{
  g_autoptr (GFile) file =
      bt_test_file ("list.txt", CLASSIC "\n" CLASSIC "1\n" MISTYPED "\n" SLOW "\n");
  g_autoptr (BtLoaded) loaded = bt_test_load (file, NULL);
  BtCollection *collection = loaded->origin->collection;
  g_autoptr (BtCollectionItem) first = NULL;
  g_autoptr (BtCollectionItem) bad = NULL;
  g_autoptr (BtCollectionItem) mistyped = NULL;
  g_autoptr (BtCollectionItem) unseen = NULL;

  bt_test_assert_grid (&loaded->puzzle->clues, CLASSIC);
  bt_test_wait_until (!bt_collection_is_reading (collection));
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (collection)), ==, 4);

  unseen = g_list_model_get_item (G_LIST_MODEL (collection), 3);
  first = fill_in (collection, 0);
  bad = fill_in (collection, 1);
  mistyped = fill_in (collection, 2);
  g_assert_cmpint (first->rating.tenths, ==, 12);
  g_assert_null (bad->content->puzzle);
  g_assert_cmpuint (bad->content->line, ==, 2);
  g_assert_cmpint (mistyped->verdict, ==, BT_VERDICT_NONE);
  g_assert_cmpint (unseen->stage, ==, BT_STAGE_UNREAD);
}

static void
test_bad_first_lines (void)
{
  g_autoptr (GFile) file = bt_test_file ("list.txt", SLOW "1\n" SLOW "2\n" SLOW "3\n" CLASSIC "\n");
  g_autoptr (BtLoaded) loaded = bt_test_load (file, NULL);

  bt_test_assert_grid (&loaded->puzzle->clues, CLASSIC);
  g_assert_cmpuint (loaded->origin->position, ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/collection/only-wanted-items-are-judged", test_only_wanted_items_are_judged);
  g_test_add_func ("/collection/bad-first-lines", test_bad_first_lines);
  return g_test_run ();
}
