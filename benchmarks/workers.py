"""Games a second with two local workers against one. It needs two idle cores.

Whole commands are timed by the wall clock, so starting the workers counts against them.
Two cores are seldom twice one, so the ceiling is timed too: two separate commands at once.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

# Each command, with enough games to keep one worker busy for roughly half a minute.
COMMANDS = {
    "pacman sim --agent lookahead --ghosts arcade": 500,
    "pacman sim --agent random": 4000,
    "othello match classic:depth=3 classic:depth=2": 160,
}
VARYING_KEYS = ("cpu_seconds_a", "cpu_seconds_b", "saved")


def run(command, games, workers):
    """The seconds taken, and the results."""
    arguments = [*command.split(), "--games", str(games), "--workers", str(workers), "--json"]
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        output = subprocess.check_output(
            [sys.executable, "-m", "parlour", *arguments], env=os.environ | {"PARLOUR_DATA": folder}
        )
        seconds = time.perf_counter() - started
    varying = dict.fromkeys(VARYING_KEYS)
    return seconds, [json.loads(line) | varying for line in output.splitlines()]


def compare(command, games, rounds):
    run(command, 2, 1)  # in case the engine has yet to be compiled
    times = []
    for _ in range(rounds):
        (alone, expected), (together, results) = run(command, games, 1), run(command, games, 2)
        if results != expected:
            sys.exit(f"Two workers changed the results of {command}.")
        with ThreadPoolExecutor(2) as pool:
            copies = [pool.submit(run, command, games, 1) for _ in range(2)]
        times.append((alone, together, statistics.mean(it.result()[0] for it in copies) / 2))
    one, two, ceiling = (games / statistics.median(seconds) for seconds in zip(*times, strict=True))
    print(
        f"{command} --games {games}\n"
        f"  {one:.1f} games a second with one worker, {two:.1f} with two: {two / one:.2f} times"
        f" (two separate commands: {ceiling / one:.2f})",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of games")
    parser.add_argument("--rounds", type=int, default=1)
    options = parser.parse_args()
    for command, games in COMMANDS.items():
        compare(command, 2 * max(1, round(games * options.scale / 2)), options.rounds)


if __name__ == "__main__":
    main()
