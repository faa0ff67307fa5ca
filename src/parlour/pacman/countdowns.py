"""What the rules are counting toward, for a screen to show: Cruise Elroy and the house's door."""

from typing import NamedTuple

from parlour.pacman.rules.game import Game
from parlour.pacman.rules.house import GLOBAL_COUNTER_DOTS, GLOBAL_COUNTER_END_DOTS
from parlour.pacman.rules.state import CLYDE, WAITING, Ghost


class Elroy(NamedTuple):
    stage: int
    """0, 1 or 2: the one that the dots have earned."""
    dots_to_next: int | None
    suspended: bool
    """Whether that stage waits, after a death, for Clyde to leave the house."""


class HouseCounter(NamedTuple):
    """A waiting ghost leaves once `dots` reaches `limit`."""

    ghost: Ghost
    dots: int
    limit: int | None
    """None if its number has gone by, so that only the timer can let it out."""


def elroy_of(game: Game) -> Elroy:
    state, thresholds = game.state, game.level.elroy_dots_left
    stage = state.elroy_stage
    to_next = len(state.dots) - thresholds[stage] if stage < len(thresholds) else None
    return Elroy(stage, to_next, stage > 0 and state.elroy_suspended)


def house_counters(game: Game) -> list[HouseCounter]:
    """One for each ghost that is waiting, the first in line first.

    After a death they share one counter. At Clyde's limit it stops, and their own apply again.
    """
    state, counters = game.state, []
    shared_limits = {**GLOBAL_COUNTER_DOTS, CLYDE: GLOBAL_COUNTER_END_DOTS}
    for ghost in state.ghosts:
        if ghost.activity is not WAITING:
            continue
        if (dots := state.global_dots) is None:
            own = state.personal_dots[ghost.number], game.level.house_dots[ghost.number]
            counters.append(HouseCounter(ghost, *own))
        else:
            limit = shared_limits[ghost.number]
            counters.append(HouseCounter(ghost, dots, limit if dots < limit else None))
    return counters


def idle_ticks_left(game: Game) -> int:
    """How long Pac-Man may go without a dot before the first in line is let out."""
    return game.state.idle_deadline - game.state.clock
