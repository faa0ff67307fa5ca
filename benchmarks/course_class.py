"""Seconds to mark a class of correct submissions. Thirty should take at most 300 on two cores."""

import argparse
import json
import runpy
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SOLUTIONS = Path(__file__).parents[1] / "tests" / "course" / "solutions"


def write_class(folder, size):
    """Learners take turns at each exercise's right solutions."""
    for path in SOLUTIONS.glob("[a-z]*.py"):
        right = runpy.run_path(str(path))["RIGHT"]
        for number in range(size):
            own = folder / f"learner{number}"
            own.mkdir(exist_ok=True)
            (own / path.name).write_text(right[number % len(right)], "utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to `mark`.")
    parser.add_argument("--size", type=int, default=30)
    options, others = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as folder:
        write_class(Path(folder), options.size)
        started = time.perf_counter()
        command = [sys.executable, "-m", "parlour", "course", "mark", folder, "--json", *others]
        rows = list(map(json.loads, subprocess.check_output(command).splitlines()))
        seconds = time.perf_counter() - started
    print(f"{options.size} submissions of {len(rows) // options.size} exercises: {seconds:.1f} s")
    if short := [row for row in rows if row["points"] < row["out_of"]]:
        sys.exit(f"{len(short)} right solutions lost points, such as {short[0]}")


if __name__ == "__main__":
    main()
