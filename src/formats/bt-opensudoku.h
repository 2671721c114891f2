/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/bt-puzzle.h"

#define BT_OPENSUDOKU_HEADER                                                                       \
  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">\n"
#define BT_OPENSUDOKU_FOOTER "</opensudoku>\n"

void bt_opensudoku_write (const BtPuzzle *puzzle, GString *text);
