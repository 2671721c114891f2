/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "vision/bt-vision.h"

/* One attempt to read a picture, in a worker. */
typedef struct
{
  /* Set one of the first three. The worker sets the pixbuf, unless decoding fails. */
  GBytes *encoded;
  GdkTexture *texture;
  GdkPixbuf *pixbuf;
  gboolean has_corners;
  BtPoint corners[4];

  GdkTexture *overview; /* of the whole picture, small enough to redraw smoothly; with the pixbuf */
  BtReading *reading;   /* or else the error */
  GError *error;

  int hand_off; /* GTask orders the threads, but only an atomic shows that to a race detector */
} BtPictureJob;

void bt_picture_job_free (BtPictureJob *self);

/* Takes @self. */
void bt_picture_job_run (BtPictureJob *self, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data);

/* Gives the job back, or NULL if it was cancelled. */
BtPictureJob *bt_picture_job_finish (GAsyncResult *result);
