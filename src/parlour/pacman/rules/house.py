"""The three rules that let ghosts out of the house: personal counters, a global one, a timer."""

from parlour.pacman.grid import UP
from parlour.pacman.rules.levels import HOUSE_PACE, Level
from parlour.pacman.rules.state import CLYDE, INKY, LEAVING, PINKY, WAITING, Ghost, State

GLOBAL_COUNTER_DOTS = {PINKY: 7, INKY: 17}
GLOBAL_COUNTER_END_DOTS = 32


def count_dot(state: State, level: Level) -> None:
    """Tell the house that Pac-Man has eaten a dot."""
    state.idle_deadline = state.clock + level.idle_ticks
    if state.global_dots is not None:
        state.global_dots += 1
        _apply_global_counter(state)
    elif ghost := _first_in_line(state):
        counts = list(state.personal_dots)
        counts[ghost.number] += 1
        state.personal_dots = tuple(counts)
    release_if_due(state, level)


def release_if_due(state: State, level: Level) -> None:
    """Let the first in line out if its personal counter allows, and the doorway is free."""
    ghost = _first_in_line(state)
    if (
        ghost
        and state.global_dots is None
        and state.personal_dots[ghost.number] >= level.house_dots[ghost.number]
        and all(other.activity is not LEAVING for other in state.ghosts)
    ):
        release(state, ghost)


def release_on_idle(state: State, level: Level) -> None:
    """Let the next ghost out, because Pac-Man has gone too long without a dot."""
    state.idle_deadline = state.clock + level.idle_ticks
    if ghost := _first_in_line(state):
        release(state, ghost)


def release(state: State, ghost: Ghost) -> None:
    ghost.activity, ghost.heading, ghost.pace = LEAVING, UP, HOUSE_PACE
    if ghost.number == CLYDE:
        state.elroy_suspended = False


def _apply_global_counter(state: State) -> None:
    for ghost in state.ghosts:
        if ghost.activity is not WAITING:
            continue
        if state.global_dots == GLOBAL_COUNTER_DOTS.get(ghost.number, -1):
            release(state, ghost)
        elif ghost.number == CLYDE and state.global_dots == GLOBAL_COUNTER_END_DOTS:
            state.global_dots = None


def _first_in_line(state: State) -> Ghost | None:
    for ghost in state.ghosts:
        if ghost.activity is WAITING:
            return ghost
    return None
