/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* How digits are written. Shown here for 1, 9, 10 and 16. */
typedef enum
{
  BT_NOTATION_DIGITS,  /* 1 9 A G */
  BT_NOTATION_NUMBERS, /* 1 9 10 16 */
  BT_NOTATION_HEX,     /* 0 8 9 F, for sizes up to 16 */
  BT_NOTATION_LETTERS, /* A I J P */
  BT_N_NOTATIONS
} BtNotation;

/* "digits", "numbers", "hex" or "letters". Stored in files, so never to change. */
const char *bt_notation_get_name (BtNotation self);
gboolean bt_notation_from_name (const char *name, BtNotation *notation);

/* "." for 0. */
const char *bt_notation_get_symbol (BtNotation self, int digit);

/* The digit from 1 to @size that one character stands for, or 0. Takes letters in either case and
 * any Unicode decimal digit. Numbers above 9 need two characters, so letters stand in for them. */
int bt_notation_parse (BtNotation self, gunichar character, int size);
