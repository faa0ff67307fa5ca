"""A run of exercises, as the panel beside the board shows it."""

from collections.abc import Callable

from parlour.app.jobs import Lane
from parlour.app.othello.drill.exercise import Button, Exercise


class Practice:
    """By itself it is one exercise. Its kinds add the buttons that lead to others."""

    def __init__(self, lane: Lane, headline: str, exercise: Exercise, leave_label: str) -> None:
        self.headline, self.leave_label = headline, leave_label
        self.choices: dict[str, Callable[[], object]] = {}
        """For a drop-down, if it needs one."""
        self.chosen = ""
        self.return_ply: int | None = None
        """Where in the game's main line to stand on leaving."""
        self._lane = lane
        self._set(exercise)

    @property
    def buttons(self) -> list[Button]:
        return []

    def _set(self, exercise: Exercise) -> None:
        self._lane.cancel()
        exercise.begin(self._lane)
        self.exercise = exercise
