/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "search/bt-search.h"

#define BT_CHART_MAX_BUCKETS 2048

/* The lowest and highest value over each stretch of a run. When the buckets run out, neighbours
 * merge, so that a run of any length fits. A plain value. */
typedef struct
{
  guint64 bucket_size; /* in steps; a power of two */
  int n_buckets;
  int highest;
  BtRange buckets[BT_CHART_MAX_BUCKETS];
} BtChart;

void bt_chart_init (BtChart *self);

/* Notes the values of some steps that end with @step and lie in one bucket. Leave no bucket out. */
void bt_chart_add (BtChart *self, guint64 step, BtRange range);

/* Over the buckets that hold the steps from @first to @last, which must have been added. */
BtRange bt_chart_get_range (const BtChart *self, guint64 first, guint64 last);
