/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/bt-grid.h"

/* backtrail-read-picture takes a picture on standard input. It answers with a GRID and a line that
 * has one of these for each cell, or fails with a message, also on standard output. */
#define BT_CLI_PICTURE_SURE '.'
#define BT_CLI_PICTURE_DOUBTFUL '?'
#define BT_CLI_PICTURE_CORRECTED '!'

/* Reads the grid in @picture, the whole of an encoded file.
 * Doubtful and corrected cells are named on standard error, after @name. The message of @error
 * does not include @name. */
gboolean bt_cli_picture_read (const char *name, GBytes *picture, BtGrid *grid, GError **error);
