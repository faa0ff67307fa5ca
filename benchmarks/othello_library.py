"""The time and memory to import a folder of games into an empty library, and to look in it.

A look-up is what the study board asks at each step: the position's statistics, its 100 newest
games and its opening's name. It is timed for every position of some games spread through the
library, the start included. Some are then looked up as the window does it, under
each of some filters, in processor time. The exit status is 1 if a limit is passed.
"""

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil

from parlour.othello import Colour
from parlour.othello.library import Library, Query, opening_name
from parlour.othello.library.selection import Selection

LIMIT_IMPORT_SECONDS = 120
LIMIT_MEMORY_MIB = 1024
LIMIT_LOOK_UP_MS = 50
LIMIT_FILTERED_MS = 100
FILTERS = {
    "a player": Query(player="marc tastet"),
    "every field": Query("tastet", colour=Colour.WHITE, opponent="a", since=1990, until=2020),
    "one letter": Query(player="a"),
    "years": Query(since=1980),
    "any text": Query(text="e"),
    "rare text": Query(text="tastet 1992"),
}


def timed(action):
    started = time.perf_counter()
    return action(), time.perf_counter() - started


def peak_memory_mib():
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset / 2**20
    import resource

    unit_bytes = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit_bytes / 2**20


def look_up_ms(library, game):
    started = time.perf_counter()
    found = library.statistics(game.board).tally.games
    listed = library.search(Query(position=game.board))
    opening_name(game)
    elapsed_ms = 1000 * (time.perf_counter() - started)
    if not found or len(listed) != min(found, 100):
        sys.exit(f"The library lost the position after {game.transcript()!r}.")
    return elapsed_ms


def filtered_ms(library, query, board):
    started = time.process_time()
    selection = Selection(library, query)
    selection.statistics(board)
    selection.games(board, 200)
    return 1000 * (time.process_time() - started)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path, help="a folder, zip or file of games, such as WTHOR")
    parser.add_argument("--games", type=int, default=20, help="how many games to step through")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        library = Library(Path(folder) / "library.sqlite")
        report, import_seconds = timed(lambda: library.import_path(arguments.path))
        memory_mib = peak_memory_mib()
        print(f"Imported {report.added:,} games in {import_seconds:.1f} s", end=", ")
        print(f"with {len(report.problems)} problems and a peak of {memory_mib:.0f} MiB")
        print(f"The file takes {library.path.stat().st_size / 2**20:.0f} MiB")
        ids = range(1, report.added + 1, max(1, report.added // arguments.games))
        games = [library.get(game_id).game for game_id in ids]
        times = [
            look_up_ms(library, game.until(ply))
            for game in games
            for ply in range(len(game.boards))
        ]
        print(f"{len(times):,} look-ups: median {statistics.median(times):.1f} ms", end=", ")
        print(f"slowest {max(times):.1f} ms")
        slowest = {
            name: max(filtered_ms(library, query, board) for board in games[0].boards[:20])
            for name, query in FILTERS.items()
        }
        for name, spent_ms in slowest.items():
            print(f"Filtered by {name}: slowest {spent_ms:.0f} ms")
    sys.exit(
        bool(report.problems)
        or import_seconds > LIMIT_IMPORT_SECONDS
        or memory_mib > LIMIT_MEMORY_MIB
        or max(times) > LIMIT_LOOK_UP_MS
        or max(slowest.values()) > LIMIT_FILTERED_MS
    )


if __name__ == "__main__":
    main()
