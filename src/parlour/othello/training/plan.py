"""The generations of a training run."""

from typing import NamedTuple


class Generation(NamedTuple):
    games: int
    depth: int
    solved_empties: int
    hindsight: float
    """The λ of TD(λ). An ignorant evaluation must learn from results, a good one from itself."""
    epochs: int = 2
    reuses_previous: bool = False
    """Whether the previous generation's games are good enough to learn from again."""


PLAN = (
    Generation(10_000, depth=1, solved_empties=8, hindsight=1.0),
    Generation(10_000, depth=1, solved_empties=8, hindsight=0.95),
    Generation(20_000, depth=2, solved_empties=10, hindsight=0.9),
    Generation(40_000, depth=2, solved_empties=10, hindsight=0.85),
    Generation(100_000, depth=2, solved_empties=11, hindsight=0.8),
    Generation(250_000, depth=2, solved_empties=12, hindsight=0.8),
    Generation(500_000, depth=3, solved_empties=12, hindsight=0.8, reuses_previous=True),
    Generation(800_000, depth=3, solved_empties=13, hindsight=0.75, reuses_previous=True),
    Generation(600_000, depth=4, solved_empties=14, hindsight=0.75, epochs=4, reuses_previous=True),
)
