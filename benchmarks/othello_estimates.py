"""How good a search of so many nodes is, on problems that give every move's exact score.

python benchmarks/othello_estimates.py hard-30.obf --nodes 590000
"""

import argparse
from pathlib import Path
from statistics import mean

from parlour.othello import Engine, Game
from parlour.othello.formats.position import read_problems


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--nodes", type=int, default=590_000)
    options = parser.parse_args()
    engine, errors, losses = Engine(nodes=options.nodes, memory_mib=16), [], []
    for problem in read_problems(options.file.read_text()):
        engine.clear()
        choice, best = engine.choose(Game.of(start=problem.board)), max(problem.scores.values())
        errors.append(abs(choice.score - best))
        losses.append(best - problem.scores[choice.move])
    print(f"{len(errors)} positions: a mean error of {mean(errors):.2f} discs")
    print(f"Best move in {mean(not it for it in losses):.1%}, a mean loss of {mean(losses):.2f}")


if __name__ == "__main__":
    main()
