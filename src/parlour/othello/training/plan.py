"""The generations of a training run."""

from typing import NamedTuple


class Generation(NamedTuple):
    games: int
    depth: int
    solved_empties: int
    td_lambda: float
    """The λ of TD(λ). An ignorant evaluation must learn from results, a good one from itself."""
    history: int = 1
    """How many generations' games the fit learns from, this one included."""
    epochs: int = 2
    rate: float = 1.0
    """The learning rate, as a share of the usual one."""


# Each generation carries what the solver knows a few moves further towards the opening, so many
# small generations teach more than a few large ones. The last ones are for precision.
PLAN = (
    *[Generation(10_000, depth=1, solved_empties=8, td_lambda=1.0)] * 2,
    *[Generation(20_000, depth=2, solved_empties=10, td_lambda=0.9)] * 3,
    *[Generation(50_000, depth=2, solved_empties=11, td_lambda=0.9, history=2)] * 5,
    *[Generation(100_000, depth=3, solved_empties=12, td_lambda=0.85, history=3, epochs=1)] * 6,
    *[Generation(150_000, depth=4, solved_empties=13, td_lambda=0.8, history=4, epochs=1)] * 3,
    Generation(150_000, depth=4, solved_empties=13, td_lambda=0.8, history=6, epochs=3),
    Generation(156_000, depth=6, solved_empties=15, td_lambda=0.8, epochs=1, rate=0.02),
)

FIRST_REFINEMENT = 21
"""This generation needs only the weights before it, so a run may begin with it."""
