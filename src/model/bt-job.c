/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/bt-job.h"

#include <stdatomic.h>

typedef struct
{
  const BtJob *job;
  GCancellable **slot;
  gpointer owner;
  gpointer data;

  /* GTask already orders the two hand-offs, but ThreadSanitizer cannot see inside GLib. */
  atomic_int hand_offs;
} Call;

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Call *call = data;

  atomic_fetch_add (&call->hand_offs, 1);
  if (!g_cancellable_is_cancelled (cancellable))
    call->job->work (call->data, cancellable);
  atomic_fetch_add (&call->hand_offs, 1);
  g_task_return_boolean (task, TRUE);
}

static void
finished_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Call *call = data;

  atomic_fetch_add (&call->hand_offs, 1);

  /* This fails for a cancelled task, even one whose work had ended. */
  if (g_task_propagate_boolean (G_TASK (result), NULL))
    {
      g_clear_object (call->slot);
      call->job->done (call->owner, call->data);
    }
  call->job->free (call->data);
}

void
bt_job_start (const BtJob *job, GCancellable **slot, gpointer owner, gpointer data)
{
  Call *call = g_new0 (Call, 1);
  g_autoptr (GTask) task = NULL;

  bt_job_cancel (slot);
  *slot = g_cancellable_new ();
  call->job = job;
  call->slot = slot;
  call->owner = owner;
  call->data = data;

  task = g_task_new (NULL, *slot, finished_cb, call);
  g_task_set_task_data (task, call, NULL);
  atomic_fetch_add (&call->hand_offs, 1);
  g_task_run_in_thread (task, work_in_thread);
}

void
bt_job_cancel (GCancellable **slot)
{
  g_cancellable_cancel (*slot);
  g_clear_object (slot);
}
