/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/picture/bt-corner-dialog.h"

#include "ui/picture/bt-corner-editor.h"

#define LARGEST_SIDE 720

struct _BtCornerDialog
{
  AdwWindow parent_instance;

  BtCornerEditor *editor;
};

G_DEFINE_FINAL_TYPE (BtCornerDialog, bt_corner_dialog, ADW_TYPE_WINDOW)

static guint marked_signal;

static void
read_clicked_cb (BtCornerDialog *self)
{
  g_object_ref (self);
  g_signal_emit (self, marked_signal, 0, bt_corner_editor_get_corners (self->editor));
  gtk_window_destroy (GTK_WINDOW (self));
  g_object_unref (self);
}

static void
bt_corner_dialog_class_init (BtCornerDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  marked_signal = g_signal_new ("marked", BT_TYPE_CORNER_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (BT_TYPE_CORNER_EDITOR);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/app/backtrail/Backtrail/ui/picture/bt-corner-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, BtCornerDialog, editor);
  gtk_widget_class_bind_template_callback (widget_class, read_clicked_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
bt_corner_dialog_init (BtCornerDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
bt_corner_dialog_new (GtkWindow *parent, GdkTexture *picture, const BtPoint *corners)
{
  BtCornerDialog *self = g_object_new (BT_TYPE_CORNER_DIALOG, "transient-for", parent, NULL);

  gtk_window_set_default_size (GTK_WINDOW (self),
                               MIN (gtk_widget_get_width (GTK_WIDGET (parent)), LARGEST_SIDE),
                               MIN (gtk_widget_get_height (GTK_WIDGET (parent)), LARGEST_SIDE));
  bt_corner_editor_set_picture (self->editor, picture, corners);
  gtk_widget_grab_focus (GTK_WIDGET (self->editor));
  return GTK_WINDOW (self);
}
