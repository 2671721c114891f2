/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Writes the contents. It does not close @stream. */
typedef gboolean (*BtSaveFunc) (GOutputStream *stream, gpointer data, GCancellable *cancellable,
                                GError **error);

/* Replaces @file with all that @func writes or, after any failure, leaves it as it was. Follows
 * symbolic links and keeps permissions. Blocks. The error gives the cause but not the name. */
gboolean bt_save (GFile *file, BtSaveFunc func, gpointer data, GCancellable *cancellable,
                  GError **error);

gboolean bt_save_text (GFile *file, const char *text, GCancellable *cancellable, GError **error);
