# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs a program on the private desktop of the window tests."""

import subprocess
import sys

import desktop

desktop.start()
sys.exit(subprocess.run(sys.argv[1:]).returncode)
