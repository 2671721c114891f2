# SPDX-License-Identifier: GPL-3.0-or-later
"""The timeline, through its keys and the actions that D-Bus reaches."""

import os
import subprocess
import unittest

from desktop import wait_for
from driver import CLASSIC, SLOW, SOLVED, WindowTest


def grid_after(puzzle, method, steps):
    """Replays the command line's trace."""
    command = [os.environ["BACKTRAIL_CLI"], "trace", "--method", method, "--steps", str(steps)]
    cells = list(puzzle)
    for line in subprocess.check_output([*command, puzzle], text=True).splitlines():
        _, kind, cell, digit = line.split()[:4]
        if kind != "reject":
            cells[(int(cell[1]) - 1) * 9 + int(cell[3]) - 1] = digit if kind == "place" else "."
    return "".join(cells)


class Watch(WindowTest):
    def test_single_steps(self):
        app = self.launch_with(CLASSIC)
        app.key("alt+3", "Right", "Right")
        app.expect_cell(3, "Row 1, column 4, empty, 1 rejected, current")
        app.expect_cell(2, "Row 1, column 3, 1, by the solver, in the way")
        app.key("Left", "Left")
        app.expect_grid(CLASSIC)

    def test_action_waits_for_the_puzzle_being_opened(self):
        app = self.launch()
        pipe = self.home / "pipe"
        os.mkfifo(pipe)
        app.activate("open-uri", f"'{pipe.as_uri()}'")
        app.activate("seek", "uint64 30")
        pipe.write_text(SLOW)
        app.expect_grid(grid_after(SLOW, "backtrack", 30))

    def test_seek_step_back_and_switch_method(self):
        app = self.launch_with(CLASSIC)
        app.activate("seek", "uint64 20000")
        app.expect_grid(grid_after(CLASSIC, "backtrack", 20000))
        app.activate("seek", "uint64 999999")
        app.expect_grid(SOLVED)
        app.key("Left")
        app.expect_grid(grid_after(CLASSIC, "backtrack", 41808))

        for method in ("candidates", "fewest", "dlx"):
            app.activate("method", f"'{method}'")
            app.expect_grid(CLASSIC)
            app.activate("seek", "uint64 30")
            app.expect_grid(grid_after(CLASSIC, method, 30))

        app.activate("method", "'logic'")
        app.activate("seek", "uint64 999")
        app.expect_grid(SOLVED)
        app.key("Home")
        app.expect_grid(CLASSIC)

    def test_keys_work_after_a_click_on_a_step(self):
        app = self.launch_with(CLASSIC)
        app.activate("method", "'logic'")
        app.key("alt+3")
        app.click(app.find("4, .*", "item"))
        step = int(app.find("Step [1-9] of 51").name.split()[1])
        app.key("Right")
        app.find(f"Step {step + 1} of 51")

    def test_tree_by_keyboard(self):
        app = self.launch_with(CLASSIC)
        app.activate("seek", "uint64 30")
        app.click(app.find("Tree", "tab"))
        tree = app.find("The search tree.*")
        wait_for(lambda: tree.extents()[2] > 0, "the tree to be laid out")
        app.tab_to(tree)
        app.key("Down", "Down", "Down", "Up", "Return")
        app.find("Step 3 of .*")

    def test_interrupting_a_long_run(self):
        app = self.launch_with(SLOW)
        app.key("F5", "F5", "End", "alt+1", "9")
        app.expect_grid("9" + SLOW[1:])
        app.key("ctrl+z", "F5", "ctrl+n", "F5", "ctrl+z", "F5", "ctrl+w")
        self.assertEqual(app.process.wait(60), 0)


if __name__ == "__main__":
    unittest.main()
