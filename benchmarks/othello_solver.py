"""Solve the same endgames with Parlour and with a rival, in turns, and compare whole processes.

    python benchmarks/othello_solver.py fforum-40-59.obf:1-5 own:22 --threads 1 2 \\
        --peer "edax -eval-file eval.dat -l 60"

The rival is Edax, or with `--release` another checkout of Parlour. For AVX2 alone, set
NUMBA_CPU_NAME=haswell and NUMBA_CPU_FEATURES=+avx2,+bmi,+bmi2,+lzcnt,+popcnt.

A set is a file of problems, optionally with a range of them, or `own:EMPTIES` for twenty positions
from the engine's own games. Every score is checked against the file's and the other program's.
This needs `os.wait4`, which Windows lacks.
"""

import argparse
import itertools
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from parlour.othello import Engine
from parlour.othello.formats.position import read_problems
from parlour.othello.match.openings import balanced_openings

OWN_POSITIONS = 20
EDAX_ROW = re.compile(r"^ *\d+\| *\S+ +([-+]\d+) +[\d:.]+ +(\d+)", re.MULTILINE)


class Run(NamedTuple):
    cpu_seconds: float
    seconds: float
    peak_mib: float
    scores: list[int]
    nodes: int


def own_boards(empties, seed):
    engine = Engine(depth=6, memory_mib=8)
    for game in balanced_openings(seed):
        while game.board.empties > empties and not game.board.is_over():
            game = game.play(engine.choose(game).move).after_forced_pass()
        if not game.board.is_over():
            yield game.board


def load_set(name, seed):
    """Pairs of a board and its published score, or `None`."""
    source, _, detail = name.partition(":")
    if source == "own":
        return [(it, None) for it in itertools.islice(own_boards(int(detail), seed), OWN_POSITIONS)]
    problems = read_problems(Path(source).read_text())
    first, last = map(int, detail.split("-")) if detail else (1, len(problems))
    return [(it.board, max(it.scores.values(), default=None)) for it in problems[first - 1 : last]]


def run(command, read_rows, environment=None):
    started = time.perf_counter()
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, **streams) as process:
        output = process.stdout.read().decode()
        usage = os.wait4(process.pid, 0)[2]
    seconds, rows = time.perf_counter() - started, read_rows(output)
    peak_mib = usage.ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10))
    scores, nodes = [int(score) for score, _ in rows], sum(int(nodes) for _, nodes in rows)
    return Run(usage.ru_utime + usage.ru_stime, seconds, peak_mib, scores, nodes)


def parlour_rows(output):
    return [(row["score"], row["nodes"]) for row in map(json.loads, output.splitlines())]


def measure(problems, threads, peer, release, rounds):
    """Each program's quickest of `rounds` runs."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "problems.obf"
        path.write_text("".join(f"{board};\n" for board, _ in problems))
        ours = [sys.executable, "-m", "parlour", "othello", "solve", path, "--json"]
        programs = {"Parlour": ([*ours, "--threads", str(threads)], parlour_rows)}
        if peer:
            theirs = [*shlex.split(peer), "-n", str(threads), "-solve", path]
            programs["Edax"] = (theirs, EDAX_ROW.findall)
        if release:
            environment = os.environ | {"PYTHONPATH": str(release.resolve())}
            subprocess.run([*ours[:4], "bench"], env=environment, capture_output=True, check=True)
            programs["Release"] = (*programs["Parlour"], environment)
        runs = [(name, run(*it)) for _ in range(rounds) for name, it in programs.items()]
    ours = runs[0][1].scores
    if len(ours) != len(problems):
        sys.exit("Parlour did not solve every problem.")
    expected = [
        own if known is None else known for (_, known), own in zip(problems, ours, strict=True)
    ]
    for name, result in runs:
        if result.scores != expected:
            sys.exit(f"{name} scored {result.scores}, not {expected}.")
    return {name: min(result for it, result in runs if it == name) for name in programs}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("sets", nargs="+")
    rival = parser.add_mutually_exclusive_group()
    rival.add_argument("--peer", help="Edax's command, without -n and -solve")
    rival.add_argument("--release", type=Path, help="another checkout's src folder")
    parser.add_argument("--threads", type=int, nargs="+", default=[1])
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--seed", type=int, default=2026, help="for own:EMPTIES")
    options = parser.parse_args()
    Engine(memory_mib=1).prepare()
    print("| Set | Threads | Program | CPU s | Elapsed s | M nodes | M nodes/s | MiB | CPU ratio |")
    print("|---|---|---|---|---|---|---|---|---|")
    for name in options.sets:
        problems = load_set(name, options.seed)
        for threads in options.threads:
            runs = measure(problems, threads, options.peer, options.release, options.rounds)
            *_, rival = runs.values()
            for program, it in runs.items():
                millions = it.nodes / 1e6
                print(
                    f"| {Path(name).name} | {threads} | {program} | {it.cpu_seconds:.2f} "
                    f"| {it.seconds:.2f} | {millions:,.0f} | {millions / it.seconds:.1f} "
                    f"| {it.peak_mib:.0f} | {it.cpu_seconds / rival.cpu_seconds:.2f} |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
