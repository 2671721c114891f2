/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

typedef struct
{
  double processor;
  double elapsed;
} BtSeconds;

#define BT_SECONDS_UNSET ((BtSeconds){ G_MAXDOUBLE, G_MAXDOUBLE })

/* Runs @command with @path as its last argument, and lowers @best to the times that it took. */
void bt_time_command (const char *command, const char *path, BtSeconds *best);

/* The most memory, in KiB, that a live @process has had resident. That is its number, or "self". */
guint64 bt_get_peak_memory (const char *process);
