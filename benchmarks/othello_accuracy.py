"""The engine's mean error against WTHOR's theoretical scores, which are exact after 36 moves.

python benchmarks/othello_accuracy.py WTH_2019.wtb
"""

import argparse
from pathlib import Path
from statistics import mean

from parlour.othello import Colour, Engine, Game
from parlour.othello.formats.wthor import Names, read_entries

SOLVED_MOVES = 36
SHORTEST_GAME = 40
THEORETICAL_DISCS_BYTE = 7


def solved_games(path, count):
    entries, _ = read_entries(path.read_bytes(), Names(), lambda notice: None)
    for entry in [it for it in entries if len(it.squares) >= SHORTEST_GAME][:count]:
        game = Game.of(entry.squares[:SOLVED_MOVES])
        margin = 2 * entry.stored[THEORETICAL_DISCS_BYTE] - 64
        yield game, margin if game.board.turn is Colour.BLACK else -margin


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--depths", type=int, nargs="+", default=[1, 4, 8])
    parser.add_argument("--weights", type=Path)
    options = parser.parse_args()
    games = list(solved_games(options.file, options.games))
    print(f"Predicting zero: {mean(abs(exact) for _, exact in games):.2f} discs")
    for depth in options.depths:
        engine = Engine(depth=depth, memory_mib=16, weights=options.weights)
        error = mean(abs(engine.choose(game).score - exact) for game, exact in games)
        print(f"Depth {depth}: {error:.2f} discs over {len(games):,} games")


if __name__ == "__main__":
    main()
