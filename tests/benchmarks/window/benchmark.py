# SPDX-License-Identifier: GPL-3.0-or-later
"""Times the start against an empty window, and the opening of large collections."""

import os
import sys
import tempfile
import time
from statistics import median

import desktop
from desktop import run

ROUNDS = 21
DISTINCT_PUZZLES = 1000


def start(program):
    began = time.monotonic()
    drawn, resident = map(int, run(program).split())
    return drawn / 1000 - began * 1000, resident / 1024


def main(empty, timed):
    desktop.start()
    rounds = [(start(empty), start(timed)) for _ in range(ROUNDS + 1)][1:]
    for index, figure in enumerate(("first frame, ms", "resident memory, MiB")):
        base, ours = (median(pair[side][index] for pair in rounds) for side in (0, 1))
        print(f"{figure}: {ours:.1f} against {base:.1f} when empty, {ours / base:.2f}x")

    generate = ("generate", "--seed", "1", "--count", str(DISTINCT_PUZZLES))
    puzzles = run(os.environ["BACKTRAIL_CLI"], *generate)
    for count in (100_000, 1_000_000):
        with tempfile.NamedTemporaryFile("w") as file:
            file.write(puzzles * (count // DISTINCT_PUZZLES))
            file.flush()
            print(f"{count} puzzles: {run(timed, file.name)}", end="")


if __name__ == "__main__":
    main(*sys.argv[1:])
