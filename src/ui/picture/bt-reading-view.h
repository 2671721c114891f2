/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "vision/bt-vision.h"

/* The straightened picture of a reading, with its doubtful and corrected cells marked. The cell in
 * the property "selected-cell" is outlined, and a click selects one.
 *
 * CSS node: readingview. */
#define BT_TYPE_READING_VIEW (bt_reading_view_get_type ())
G_DECLARE_FINAL_TYPE (BtReadingView, bt_reading_view, BT, READING_VIEW, GtkWidget)

void bt_reading_view_set_reading (BtReadingView *self, BtReading *reading);

/* FALSE when no cell of a reading is selected. */
gboolean bt_reading_view_get_selection (BtReadingView *self, graphene_rect_t *bounds);

/* Draws the mark of a cell at the origin, for a legend to show as well. */
void bt_reading_view_draw_mark (cairo_t *cr, BtCertainty certainty, double side);
