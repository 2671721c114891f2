/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/bt-scene.h"

typedef enum
{
  BT_STEP_NONE,   /* step 0: the puzzle as it was given */
  BT_STEP_PLACE,  /* the digit fits */
  BT_STEP_REJECT, /* it clashes */
  BT_STEP_UNDO,   /* a placed digit is taken back */
} BtStepKind;

/* How a method came to try a digit, which decides the words for placing it. */
typedef enum
{
  BT_REASON_ORDER,  /* it is the next digit for the first empty cell */
  BT_REASON_LIST,   /* it is the next on that cell's list */
  BT_REASON_FEWEST, /* no cell has fewer legal digits */
  BT_REASON_COVER,  /* no constraint has fewer options */
} BtReason;

/* Where a run stands. */
typedef enum
{
  BT_OUTCOME_OPEN, /* there is another step */
  BT_OUTCOME_SOLVED,
  BT_OUTCOME_NONE,
  BT_OUTCOME_CLASH,
} BtOutcome;

/* What one call of a search decides: the digit for a cell, or the cell for a digit in a house. */
typedef struct
{
  gint16 cell; /* or BT_NO_CELL, and then: */
  guint8 house;
  guint8 digit;
} BtChoice;

/* One thing that a search does. */
typedef struct
{
  BtStepKind kind;
  int cell;
  int digit;
  int blocker;     /* of a reject: the first cell in its way */
  BtChoice choice; /* of a place: what it decides. Of an undo: what could not be decided after it */
  int n_options;   /* of a place: how many options the choice has */
  BtReason reason; /* of a place */
} BtStep;

/* "open", "solved", "none" or "clash", untranslated. */
const char *bt_outcome_get_name (BtOutcome outcome);

/* The longest line of a trace, with its newline. */
#define BT_STEP_LINE_SIZE 48

/* Writes a line like "2 reject r1c4 1 r1c3\n", unterminated, and returns its length. */
gsize bt_step_format (const BtStep *self, guint64 number, const BtGeometry *geometry,
                      char line[BT_STEP_LINE_SIZE]);

/* A translated sentence, and one more when the run ends with this step. */
char *bt_step_describe (const BtStep *self, BtOutcome outcome, const BtGeometry *geometry,
                        BtNotation notation);

/* Marks the step on a scene that shows the grid after it. */
void bt_step_annotate (const BtStep *self, BtScene *scene);
