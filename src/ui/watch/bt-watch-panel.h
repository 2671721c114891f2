/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/watch/bt-run.h"

/* The side panel of Watch: the method of its "run", the step on show, and why it was taken.
 *
 * CSS node: watchpanel. */
#define BT_TYPE_WATCH_PANEL (bt_watch_panel_get_type ())
G_DECLARE_FINAL_TYPE (BtWatchPanel, bt_watch_panel, BT, WATCH_PANEL, AdwBin)
