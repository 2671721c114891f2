# SPDX-License-Identifier: GPL-3.0-or-later
"""Collections, bad files, and losing nothing."""

import os
import unittest

from desktop import wait_for
from driver import CLASSIC, EMPTY, SLOW, WindowTest


class Files(WindowTest):
    def drafts(self):
        return [p.read_text() for p in self.home.glob(".local/share/backtrail/drafts/*.draft")]

    def test_work_survives_a_kill(self):
        app = self.launch_with(CLASSIC)
        app.key("alt+2", "Right", "Right", "4")
        wait_for(self.drafts, "the draft")
        app.kill()

        app = self.launch()
        app.expect_cell(2, "Row 1, column 3, 4")
        app.expect_title("• puzzle.txt")
        app.activate("discard")
        app.expect_grid(EMPTY)
        wait_for(lambda: not self.drafts(), "the draft to go")

    def test_work_survives_a_sudden_quit(self):
        app = self.launch()
        app.key("1", "2", "3", "ctrl+q")
        app.process.wait(60)
        app.quit()
        self.launch().expect_grid("123" + "." * 78)

    def test_a_draft_never_hides_a_changed_file(self):
        app = self.launch_with(CLASSIC)
        app.key("Delete")
        app.expect_title("• puzzle.txt")
        app.quit()

        app = self.launch(self.home / "puzzle.txt")
        app.expect_grid("." + CLASSIC[1:])
        app.quit()
        self.launch_with(SLOW).expect_title("puzzle.txt")

    def test_failed_open_leaves_the_board(self):
        app = self.launch_with(CLASSIC)
        rows = [SLOW[start:start + 9] for start in range(0, 81, 9)]
        rows[6] = rows[6][:8]
        app.activate("open-uri", repr(self.write("short.sdk", "\n".join(rows)).as_uri()))
        app.find("Could not open “short.sdk”")
        app.find("Line 7 has 8 cells; 9 expected")
        app.expect_grid(CLASSIC)
        app.expect_title("puzzle.txt")

    def test_file_changed_by_another_program(self):
        app = self.launch_with(CLASSIC)
        path = self.write("puzzle.txt", SLOW + "\n")
        os.utime(path, (1, 1))
        app.key("Delete", "ctrl+s")
        app.find("Another program has changed it.*")
        self.assertEqual(path.read_text(), SLOW + "\n")
        app.press("Overwrite")
        app.expect_title("puzzle.txt")
        self.assertEqual(path.read_text(), "." + CLASSIC[1:] + "\n")

    def test_lossy_save_warns(self):
        app = self.launch_with(CLASSIC)
        app.key("alt+2", "Right", "Right", "4", "ctrl+s")
        app.find("Save Everything…")
        app.expect_title("• puzzle.txt")

    def test_collection(self):
        text = f"{CLASSIC}\n{SLOW}1\n{SLOW}\n"
        app = self.launch(self.write("list.txt", text))
        app.expect_grid(CLASSIC)
        app.find("Line 2 cannot be read")
        app.key("Delete")
        app.click_row("Puzzle 3")
        app.expect_grid(SLOW)
        app.click_row("Puzzle 1")
        app.expect_grid("." + CLASSIC[1:])

        app.key("ctrl+s")
        app.choose_file("Save Puzzle", self.home / "first.backtrail")
        app.expect_title("first.backtrail")
        self.assertEqual((self.home / "list.txt").read_text(), text)

    def test_link_is_decoded_offline(self):
        link = "https://sudokuexchange.com/play/?s=" + CLASSIC.replace(".", "0")
        self.launch(link).expect_grid(CLASSIC)


if __name__ == "__main__":
    unittest.main()
