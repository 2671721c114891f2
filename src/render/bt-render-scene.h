/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "core/bt-scene.h"

/* Draws @scene for white paper, in the square of @side points whose top left corner is (@x, @y).
 * Whatever differs in colour also differs in weight or shape. */
void bt_render_scene (cairo_t *cr, const BtScene *scene, double x, double y, double side);

/* Numbers the rows and columns, to the left of and above that square. */
void bt_render_coordinates (cairo_t *cr, const BtGeometry *geometry, double x, double y,
                            double side);
