/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A set of digits: bit d-1 stands for digit d. */
typedef guint32 BtDigits;

#define BT_DIGIT(digit) ((BtDigits) 1 << ((digit) -1))

static inline int
bt_digits_count (BtDigits digits)
{
  return __builtin_popcount (digits);
}

/* The smallest digit, or 0 for the empty set. */
static inline int
bt_digits_first (BtDigits digits)
{
  return __builtin_ffs ((int) digits);
}

/* The smallest digit above @digit, or 0. */
static inline int
bt_digits_next (BtDigits digits, int digit)
{
  return bt_digits_first (digits >> digit << digit);
}

/* Ascending. @digits is read again on every turn. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is declared, not evaluated. */
#define BT_FOR_EACH_DIGIT(digit, digits)                                                           \
  for (int digit = bt_digits_first (digits); (digit) != 0; (digit) = bt_digits_next (digits, digit))
/* NOLINTEND(bugprone-macro-parentheses) */
