/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/bt-puzzle.h"

/* Pencil-mark grids, where each cell is the run of digits that it may still hold. */

/* Above this, "12" would be one digit. */
#define BT_MARKS_MAX_SIZE 9

/* Whether @cell has a lone mark that no peer lists among several. */
gboolean bt_marks_is_placed (const BtGeometry *geometry, const BtDigits *marks, int cell);

/* For a grid that writes a placed digit and a last candidate alike, whether @puzzle has it as a
 * clue or as a lone mark: it is placed unless a peer lists it among several, as in HoDoKu. Fails
 * for a Sukaku, whose candidates are themselves the puzzle. */
gboolean bt_marks_settle (BtPuzzle *puzzle, GError **error);

/* Writes the marks or, for a puzzle that has none, the candidates. */
void bt_marks_write (const BtPuzzle *puzzle, GString *text);

/* Whether every mark survives bt_marks_write(). */
gboolean bt_marks_keeps_all (const BtPuzzle *puzzle);

/* Marks in each open cell the digits that the clues and entries allow, less those @removed. */
void bt_marks_fill (BtPuzzle *puzzle, const BtDigits *removed);
