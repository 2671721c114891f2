/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/bt-program.h"

#include <libintl.h>
#include <locale.h>

void
bt_program_init (void)
{
  g_autofree char *built = bt_program_find_built ("po");

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, built != NULL ? built : BT_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

char *
bt_program_find_built (const char *name)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *root = NULL;
  g_autofree char *marker = NULL;

  if (program == NULL)
    return NULL;

  /* Programs are built two folders down, such as in src/cli. */
  root = g_canonicalize_filename ("../../..", program);
  marker = g_build_filename (root, "meson-info", NULL);
  return g_file_test (marker, G_FILE_TEST_IS_DIR) ? g_build_filename (root, name, NULL) : NULL;
}
