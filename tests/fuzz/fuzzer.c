/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fuzz/bt-fuzz.h"

#ifndef BT_FUZZ_FAMILY
#define BT_FUZZ_FAMILY "text"
#endif

int LLVMFuzzerTestOneInput (const guint8 *data, gsize length);

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize length)
{
  static gboolean is_set_up;

  if (!is_set_up)
    g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  is_set_up = TRUE;
  bt_fuzz (BT_FUZZ_FAMILY, data, length);
  return 0;
}
