"""Rating an Othello policy, which sees games as `OthelloVectorEnv` shows them."""

import sys
from collections.abc import Callable
from typing import Any

import numpy as np

from parlour.envs.arguments import whole_number
from parlour.envs.othello import Observation
from parlour.envs.vector.othello import observe_discs
from parlour.errors import ParlourError
from parlour.othello import Game, Move
from parlour.othello.engine.searcher import words_of
from parlour.othello.ladder.rating import Rating
from parlour.othello.ladder.rungs import Ladder
from parlour.othello.ladder.trial import (
    DEFAULT_GAMES,
    ROUND_GAMES,
    rate_contestant,
    side_by_side,
)
from parlour.support.progress import Progress


def rate(
    policy: Callable[[Observation], Any],
    games: int = DEFAULT_GAMES,
    *,
    seed: int = 0,
    progress: bool = True,
) -> Rating:
    """The policy's Elo on Parlour's ladder, and the discs that it loses in fixed endgames.

    `policy` takes the observations of an `OthelloVectorEnv(32)` and returns its actions, as
    anything that NumPy can read. Every row has a square to play: passes are made for it, and as
    games end their rows repeat others, so that a compiled policy sees only one shape.

    The same `seed` gives the same rating, if the policy repeats itself. `progress` is shown on
    standard error. An action outside the mask raises `IllegalMoveError`, naming the position.
    """
    if not callable(policy):
        raise ParlourError(f"A policy is a function from observations to actions, not {policy!r}.")
    games, seed = whole_number("games", games, 1), whole_number("seed", seed, 0)

    def choose(waiting: list[Game]) -> list[Move]:
        discs = np.resize([words_of(game.board) for game in waiting], (ROUND_GAMES, 2))
        answer = policy(observe_discs(*discs.T.copy()))
        return _moves(answer)[: len(waiting)]

    def show(task: str) -> Progress:
        def advance(done: float, total: float) -> None:
            if progress and (done % ROUND_GAMES == 0 or done == total):
                end = "\n" if done == total else ""
                print(f"\r{task}: {done} of {total}", end=end, file=sys.stderr, flush=True)

        return advance

    ladder = Ladder(show("Compiling the engine"))
    return rate_contestant(side_by_side(choose), ladder, games, seed, show("Rating, games played"))


def _moves(answer: Any) -> list[Move]:
    try:
        actions = np.asarray(answer)
    except ValueError:
        actions = np.asarray(answer, object)
    if actions.shape != (ROUND_GAMES,) or actions.dtype.kind not in "iu":
        raise ParlourError(
            f"A policy must return {ROUND_GAMES} whole numbers, an action for each row, "
            f"not {actions.dtype} in the shape {actions.shape}."
        )
    moves: list[Move] = actions.tolist()
    return moves
