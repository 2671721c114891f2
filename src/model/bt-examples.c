/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/bt-examples.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *label;
  const char *line;
} examples[] = {
  { "classic", N_ ("Classic"),
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79" },
  { "slow", N_ ("Slow to Backtrack"),
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9" },
};

BtPuzzle *
bt_examples_create_puzzle (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      BtGrid clues;

      if (g_str_equal (name, examples[i].name) && bt_grid_init_from_line (&clues, examples[i].line))
        return bt_puzzle_new_from_grid (&clues);
    }
  return NULL;
}

GMenuModel *
bt_examples_create_menu (const char *action)
{
  GMenu *menu = g_menu_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autofree char *detailed = g_strconcat (action, "::", examples[i].name, NULL);

      g_menu_append (menu, _ (examples[i].label), detailed);
    }
  return G_MENU_MODEL (menu);
}
