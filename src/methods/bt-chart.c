/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "methods/bt-chart.h"

static BtRange
merge (BtRange a, BtRange b)
{
  return (BtRange){ MIN (a.low, b.low), MAX (a.high, b.high) };
}

static int
get_index (const BtChart *self, guint64 step)
{
  return (int) ((step - 1) / self->bucket_size);
}

void
bt_chart_init (BtChart *self)
{
  *self = (BtChart){ .bucket_size = 1 };
}

void
bt_chart_add (BtChart *self, guint64 step, BtRange range)
{
  int index;

  if (get_index (self, step) == BT_CHART_MAX_BUCKETS)
    {
      self->n_buckets /= 2;
      self->bucket_size *= 2;
      for (int i = 0; i < self->n_buckets; i++)
        self->buckets[i] = merge (self->buckets[2 * i], self->buckets[2 * i + 1]);
    }

  index = get_index (self, step);
  self->buckets[index] = index < self->n_buckets ? merge (self->buckets[index], range) : range;
  self->n_buckets = index + 1;
  self->highest = MAX (self->highest, range.high);
}

BtRange
bt_chart_get_range (const BtChart *self, guint64 first, guint64 last)
{
  BtRange range = self->buckets[get_index (self, first)];

  for (int i = get_index (self, first) + 1; i <= get_index (self, last); i++)
    range = merge (range, self->buckets[i]);
  return range;
}
