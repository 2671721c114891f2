/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Donald Knuth's Algorithm X with dancing links.
 *
 * Sudoku is an exact cover problem. Its constraints are that each cell has a digit, and that each
 * house has each digit. An option, a digit in a cell, meets four of them, and a solution is a set
 * of options that meets every constraint exactly once.
 *
 * Each constraint heads a circular list of the options that could still meet it, and each option
 * is a ring of four nodes, one in each of its lists. Covering a constraint unlinks its options from
 * all their other lists. An unlinked node keeps its own links, so doing the same backwards puts it
 * where it was: backtracking copies nothing. */

#include <glib/gi18n.h>

#include "search/bt-search-private.h"

#define NODES_PER_OPTION (1 + BT_N_HOUSE_KINDS)

typedef struct Node Node;
struct Node
{
  Node *left, *right; /* the option's other nodes; in a head, the other constraints */
  Node *up, *down;    /* the constraint's other options */
  Node *head;
  int n_options;   /* in a head */
  BtChoice choice; /* in a head */
  int option;      /* elsewhere: its number within the head's choice */
};

static void
cover (Node *head)
{
  head->left->right = head->right;
  head->right->left = head->left;
  for (Node *option = head->down; option != head; option = option->down)
    for (Node *node = option->right; node != option; node = node->right)
      {
        node->up->down = node->down;
        node->down->up = node->up;
        node->head->n_options--;
      }
}

static void
uncover (Node *head)
{
  for (Node *option = head->up; option != head; option = option->up)
    for (Node *node = option->left; node != option; node = node->left)
      {
        node->up->down = node;
        node->down->up = node;
        node->head->n_options++;
      }
  head->left->right = head;
  head->right->left = head;
}

/* The constraint with the fewest options, the first on a tie, or @root if all are met. */
static Node *
find_tightest (Node *root)
{
  Node *tightest = root;

  for (Node *head = root->right; head != root && tightest->n_options > 0; head = head->right)
    if (head->n_options < tightest->n_options)
      tightest = head;
  return tightest;
}

static BtCall *
open_call (BtSearch *search, int depth, const Node *head)
{
  BtDigits options = 0;

  for (const Node *node = head->down; node != head; node = node->down)
    options |= BT_DIGIT (node->option);
  return bt_search_open (search, depth, head->choice, options, options);
}

static gboolean
solve (BtSearch *search, Node *root, int depth)
{
  Node *head = find_tightest (root);
  Node *chosen = head->down;
  BtCall *call;
  int option;

  if (head == root)
    return TRUE;

  call = open_call (search, depth, head);
  cover (head);
  while ((option = bt_search_next (search, call)) != 0)
    {
      int cell = bt_call_get_cell (call, search->geometry, option);
      int digit = bt_call_get_digit (call, option);

      while (chosen->option != option)
        chosen = chosen->down;

      bt_search_place (search, cell, digit);
      for (Node *node = chosen->right; node != chosen; node = node->right)
        cover (node->head);
      if (solve (search, root, depth + 1))
        return TRUE;
      for (Node *node = chosen->left; node != chosen; node = node->left)
        uncover (node->head);
      bt_search_undo (search, call, cell, digit);
    }
  uncover (head);
  return FALSE;
}

/* The heads stand in one array: the cells, and then each house's digits. */
static Node *
get_house_head (Node *heads, const BtGeometry *geometry, int house, int digit)
{
  return &heads[geometry->n_cells + house * geometry->size + digit - 1];
}

static void
add_constraint (Node *root, Node *head, BtChoice choice)
{
  *head = (Node){ .left = root->left, .right = root, .up = head, .down = head, .choice = choice };
  root->left->right = head;
  root->left = head;
}

static void
add_node (Node *head, Node *node, int option)
{
  node->head = head;
  node->option = option;
  node->up = head->up;
  node->down = head;
  head->up->down = node;
  head->up = node;
  head->n_options++;
}

static void
add_option (Node *heads, Node *ring, const BtGeometry *geometry, int cell, int digit)
{
  for (int i = 0; i < NODES_PER_OPTION; i++)
    {
      ring[i].right = &ring[(i + 1) % NODES_PER_OPTION];
      ring[i].right->left = &ring[i];
    }

  add_node (&heads[cell], &ring[0], digit);
  for (int kind = 0; kind < BT_N_HOUSE_KINDS; kind++)
    {
      int house = geometry->houses_of[cell][kind];
      int place = 0;

      while (geometry->houses[house].cells[place] != cell)
        place++;
      add_node (get_house_head (heads, geometry, house, digit), &ring[1 + kind], place + 1);
    }
}

/* Leaves out the constraints that the clues meet, and the options that they rule out. */
static gboolean
start (BtSearch *search)
{
  const BtGeometry *geometry = search->geometry;
  gsize n_heads = geometry->n_cells + geometry->n_houses * geometry->size;
  gsize n_nodes = n_heads + (gsize) search->n_empty * geometry->size * NODES_PER_OPTION;
  Node *heads = g_new (Node, n_nodes);
  Node *ring = heads + n_heads;
  Node root = { .left = &root, .right = &root, .n_options = G_MAXINT };
  gboolean solved;

  for (int i = 0; i < search->n_empty; i++)
    add_constraint (&root, &heads[search->empty[i]],
                    (BtChoice){ .cell = (gint16) search->empty[i] });
  for (int house = 0; house < geometry->n_houses; house++)
    BT_FOR_EACH_DIGIT (digit, geometry->all_digits & ~search->used[house])
      add_constraint (&root, get_house_head (heads, geometry, house, digit),
                      (BtChoice){ BT_NO_CELL, (guint8) house, (guint8) digit });

  for (int i = 0; i < search->n_empty; i++)
    BT_FOR_EACH_DIGIT (digit, bt_search_get_legal (search, search->empty[i]))
      {
        add_option (heads, ring, geometry, search->empty[i], digit);
        ring += NODES_PER_OPTION;
      }
  solved = solve (search, &root, 0);
  g_free (heads);
  return solved;
}

static const BtCodeLine code[] = {
  { N_ ("solve():"), 0, BT_LINE_START },
  { N_ ("if every need is met:"), 1 },
  { N_ ("return true"), 2, BT_LINE_SOLVED },
  /* Knuth's columns are called needs here, so as not to confuse them with the grid's. */
  /* Translators: this line of pseudocode goes on with “house, with fewest options”. */
  { N_ ("need = the cell, or digit in a"), 1 },
  /* Translators: this ends the line “need = the cell, or digit in a”. */
  { N_ ("house, with fewest options"), 3 },
  { N_ ("for each (cell, digit) of need:"), 1 },
  { N_ ("grid[cell] = digit"), 2, BT_LINE_PLACE },
  { N_ ("unlink its rival options"), 2 },
  { N_ ("if solve():"), 2, BT_LINE_RECURSE },
  { N_ ("return true"), 3 },
  { N_ ("link its rivals back in"), 2 },
  { N_ ("grid[cell] = empty"), 2, BT_LINE_UNDO },
  { N_ ("return false"), 1, BT_LINE_FAILED },
  { NULL },
};

const BtSearchMethod bt_search_dlx = {
  .solve = start,
  .code = code,
  .reason = BT_REASON_COVER,
  .marks = BT_MARKS_LEGAL,
  .budget = 5000000,
};
