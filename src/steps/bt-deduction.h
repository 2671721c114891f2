/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/bt-scene.h"

/* What a deduction is called. */
typedef enum
{
  BT_TECHNIQUE_LAST_CELL,
  BT_TECHNIQUE_HIDDEN_SINGLE,
  BT_TECHNIQUE_DIRECT_POINTING,
  BT_TECHNIQUE_DIRECT_CLAIMING,
  BT_TECHNIQUE_DIRECT_HIDDEN_PAIR,
  BT_TECHNIQUE_DIRECT_HIDDEN_TRIPLE,
  BT_TECHNIQUE_NAKED_SINGLE,
  BT_TECHNIQUE_POINTING,
  BT_TECHNIQUE_CLAIMING,
  BT_TECHNIQUE_NAKED_PAIR,
  BT_TECHNIQUE_NAKED_TRIPLE,
  BT_TECHNIQUE_NAKED_QUAD,
  BT_TECHNIQUE_HIDDEN_PAIR,
  BT_TECHNIQUE_HIDDEN_TRIPLE,
  BT_TECHNIQUE_HIDDEN_QUAD,
  BT_TECHNIQUE_X_WING,
  BT_TECHNIQUE_SWORDFISH,
  BT_TECHNIQUE_JELLYFISH,
  BT_TECHNIQUE_XY_WING,
  BT_TECHNIQUE_XYZ_WING,
  BT_TECHNIQUE_UNIQUE_RECTANGLE,
  BT_TECHNIQUE_UNIQUE_LOOP,
  BT_TECHNIQUE_BUG,
  BT_TECHNIQUE_ALIGNED_PAIR,
  BT_TECHNIQUE_ALIGNED_TRIPLE,
  BT_TECHNIQUE_X_CYCLE,
  BT_TECHNIQUE_Y_CYCLE,
  BT_TECHNIQUE_MIXED_CYCLE,
  BT_TECHNIQUE_SKYSCRAPER,
  BT_TECHNIQUE_KITE,
  BT_TECHNIQUE_TURBOT_FISH,
  BT_TECHNIQUE_X_CHAIN,
  BT_TECHNIQUE_W_WING,
  BT_TECHNIQUE_XY_CHAIN,
  BT_TECHNIQUE_MIXED_CHAIN,
  BT_TECHNIQUE_NISHIO,
  BT_TECHNIQUE_CELL_CHAINS,
  BT_TECHNIQUE_HOUSE_CHAINS,
  BT_TECHNIQUE_DYNAMIC_CHAINS,
  BT_TECHNIQUE_DYNAMIC_PLUS,
  BT_TECHNIQUE_TRIAL,  /* the techniques ran out on a unique puzzle */
  BT_TECHNIQUE_CHOICE, /* they ran out on a puzzle with several solutions */
  BT_N_TECHNIQUES
} BtTechnique;

/* How a deduction argues, which decides what its fields mean and how it is told. */
typedef enum
{
  BT_ARGUMENT_LAST_CELL,     /* of houses[0] */
  BT_ARGUMENT_HIDDEN_SINGLE, /* in houses[0] */
  BT_ARGUMENT_NAKED_SINGLE,
  BT_ARGUMENT_LOCKED,     /* in houses[0] the digit lies within crossing[0]; a direct step then
                             places it in crossing[1] */
  BT_ARGUMENT_NAKED_SET,  /* cells, of houses[0], hold only digits */
  BT_ARGUMENT_HIDDEN_SET, /* in houses[0], digits fit only in cells */
  BT_ARGUMENT_FISH,       /* in houses the digit lies within crossing */
  BT_ARGUMENT_WING,       /* cells[0] holds digits; it or one of others holds extra_digits */

  /* A deadly pattern, which others must break: a ring of cells with digits, or else a BUG. */
  BT_ARGUMENT_DEADLY_CELL,       /* others[0] must hold one of extra_digits */
  BT_ARGUMENT_DEADLY_DIGIT,      /* one of others holds extra_digits, a single digit */
  BT_ARGUMENT_DEADLY_NAKED_SET,  /* others and partners use up extra_digits in crossing[0] */
  BT_ARGUMENT_DEADLY_HIDDEN_SET, /* in crossing[0], extra_digits fit only in others and partners */
  BT_ARGUMENT_DEADLY_LOCKED,     /* in crossing[0], the one of extra_digits fits only in others */

  BT_ARGUMENT_ALIGNED,       /* some ways to fill cells would empty one of others */
  BT_ARGUMENT_CYCLE,         /* chain is a ring */
  BT_ARGUMENT_CHAIN,         /* the first or the last candidate of chain is true */
  BT_ARGUMENT_CONTRADICTION, /* chain ends with one candidate both false and true */
  BT_ARGUMENT_EITHER_WAY,    /* two branches: a candidate true, and false */
  BT_ARGUMENT_EVERY_DIGIT,   /* a branch for each of digits in cells[0] */
  BT_ARGUMENT_EVERY_PLACE,   /* a branch for each of cells, the digit's places in houses[0] */
  BT_ARGUMENT_GUESS,         /* cells[0] could hold digits */
} BtArgument;

/* How much of a deduction is given away. */
typedef enum
{
  BT_STRENGTH_WHERE,
  BT_STRENGTH_TECHNIQUE,
  BT_STRENGTH_FULL,
} BtStrength;

typedef struct
{
  guint16 cell;
  guint8 digit;
} BtCandidate;

/* One statement of a chain: a candidate is true, or false. */
typedef struct
{
  BtCandidate candidate;
  gboolean on;
  int house;           /* in which a true one is its digit's last place, or else -1 */
  gboolean assumed;    /* it starts a branch, rather than following from what came before */
  gboolean by_pattern; /* it is false because of a pair, locked candidates or an X-wing */
} BtChainNode;

#define BT_LIST_CAPACITY (2 * BT_MAX_SIZE)

/* A few cells or houses. */
typedef struct
{
  int len;
  guint16 items[BT_LIST_CAPACITY];
} BtList;

static inline void
bt_list_add (BtList *self, int item)
{
  g_assert (self->len < BT_LIST_CAPACITY);
  self->items[self->len++] = (guint16) item;
}

static inline gboolean
bt_list_has (const BtList *self, int item)
{
  for (int i = 0; i < self->len; i++)
    if (self->items[i] == item)
      return TRUE;
  return FALSE;
}

/* One step of a solve by hand. It either places a digit or eliminates candidates. */
typedef struct
{
  const BtGeometry *geometry;
  BtTechnique technique;
  BtArgument argument;
  int rating; /* in tenths; 0 for a guess, which has none */

  BtDigits digits;
  BtDigits extra_digits;
  BtList houses;
  BtList crossing; /* houses too */
  BtList cells;
  BtList others;   /* cells too */
  BtList partners; /* cells too */

  BtCandidate placement; /* its digit is 0 when nothing is placed */
  GArray *eliminations;  /* of BtCandidate */
  GArray *pattern;       /* of BtCandidate: those that a step without a chain rests on */
  GArray *chain;         /* of BtChainNode, branch after branch, causes before effects */
  GArray *links;         /* of BtSceneLink */
} BtDeduction;

BtDeduction *bt_deduction_new (const BtGeometry *geometry);
BtDeduction *bt_deduction_copy (const BtDeduction *self);
void bt_deduction_free (BtDeduction *self);

/* Whether it is trial and error, or a free choice. */
gboolean bt_deduction_is_guess (const BtDeduction *self);

/* Whether following it takes pencil marks, as all but the singles and guesses do. */
gboolean bt_deduction_needs_marks (const BtDeduction *self);

/* The houses to look at, which give away neither the digit nor the cell. */
void bt_deduction_get_focus (const BtDeduction *self, BtList *houses);

/* Draws the deduction on a @scene of the position before it. Below full strength it only shades the
 * houses to look at. At full strength it adds the pattern, the eliminations and the arrows, with
 * any marks that those need, and shows a placement as the ghost digit of the current cell. */
void bt_deduction_annotate_at (const BtDeduction *self, BtStrength strength, BtScene *scene);

/* At full strength. */
void bt_deduction_annotate (const BtDeduction *self, BtScene *scene);

/* Translated, like the text below, which is plain and not markup. */
const char *bt_technique_get_label (BtTechnique technique);

/* Where to look; or the technique's name and what it looks for; or the whole reasoning, which does
 * not repeat the name. */
char *bt_deduction_describe (const BtDeduction *self, BtStrength strength, BtNotation notation);

/* Only the outcome, short enough for a row of a list: "r1c3=4", or "r1c3≠4, r1c7≠4". */
char *bt_deduction_summarize (const BtDeduction *self, BtNotation notation);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BtDeduction, bt_deduction_free)
