/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/watch/bt-run.h"

#include <math.h>

#include "model/watch/bt-cursor.h"

#define DEFAULT_SPEED 4

/* After a longer gap between frames, as when the window was hidden, playing does not catch up. */
#define MAX_FRAME_GAP (G_USEC_PER_SEC / 2)

struct _BtRun
{
  GObject parent_instance;

  const BtMethod *method;
  BtNotation notation;
  double speed;
  gboolean show_heat;
  int selected_cell;

  /* NULL while stopped. */
  BtTimeline *timeline;
  BtScout *scout;
  BtCursor *cursor;
  BtScene *scene;
  char *sentence;

  BtRunState state;    /* as last signalled */
  gboolean is_awaited; /* meeting the wish is an arrival */

  int direction;
  gint64 frame_time;
  double steps_due;
};

enum
{
  PROP_METHOD = 1,
  PROP_PLAYING,
  PROP_SPEED,
  PROP_SHOW_HEAT,
  PROP_SELECTED_CELL,
  PROP_SCENE,
  PROP_SENTENCE,
  N_PROPS
};

enum
{
  RESTARTED,
  PROGRESSED,
  ARRIVED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BtRun, bt_run, G_TYPE_OBJECT)

static void
set_direction (BtRun *self, int direction)
{
  if (self->direction == direction)
    return;
  self->direction = direction;
  self->frame_time = 0;
  self->steps_due = 1;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
}

static void
redraw (BtRun *self)
{
  const BtSnapshot *snapshot = bt_run_get_snapshot (self);

  g_clear_pointer (&self->scene, bt_scene_free);
  g_clear_pointer (&self->sentence, g_free);
  if (snapshot != NULL)
    {
      self->scene = bt_snapshot_to_scene (snapshot, self->notation, self->show_heat);
      self->sentence = bt_snapshot_describe (snapshot, self->notation);
    }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SCENE]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SENTENCE]);
}

static void
progressed (BtRun *self)
{
  self->state = bt_run_get_state (self);
  g_signal_emit (self, signals[PROGRESSED], 0);
}

static void
report_state (BtRun *self)
{
  if (bt_run_get_state (self) != self->state)
    progressed (self);
}

static void
moved_cb (gpointer data, gboolean is_settled)
{
  BtRun *self = data;
  const BtSnapshot *snapshot = bt_run_get_snapshot (self);
  gboolean has_played = self->direction > 0 ? snapshot->outcome != BT_OUTCOME_OPEN
                                            : self->direction < 0 && snapshot->counters.steps == 0;
  gboolean has_arrived = is_settled && (self->is_awaited || has_played);

  if (has_arrived)
    {
      self->is_awaited = FALSE;
      set_direction (self, 0);
    }
  redraw (self);
  report_state (self);
  if (has_arrived)
    g_signal_emit (self, signals[ARRIVED], 0);
}

static void
progress_cb (gpointer data)
{
  BtRun *self = data;

  bt_cursor_catch_up (self->cursor);
  progressed (self);
}

static void
wish_for (BtRun *self, BtGoal goal)
{
  self->is_awaited = self->direction == 0;
  bt_cursor_wish (self->cursor, goal);
  report_state (self);
}

static void
clear (BtRun *self)
{
  g_clear_pointer (&self->cursor, bt_cursor_free);
  g_clear_pointer (&self->scout, bt_scout_free);
  g_clear_pointer (&self->timeline, bt_timeline_unref);

  g_clear_pointer (&self->scene, bt_scene_free);
  g_clear_pointer (&self->sentence, g_free);
  self->is_awaited = FALSE;
}

static void
restart (BtRun *self, const BtGrid *clues)
{
  /* The clues may be those of the old snapshot. */
  BtSnapshot *start = clues != NULL ? bt_snapshot_new (self->method, clues) : NULL;

  clear (self);
  if (start != NULL)
    {
      self->timeline = bt_timeline_new (self->method, &start->clues);
      self->scout = bt_scout_new (self->timeline, self->method, progress_cb, self);
      self->cursor = bt_cursor_new (self->timeline, self->scout, start, moved_cb, self);
    }
  redraw (self);
  set_direction (self, 0);
  g_signal_emit (self, signals[RESTARTED], 0);
  progressed (self);
}

void
bt_run_load (BtRun *self, const BtGrid *clues, BtNotation notation)
{
  g_return_if_fail (BT_IS_RUN (self) && clues != NULL);

  self->notation = notation;
  restart (self, clues);
}

void
bt_run_stop (BtRun *self)
{
  g_return_if_fail (BT_IS_RUN (self));

  if (self->timeline != NULL)
    restart (self, NULL);
}

void
bt_run_play (BtRun *self)
{
  const BtProgress *progress = bt_run_get_progress (self);
  guint64 base;

  if (progress == NULL)
    return;
  base = bt_cursor_get_base (self->cursor);
  if (progress->outcome != BT_OUTCOME_OPEN && base == progress->steps)
    base = 0;
  set_direction (self, 1);
  wish_for (self, (BtGoal){ BT_MEASURE_STEPS, base });
}

void
bt_run_play_backwards (BtRun *self)
{
  if (bt_run_get_progress (self) == NULL)
    return;
  set_direction (self, -1);
  wish_for (self, (BtGoal){ BT_MEASURE_STEPS, bt_cursor_get_base (self->cursor) });
}

void
bt_run_pause (BtRun *self)
{
  g_return_if_fail (BT_IS_RUN (self));

  set_direction (self, 0);
}

int
bt_run_get_direction (BtRun *self)
{
  return self->direction;
}

void
bt_run_advance (BtRun *self, gint64 frame_time)
{
  gboolean is_unlimited = self->speed >= BT_RUN_UNLIMITED_SPEED;
  guint64 base, known, room, n_steps;

  if (self->direction == 0)
    return;

  if (self->frame_time != 0)
    self->steps_due += self->speed
                       * (double) CLAMP (frame_time - self->frame_time, 0, MAX_FRAME_GAP)
                       / G_USEC_PER_SEC;
  self->frame_time = frame_time;

  /* The worker knows a fresher frontier than the scout's last report. */
  if (is_unlimited && self->direction > 0 && bt_run_get_progress (self)->steps > 0)
    {
      wish_for (self, (BtGoal){ BT_MEASURE_STEPS, G_MAXUINT64 });
      bt_cursor_accept_frontier (self->cursor);
      return;
    }

  /* Playing never gets ahead of the scout, so that pausing stops it at once. */
  base = bt_cursor_get_base (self->cursor);
  known = MAX (base, bt_run_get_progress (self)->steps);
  room = self->direction > 0 ? known - base : base;
  if (room == 0)
    {
      self->steps_due = MIN (self->steps_due, 1);
      return;
    }

  n_steps = is_unlimited ? room : MIN ((guint64) self->steps_due, room);
  self->steps_due -= floor (self->steps_due);
  if (n_steps > 0)
    wish_for (self,
              (BtGoal){ BT_MEASURE_STEPS, self->direction > 0 ? base + n_steps : base - n_steps });
}

void
bt_run_seek (BtRun *self, guint64 step)
{
  if (bt_run_get_progress (self) == NULL)
    return;
  set_direction (self, 0);
  wish_for (self, (BtGoal){ BT_MEASURE_STEPS, step });
}

void
bt_run_step (BtRun *self, int delta)
{
  guint64 distance = ABS ((gint64) delta);
  guint64 base;

  if (bt_run_get_progress (self) == NULL)
    return;
  base = bt_cursor_get_base (self->cursor);
  bt_run_seek (self,
               delta < 0 ? base - MIN (distance, base) : base + MIN (distance, G_MAXUINT64 - base));
}

void
bt_run_seek_end (BtRun *self)
{
  bt_run_seek (self, G_MAXUINT64);
  if (self->cursor != NULL)
    bt_cursor_accept_frontier (self->cursor);
}

static gboolean
plan_jump (BtRun *self, BtJump jump, BtGoal *goal)
{
  return self->timeline != NULL
         && bt_timeline_plan_jump (self->timeline, bt_run_get_snapshot (self), jump,
                                   self->selected_cell, goal);
}

void
bt_run_jump (BtRun *self, BtJump jump)
{
  BtGoal goal;

  bt_run_pause (self);
  if (plan_jump (self, jump, &goal))
    wish_for (self, goal);
}

gboolean
bt_run_can_jump (BtRun *self, BtJump jump)
{
  BtGoal goal;

  return plan_jump (self, jump, &goal);
}

void
bt_run_stop_seeking (BtRun *self)
{
  if (bt_run_get_state (self) == BT_RUN_SEEKING)
    bt_run_seek (self, bt_run_get_snapshot (self)->counters.steps);
}

void
bt_run_go_on (BtRun *self)
{
  if (bt_run_get_state (self) != BT_RUN_RESTING)
    return;
  bt_scout_go_on (self->scout);
  report_state (self);
}

const BtMethod *
bt_run_get_method (BtRun *self)
{
  return self->method;
}

BtNotation
bt_run_get_notation (BtRun *self)
{
  return self->notation;
}

BtRunState
bt_run_get_state (BtRun *self)
{
  if (self->scout == NULL || bt_scout_get_progress (self->scout)->outcome != BT_OUTCOME_OPEN)
    return BT_RUN_DONE;
  if (!bt_scout_is_running (self->scout))
    return BT_RUN_RESTING;
  return bt_cursor_is_waiting (self->cursor) ? BT_RUN_SEEKING : BT_RUN_SCOUTING;
}

const BtSnapshot *
bt_run_get_snapshot (BtRun *self)
{
  return self->cursor != NULL ? bt_cursor_get_snapshot (self->cursor) : NULL;
}

const BtProgress *
bt_run_get_progress (BtRun *self)
{
  g_return_val_if_fail (BT_IS_RUN (self), NULL);

  return self->scout != NULL ? bt_scout_get_progress (self->scout) : NULL;
}

const BtScene *
bt_run_get_scene (BtRun *self)
{
  return self->scene;
}

const char *
bt_run_get_sentence (BtRun *self)
{
  return self->sentence != NULL ? self->sentence : "";
}

static void
set_method (BtRun *self, const BtMethod *method)
{
  gboolean is_new = method != self->method;

  g_return_if_fail (method != NULL);

  self->method = method;
  if (self->cursor != NULL)
    restart (self, &bt_run_get_snapshot (self)->clues);
  if (is_new)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_METHOD]);
}

static void
bt_run_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BtRun *self = BT_RUN (object);

  switch (id)
    {
    case PROP_METHOD:
      g_value_set_string (value, self->method->name);
      break;
    case PROP_PLAYING:
      g_value_set_boolean (value, self->direction != 0);
      break;
    case PROP_SPEED:
      g_value_set_double (value, self->speed);
      break;
    case PROP_SHOW_HEAT:
      g_value_set_boolean (value, self->show_heat);
      break;
    case PROP_SELECTED_CELL:
      g_value_set_int (value, self->selected_cell);
      break;
    case PROP_SCENE:
      g_value_set_pointer (value, self->scene);
      break;
    case PROP_SENTENCE:
      g_value_set_string (value, bt_run_get_sentence (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
bt_run_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BtRun *self = BT_RUN (object);

  switch (id)
    {
    case PROP_METHOD:
      set_method (self, bt_method_lookup (g_value_get_string (value)));
      break;
    case PROP_PLAYING:
      (g_value_get_boolean (value) ? bt_run_play : bt_run_pause) (self);
      break;
    case PROP_SPEED:
      self->speed = CLAMP (g_value_get_double (value), 1, BT_RUN_UNLIMITED_SPEED);
      break;
    case PROP_SHOW_HEAT:
      self->show_heat = g_value_get_boolean (value);
      redraw (self);
      break;
    case PROP_SELECTED_CELL:
      self->selected_cell = g_value_get_int (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
bt_run_dispose (GObject *object)
{
  clear (BT_RUN (object));
  BT_RUN (object)->direction = 0;
  G_OBJECT_CLASS (bt_run_parent_class)->dispose (object);
}

static guint
add_signal (const char *name)
{
  return g_signal_new (name, BT_TYPE_RUN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
bt_run_class_init (BtRunClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = readable | G_PARAM_WRITABLE;
  const GParamFlags explicit = writable | G_PARAM_EXPLICIT_NOTIFY;

  object_class->get_property = bt_run_get_property;
  object_class->set_property = bt_run_set_property;
  object_class->dispose = bt_run_dispose;

  properties[PROP_METHOD] = g_param_spec_string ("method", NULL, NULL, bt_methods->name, explicit);
  properties[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, explicit);
  properties[PROP_SPEED] =
      g_param_spec_double ("speed", NULL, NULL, -G_MAXDOUBLE, G_MAXDOUBLE, DEFAULT_SPEED, writable);
  properties[PROP_SHOW_HEAT] = g_param_spec_boolean ("show-heat", NULL, NULL, FALSE, writable);
  properties[PROP_SELECTED_CELL] = g_param_spec_int ("selected-cell", NULL, NULL, BT_NO_CELL,
                                                     BT_MAX_CELLS - 1, BT_NO_CELL, writable);
  properties[PROP_SCENE] = g_param_spec_pointer ("scene", NULL, NULL, readable);
  properties[PROP_SENTENCE] = g_param_spec_string ("sentence", NULL, NULL, "", readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[RESTARTED] = add_signal ("restarted");
  signals[PROGRESSED] = add_signal ("progressed");
  signals[ARRIVED] = add_signal ("arrived");
}

static void
bt_run_init (BtRun *self)
{
  self->method = bt_methods;
  self->speed = DEFAULT_SPEED;
  self->selected_cell = BT_NO_CELL;
}

BtRun *
bt_run_new (void)
{
  return g_object_new (BT_TYPE_RUN, NULL);
}
