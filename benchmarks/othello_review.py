"""Seconds to review whole games.

The games come from any file that `parlour othello review` reads. Only those of 60 moves are
timed. Loading the engine is timed apart, since a window does it only once.
"""

import argparse
import statistics
import time
from itertools import islice
from pathlib import Path

from parlour.othello.formats import read_file
from parlour.othello.review.reviewer import DEFAULT_DEPTH, DEFAULT_THREADS, Reviewer


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--depth", type=int, default=DEFAULT_DEPTH)
    parser.add_argument("--threads", type=int, default=DEFAULT_THREADS)
    arguments = parser.parse_args()
    games = (record.game for record in read_file(arguments.file).records)
    full_games = (game for game in games if game.board.empties == 0)

    reviewer, started = Reviewer(arguments.depth, arguments.threads), time.perf_counter()
    reviewer.prepare()
    print(f"Loading the engine: {time.perf_counter() - started:.1f} s")
    totals = []
    for game in islice(full_games, arguments.games):
        started, cpu_started = time.perf_counter(), time.process_time()
        *_, last = [time.perf_counter() - started for _ in reviewer.review(game)]
        cpu = time.process_time() - cpu_started
        print(f"{last:5.1f} s, {cpu:5.1f} s of processor time")
        totals.append(last)
    print(f"Median {statistics.median(totals):.1f} s, longest {max(totals):.1f} s")


if __name__ == "__main__":
    main()
