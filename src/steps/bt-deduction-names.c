/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "steps/bt-deduction-names.h"

#include <glib/gi18n.h>

static const char pointing_tip[] =
    N_ ("Find a digit whose places in a box all lie in one row or column.");
static const char claiming_tip[] =
    N_ ("Find a digit whose places in a row or column all lie in one box.");
static const char naked_tip[] =
    N_ ("Find a few cells that have only as many candidates between them as there are cells.");
static const char hidden_tip[] =
    N_ ("Find a few digits that have only as many places between them as there are digits.");
static const char fish_tip[] = N_ ("Find a digit whose places in a few rows all lie in equally few "
                                   "columns, or the other way round.");
static const char wing_tip[] = N_ ("Find a cell that sees two cells of two candidates each, with "
                                   "only three digits among all three.");
static const char unique_tip[] = N_ ("Find a ring of cells in which two digits could almost be "
                                     "swapped, which would give a second solution.");
static const char aligned_tip[] = N_ ("List the ways to fill a few cells, and cross out those that "
                                      "would leave nothing for a cell that sees them all.");
static const char cycle_tip[] =
    N_ ("Find a ring of candidates that must be true and false by turns.");
static const char x_chain_tip[] = N_ ("Link up rows, columns or boxes in which one and the same "
                                      "digit has only two places.");
static const char chain_tip[] =
    N_ ("Suppose that a candidate is false, and follow what that forces from cell to cell.");
static const char branches_tip[] = N_ ("Follow each candidate of a cell, or each place of a digit, "
                                       "and see what they all agree on.");
static const char dynamic_tip[] = N_ ("Suppose that a candidate is true or false, and keep track "
                                      "of everything that this rules out.");

/* The names that Sudoku players use. */
static const struct
{
  const char *label;
  const char *tip;
} names[BT_N_TECHNIQUES] = {
  [BT_TECHNIQUE_LAST_CELL] = { N_ ("Last Empty Cell"),
                               N_ ("Find a row, column or box that lacks only one digit.") },
  [BT_TECHNIQUE_HIDDEN_SINGLE] = { N_ ("Hidden Single"), N_ ("Find a digit that has only one place "
                                                             "left in a row, column or box.") },
  [BT_TECHNIQUE_DIRECT_POINTING] = { N_ ("Direct Pointing"), pointing_tip },
  [BT_TECHNIQUE_DIRECT_CLAIMING] = { N_ ("Direct Claiming"), claiming_tip },
  [BT_TECHNIQUE_DIRECT_HIDDEN_PAIR] = { N_ ("Direct Hidden Pair"), hidden_tip },
  [BT_TECHNIQUE_DIRECT_HIDDEN_TRIPLE] = { N_ ("Direct Hidden Triple"), hidden_tip },
  [BT_TECHNIQUE_NAKED_SINGLE] = { N_ ("Naked Single"),
                                  N_ ("Find a cell in which only one digit still fits.") },
  [BT_TECHNIQUE_POINTING] = { N_ ("Pointing"), pointing_tip },
  [BT_TECHNIQUE_CLAIMING] = { N_ ("Claiming"), claiming_tip },
  [BT_TECHNIQUE_NAKED_PAIR] = { N_ ("Naked Pair"), naked_tip },
  [BT_TECHNIQUE_NAKED_TRIPLE] = { N_ ("Naked Triple"), naked_tip },
  [BT_TECHNIQUE_NAKED_QUAD] = { N_ ("Naked Quad"), naked_tip },
  [BT_TECHNIQUE_HIDDEN_PAIR] = { N_ ("Hidden Pair"), hidden_tip },
  [BT_TECHNIQUE_HIDDEN_TRIPLE] = { N_ ("Hidden Triple"), hidden_tip },
  [BT_TECHNIQUE_HIDDEN_QUAD] = { N_ ("Hidden Quad"), hidden_tip },
  [BT_TECHNIQUE_X_WING] = { N_ ("X-Wing"), fish_tip },
  [BT_TECHNIQUE_SWORDFISH] = { N_ ("Swordfish"), fish_tip },
  [BT_TECHNIQUE_JELLYFISH] = { N_ ("Jellyfish"), fish_tip },
  [BT_TECHNIQUE_XY_WING] = { N_ ("XY-Wing"), wing_tip },
  [BT_TECHNIQUE_XYZ_WING] = { N_ ("XYZ-Wing"), wing_tip },
  [BT_TECHNIQUE_UNIQUE_RECTANGLE] = { N_ ("Unique Rectangle"), unique_tip },
  [BT_TECHNIQUE_UNIQUE_LOOP] = { N_ ("Unique Loop"), unique_tip },
  [BT_TECHNIQUE_BUG] = { N_ ("Bivalue Universal Grave"),
                         N_ ("Nearly every empty cell has two candidates. Find those with more.") },
  [BT_TECHNIQUE_ALIGNED_PAIR] = { N_ ("Aligned Pair Exclusion"), aligned_tip },
  [BT_TECHNIQUE_ALIGNED_TRIPLE] = { N_ ("Aligned Triple Exclusion"), aligned_tip },
  [BT_TECHNIQUE_X_CYCLE] = { N_ ("X-Cycle"), cycle_tip },
  [BT_TECHNIQUE_Y_CYCLE] = { N_ ("XY-Cycle"), cycle_tip },
  [BT_TECHNIQUE_MIXED_CYCLE] = { N_ ("Continuous Loop"), cycle_tip },
  [BT_TECHNIQUE_SKYSCRAPER] = { N_ ("Skyscraper"), x_chain_tip },
  [BT_TECHNIQUE_KITE] = { N_ ("Two-String Kite"), x_chain_tip },
  [BT_TECHNIQUE_TURBOT_FISH] = { N_ ("Turbot Fish"), x_chain_tip },
  [BT_TECHNIQUE_X_CHAIN] = { N_ ("X-Chain"), x_chain_tip },
  [BT_TECHNIQUE_W_WING] = { N_ ("W-Wing"), chain_tip },
  [BT_TECHNIQUE_XY_CHAIN] = { N_ ("XY-Chain"), chain_tip },
  [BT_TECHNIQUE_MIXED_CHAIN] = { N_ ("Forcing Chain"), chain_tip },
  [BT_TECHNIQUE_NISHIO] = { N_ ("Nishio"), N_ ("Try a digit in one place, and see whether the rest "
                                               "of that digit can still be placed.") },
  [BT_TECHNIQUE_CELL_CHAINS] = { N_ ("Cell Forcing Chains"), branches_tip },
  [BT_TECHNIQUE_HOUSE_CHAINS] = { N_ ("House Forcing Chains"), branches_tip },
  [BT_TECHNIQUE_DYNAMIC_CHAINS] = { N_ ("Dynamic Forcing Chains"), dynamic_tip },
  [BT_TECHNIQUE_DYNAMIC_PLUS] = { N_ ("Dynamic Chains with Patterns"), dynamic_tip },
  [BT_TECHNIQUE_TRIAL] = { N_ ("Trial and Error"),
                           N_ ("Pick a cell with few candidates, and try each to the end.") },
  [BT_TECHNIQUE_CHOICE] = { N_ ("Free Choice"),
                            N_ ("This puzzle has several solutions, so logic cannot finish it.") },
};

const char *
bt_technique_get_label (BtTechnique technique)
{
  return _ (names[technique].label);
}

const char *
bt_technique_get_tip (BtTechnique technique)
{
  return _ (names[technique].tip);
}
