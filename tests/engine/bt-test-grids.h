/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/bt-grid.h"

/* Random grids for the engine's tests and benchmarks, made without the engine. */

/* An equivalent puzzle: digits, rows, columns, bands and stacks permuted, and perhaps turned. */
BtGrid bt_test_shuffle (const BtGrid *grid, GRand *random);

/* @n_clues random clues that do not clash, or fewer if no more fit. It may have no solution. */
BtGrid bt_test_scatter (const BtGeometry *geometry, int n_clues, GRand *random);

/* @n_clues cells of a full grid, so it has a solution. */
BtGrid bt_test_carve (const BtGeometry *geometry, int n_clues, GRand *random);
