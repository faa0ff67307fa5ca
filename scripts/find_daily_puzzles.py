"""Prints weeks of daily puzzles from the engine's own games, as `daily/puzzles.txt` has them.

That file is never made again: another engine would find other positions, and a day's must stay.
"""

import random
import sys

from parlour.othello.board import Board
from parlour.othello.drill.endgames import engine_positions
from parlour.othello.engine import Engine

EMPTIES = (4, 5, 6, 7, 8, 10, 12)
"""From Monday to Sunday."""
CHOICES = (2, 3, 3, 4, 4, 5, 6)
"""The fewest legal moves."""
FIRST_TRICKY_DAY = 2


def is_puzzle(engine: Engine, board: Board, weekday: int) -> bool:
    """One move wins. From Wednesday, it is not the one that flips the most."""
    if len(moves := board.legal_moves()) < CHOICES[weekday]:
        return False
    winners = [it.move for it in engine.solve_moves(board) if (it.score or 0) > 0]
    discs = {move: board.play(move).count(board.turn) for move in moves}
    return len(winners) == 1 and (
        weekday < FIRST_TRICKY_DAY or discs[winners[0]] < max(discs.values())
    )


def main(weeks: int) -> None:
    engine, chance = Engine(memory_mib=8), random.Random(1)
    for day in range(7 * weeks):
        positions = engine_positions(engine, EMPTIES[day % 7], chance)
        board = next(it for it, _note in positions if is_puzzle(engine, it, day % 7))
        print(f"{board.own:016x} {board.other:016x} {board.turn.value}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))
