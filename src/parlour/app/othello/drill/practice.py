"""A run of exercises, as the screen around the board shows it."""

from parlour.app.jobs import Lane
from parlour.app.othello.drill.exercise import Button, Exercise


class Practice:
    """By itself it is one exercise. Its kinds add the buttons that lead to others."""

    def __init__(self, lane: Lane, headline: str, exercise: Exercise) -> None:
        self.headline, self._lane = headline, lane
        self._set(exercise)

    @property
    def buttons(self) -> list[Button]:
        return []

    @property
    def place(self) -> str:
        """What an address needs to come back to the present exercise."""
        return self.exercise.place

    def _set(self, exercise: Exercise) -> None:
        self._lane.cancel()
        exercise.begin(self._lane)
        self.exercise = exercise
