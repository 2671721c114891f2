/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Feeds @data to the parsers of @family, which names a folder of corpus/, and aborts if a result
 * breaks a promise of bt-reader.h. */
void bt_fuzz (const char *family, const guint8 *data, gsize length);
