/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/bt-notation.h"

#include "core/bt-geometry.h"

static const char *const names[BT_N_NOTATIONS] = { "digits", "numbers", "hex", "letters" };

static const char alphanumerics[][2] = { "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "A", "B",
                                         "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N",
                                         "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y" };

static const char tens[][3] = { "10", "11", "12", "13", "14", "15", "16", "17",
                                "18", "19", "20", "21", "22", "23", "24", "25" };

/* Where each notation's digit 1 stands in alphanumerics. */
static const int starts[BT_N_NOTATIONS] = { 1, 1, 0, 10 };

const char *
bt_notation_get_name (BtNotation self)
{
  return names[self];
}

gboolean
bt_notation_from_name (const char *name, BtNotation *notation)
{
  for (int i = 0; i < BT_N_NOTATIONS; i++)
    {
      if (g_str_equal (name, names[i]))
        {
          *notation = (BtNotation) i;
          return TRUE;
        }
    }
  return FALSE;
}

const char *
bt_notation_get_symbol (BtNotation self, int digit)
{
  g_return_val_if_fail (digit >= 0 && digit <= BT_MAX_SIZE, ".");

  if (digit == 0)
    return ".";
  if (self == BT_NOTATION_NUMBERS && digit >= 10)
    return tens[digit - 10];
  return alphanumerics[starts[self] + digit - 1];
}

int
bt_notation_parse (BtNotation self, gunichar character, int size)
{
  int position = g_unichar_digit_value (character);
  int digit;

  if (character < 128 && g_ascii_isalpha (character))
    position = 10 + g_ascii_toupper ((char) character) - 'A';
  digit = position - starts[self] + 1;
  return position >= 0 && digit >= 1 && digit <= size ? digit : 0;
}
