/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "vision/bt-test-picture.h"

/* clang-format off */
const BtTestStyle bt_test_styles[] = {
  { "print", "Sans", 0.7, 0xffffff, 0xffffff, 0x000000, 0x000000, 0x000000, 0.02, 0.07, 0.07 },
  { "newsprint", "Serif Bold", 0.6, 0xd8d4c8, 0xd8d4c8, 0x303030, 0x303030, 0x606060, 0.02, 0.06, 0.1,
    .shade = 0xb4b0a8 },
  { "red-digits", "Sans", 0.8, 0xf0f0f0, 0xf0f0f0, 0xe04050, 0x202020, 0x202020, 0.02, 0.05, 0.05 },
  { "dark", "Sans", 0.6, 0x242424, 0x303030, 0xffffff, 0x909090, 0x505050, 0.02, 0.05, 0.05,
    .second_ink = 0x78aeed, .selection = 0x99c1f1 },
  { "dark-on-dark", "Sans", 0.55, 0x383838, 0x2a2a35, 0xb0b0b8, 0x000000, 0x18181c, 0.03, 0.06, 0.06,
    .marks = BT_MARKS_ALL },
  { "shaded-clues", "Sans Bold", 0.6, 0xffffff, 0xffffff, 0x000000, 0x808080, 0xa0a0a0, 0.02, 0.06, 0.08,
    .clue_paper = 0xd8d8d8, .selection = 0x1c71d8 },
  { "pastel", "Sans Light", 0.7, 0xffffff, 0xffffff, 0x344861, 0x344861, 0xbec6d4, 0.02, 0.04, 0.04,
    .shade = 0xe2ebf3, .second_ink = 0x3584e4, .marks = BT_MARKS_ALL },
  { "faint-lines", "Sans", 0.45, 0xfafafa, 0xffffff, 0x202020, 0xc8c8c8, 0xececec, 0.02, 0.04, 0.04,
    .marks = BT_MARKS_SINGLE },
  { "boxes-only", "Serif", 0.65, 0xffffff, 0xffffff, 0x000000, 0x000000, 0, 0, 0.04, 0.04 },
  { "no-border", "Sans", 0.6, 0xffffff, 0xffffff, 0x202020, 0x404040, 0xc0c0c0, 0.02, 0.05, 0,
    .marks = BT_MARKS_SINGLE },
  { "four-lines", "Sans", 0.6, 0x101018, 0x101018, 0xe8e8e8, 0xd08030, 0, 0, 0.04, 0 },
  { "box-gaps", "Sans Mono", 0.65, 0xf0ece4, 0xffffff, 0x202020, 0, 0, .cell_gap = 0.04,
    .box_gap = 0.2, .marks = BT_MARKS_ALL },
  { "tiles", "Sans Bold", 0.55, 0x1e1e2e, 0x45475a, 0xcdd6f4, .selection = 0xf9e2af,
    .cell_gap = 0.1, .box_gap = 0.12, .radius = 0.16 },
  { "pale-tiles", "Sans", 0.55, 0xffffff, 0xeef0f4, 0x101010, .clue_paper = 0xcfe0f5,
    .cell_gap = 0.08, .box_gap = 0.08, .radius = 0.2 },
  { "discs", "Sans", 0.5, 0xfaf6ee, 0xfaf6ee, 0x403020, 0xc08040, 0xd8d0c0, 0.02, 0.04, 0,
    .clue_paper = 0xdcd4c4, .cell_gap = 0.14, .radius = 0.43 },
  { "chequered", "Serif", 0.7, 0x804020, 0xfff4d0, 0x000000, 0, 0xa09070, 0.02, .shade = 0xd0b070 },
};
/* clang-format on */

const int bt_test_n_styles = G_N_ELEMENTS (bt_test_styles);
