/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Sets up the locale and translations. Every program calls this first. */
void bt_program_init (void);

/* The path of @name in the build tree, if the program is running from one; otherwise NULL. */
char *bt_program_find_built (const char *name);
