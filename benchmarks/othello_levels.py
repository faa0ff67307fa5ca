"""Play each Othello level against the one below it, and print a table in Markdown.

Level 1 meets the random player. Level 10 takes half a minute a game, the others far less.
"""

import argparse

from parlour.othello.match.record import Side, Terms
from parlour.othello.match.runner import Match
from parlour.othello.match.statistics import summarise
from parlour.othello.players.levels import LEVELS
from parlour.support.parallel import Workers


def measure(level: int, games: int, seed: int, workers: Workers) -> str:
    below = f"level:{level - 1}" if level > 1 else "random"
    match = Match(Terms(Side(f"level:{level}"), Side(below), seed))
    match.prepare()
    match.play(max(1, games // 2), workers)
    summary = summarise(match.pairs)
    low, high = summary.score_interval
    return (
        f"| {level} | `{below}` | {summary.wins}-{summary.draws}-{summary.losses} "
        f"| {summary.score:.0%} ({low:.0%} to {high:.0%}) | {summary.margin:+.1f} "
        f"| {summary.cpu_seconds['a']:.2f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", type=int, nargs="+", choices=LEVELS, default=list(LEVELS))
    parser.add_argument("--games", type=int, default=100, help="for each level")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    print("| Level | Against | Won-drawn-lost | Score (95% interval) | Discs | CPU s a game |")
    print("|---|---|---|---|---|---|")
    for level in options.levels:
        print(measure(level, options.games, options.seed, Workers(options.workers)), flush=True)


if __name__ == "__main__":
    main()
