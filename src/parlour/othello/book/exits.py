"""Searching for a position's exit: the best of its moves that leave the book."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from parlour.othello.board import Board, Move
from parlour.othello.book.entries import NO_EXIT, Entry, Key
from parlour.othello.engine.deepening import best_moves, iterations
from parlour.othello.engine.limits import Limits
from parlour.othello.engine.native import open_native

if TYPE_CHECKING:
    from parlour.othello.engine.team import Team

CLOSE_TENTHS = 15
"""An exit further than this behind the best move hardly bears on the position's value."""

_SPARED_DEPTH = 4
"""Such an exit is searched this much less deeply, at a quarter of the cost."""

_TABLE_BYTES = 16 << 20


class Task(NamedTuple):
    key: Key
    within: Sequence[Move]
    """The moves that stay in the book."""
    rival: int | None
    """The best score among those, if any is known."""


def search_exits(depth: int, tasks: list[Task]) -> dict[Key, Entry]:
    """Each entry's score is its exit's, until it is backed up."""
    team = _team()
    team.forget()  # so that it does not matter which worker gets these tasks
    return {task.key: _search_exit(team, task, depth) for task in tasks}


@cache
def _team() -> "Team":
    return open_native(None, _TABLE_BYTES)


def _search_exit(team: "Team", task: Task, depth: int) -> Entry:
    board = Board(*task.key)
    if len(task.within) == len(board.legal_moves()):
        return Entry(0, NO_EXIT, 0, depth)
    team.begin(skipped=task.within)
    for (choice,) in best_moves(team, board, iterations(board.empties, Limits(depth), True)):
        score = round(10 * (choice.score or 0))
        is_far_behind = task.rival is not None and score < task.rival - CLOSE_TENTHS
        if is_far_behind and choice.depth >= max(depth - _SPARED_DEPTH, depth // 2):
            return Entry(score, choice.move, score, choice.depth)
    return Entry(score, choice.move, score, depth)
