/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/bt-geometry.h"

const int bt_sizes[BT_N_SIZES] = { 4, 6, 8, 9, 12, 16, 25 };

static const int usual_box_heights[BT_N_SIZES] = { 2, 2, 2, 3, 3, 4, 5 };

static void
fill_houses (BtGeometry *self)
{
  int lengths[BT_MAX_HOUSES] = { 0 };

  for (int cell = 0; cell < self->n_cells; cell++)
    {
      int row = cell / self->size;
      int column = cell % self->size;
      int boxes_across = self->size / self->box_width;
      int box = row / self->box_height * boxes_across + column / self->box_width;
      const int numbers[BT_N_HOUSE_KINDS] = { row, column, box };

      for (int kind = 0; kind < BT_N_HOUSE_KINDS; kind++)
        {
          int index = kind * self->size + numbers[kind];
          BtHouse *house = &self->houses[index];

          house->kind = (BtHouseKind) kind;
          house->number = numbers[kind];
          house->cells[lengths[index]++] = (guint16) cell;
          self->houses_of[cell][kind] = (guint8) index;
        }
    }
}

static void
fill_peers (BtGeometry *self)
{
  for (int cell = 0; cell < self->n_cells; cell++)
    {
      self->n_peers = 0;
      for (int kind = 0; kind < BT_N_HOUSE_KINDS; kind++)
        {
          int index = self->houses_of[cell][kind];

          for (int i = 0; i < self->size; i++)
            {
              int other = self->houses[index].cells[i];

              if (other != cell && bt_geometry_shared_house (self, cell, other) == index)
                self->peers[cell][self->n_peers++] = (guint16) other;
            }
        }
    }
}

static BtGeometry *
geometry_new (int box_height, int box_width)
{
  BtGeometry *self = g_new0 (BtGeometry, 1);

  self->size = box_height * box_width;
  self->box_height = box_height;
  self->box_width = box_width;
  self->n_cells = self->size * self->size;
  self->n_houses = BT_N_HOUSE_KINDS * self->size;
  self->all_digits = BT_DIGIT (self->size + 1) - 1;
  fill_houses (self);
  fill_peers (self);
  return self;
}

const BtGeometry *
bt_geometry_get (int box_height, int box_width)
{
  static BtGeometry *instances[BT_N_SIZES][2];

  for (int i = 0; i < BT_N_SIZES; i++)
    {
      if (MIN (box_height, box_width) == usual_box_heights[i]
          && MAX (box_height, box_width) == bt_sizes[i] / usual_box_heights[i])
        {
          BtGeometry **slot = &instances[i][box_height > box_width];

          if (g_atomic_pointer_get (slot) == NULL)
            {
              BtGeometry *made = geometry_new (box_height, box_width);

              if (!g_atomic_pointer_compare_and_exchange (slot, NULL, made))
                g_free (made);
            }
          return g_atomic_pointer_get (slot);
        }
    }
  return NULL;
}

const BtGeometry *
bt_geometry_for_size (int size)
{
  for (int i = 0; i < BT_N_SIZES; i++)
    if (bt_sizes[i] == size)
      return bt_geometry_get (usual_box_heights[i], size / usual_box_heights[i]);
  return NULL;
}

int
bt_geometry_shared_house (const BtGeometry *self, int cell, int other)
{
  for (int kind = 0; kind < BT_N_HOUSE_KINDS; kind++)
    if (self->houses_of[cell][kind] == self->houses_of[other][kind])
      return self->houses_of[cell][kind];
  return -1;
}

gboolean
bt_geometry_sees (const BtGeometry *self, int cell, int other)
{
  return cell != other && bt_geometry_shared_house (self, cell, other) >= 0;
}
