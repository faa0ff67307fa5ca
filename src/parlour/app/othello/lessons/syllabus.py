"""All the lessons, in the order in which they are taken."""

from parlour.app.othello.lessons import basics, midgame, whole_game
from parlour.app.othello.lessons.task import Task
from parlour.othello.board import Board

LESSONS = {it.key: it for part in (basics, midgame, whole_game) for it in part.LESSONS}


def task_at(board: Board) -> Task | None:
    tasks = (task for lesson in LESSONS.values() for task in lesson.tasks)
    return next((task for task in tasks if task.board == board), None)
