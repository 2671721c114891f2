/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "search/bt-path.h"

/* What a line of pseudocode is there for. */
typedef enum
{
  BT_LINE_PLAIN,
  BT_LINE_START,
  BT_LINE_PLACE,
  BT_LINE_REJECT,
  BT_LINE_UNDO,
  BT_LINE_RECURSE,
  BT_LINE_SOLVED,
  BT_LINE_FAILED,
} BtLineRole;

typedef struct
{
  const char *text; /* marked with N_() */
  int indent;
  BtLineRole role;
} BtCodeLine;

/* The pencil marks that show how a method sees the grid. */
typedef enum
{
  BT_MARKS_NONE,
  BT_MARKS_OF_CLUES, /* the digits that clash with no clue */
  BT_MARKS_LEGAL,    /* the digits that clash with nothing on the grid */
} BtMarks;

typedef struct BtSearch BtSearch;

/* A recursive method, defined in bt-search-NAME.c. */
typedef struct
{
  gboolean (*solve) (BtSearch *search);
  const BtCodeLine *code; /* up to a line with no text */
  BtReason reason;
  BtMarks marks;
  guint64 budget; /* the steps that it is worth running ahead unasked: a few seconds' work */
} BtSearchMethod;

extern const BtSearchMethod bt_search_backtrack;
extern const BtSearchMethod bt_search_candidates;
extern const BtSearchMethod bt_search_fewest;
extern const BtSearchMethod bt_search_dlx;

typedef struct
{
  guint16 low;
  guint16 high;
} BtRange;

/* Steps enough that asking costs nothing, and few enough for any method to take milliseconds. */
#define BT_SEARCH_STRIDE 2048

/* Says how many steps to take before it is asked again, or 0 to stop. It is called before the first
 * step, and a last time if the search ends. @depths are those visited since the call before. */
typedef guint64 (*BtSearchFunc) (const BtPath *path, BtRange depths, gpointer data);

/* Re-enters the recursion along @path and moves it on for as long as @func says. */
void bt_search_run (const BtSearchMethod *method, BtPath *path, BtSearchFunc func, gpointer data);

/* Moves @path on to step @until, or to the end if that comes first. FALSE if cancelled. */
gboolean bt_search_run_to (const BtSearchMethod *method, BtPath *path, guint64 until,
                           GCancellable *cancellable);
