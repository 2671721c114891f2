/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/watch/bt-run.h"

/* The search tree around the current path, which runs down the middle. Each failed branch is folded
 * to one node on its left, sized by the steps that it cost, and what is untried waits on its right.
 * Clicking a node goes to the step that placed it. */
#define BT_TYPE_BRANCH_VIEW (bt_branch_view_get_type ())
G_DECLARE_FINAL_TYPE (BtBranchView, bt_branch_view, BT, BRANCH_VIEW, AdwBin)

GtkWidget *bt_branch_view_new (BtRun *run);
