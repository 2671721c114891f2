/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/bt-puzzle.h"

/* Pencil-mark grids, where each cell is the run of digits that it may still hold. */

/* Above this, "12" would be one digit. */
#define BT_MARKS_MAX_SIZE 9

/* Turns into clues the lone marks of @puzzle that no peer lists among several: HoDoKu's rule for
 * telling a placed digit from a last candidate. */
void bt_marks_place_lone_digits (BtPuzzle *puzzle);

/* Writes the marks or, for a puzzle that has none, the candidates. */
void bt_marks_write (const BtPuzzle *puzzle, GString *text);

/* Whether every mark survives bt_marks_write(). */
gboolean bt_marks_keeps_all (const BtPuzzle *puzzle);
