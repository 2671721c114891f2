/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "steps/bt-deduction.h"

/* What to look for, as one translated sentence. */
const char *bt_technique_get_tip (BtTechnique technique);
