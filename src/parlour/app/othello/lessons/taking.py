"""One task of a lesson, with its place among the others."""

from collections.abc import Callable
from functools import partial

from parlour.app.jobs import Lane
from parlour.app.links import read_choice, read_number
from parlour.app.othello.drill.deck import Deck
from parlour.app.othello.drill.exercise import Button
from parlour.app.othello.drill.practice import Practice
from parlour.app.othello.lessons.progress import LessonProgress
from parlour.app.othello.lessons.solving import Solving
from parlour.app.othello.lessons.syllabus import LESSONS
from parlour.app.othello.lessons.task import Lesson
from parlour.othello.drill.cards import Card, Kind
from parlour.support.translation import _


class Taking(Practice):
    """A task that is missed joins the drills."""

    def __init__(
        self,
        lane: Lane,
        progress: LessonProgress,
        deck: Deck,
        place: str,
        go: Callable[[str], object],
        finish: Callable[[], object],
    ) -> None:
        """`place` is `KEY/NUMBER`, or a key alone for that lesson's first unsolved task."""
        key, _slash, number = place.partition("/")
        self.lesson = lesson = LESSONS[read_choice("lesson", key, LESSONS)]
        self._progress, self._deck, self._go, self._finish = progress, deck, go, finish
        if number:
            self.number = read_number("task", number, range(1, len(lesson.tasks) + 1))
        else:
            self.number = 1 if all(self.solved) else self.solved.index(False) + 1
        self._task = lesson.tasks[self.number - 1]
        self.solving = Solving(self._task)
        self.solving.marked.connect(self._drill_if_missed)
        self.solving.answered.connect(self._keep_if_solved)
        super().__init__(lane, _(lesson.title), self.solving)

    @property
    def solved(self) -> list[bool]:
        return self._progress.solved(self.lesson.key, len(self.lesson.tasks))

    @property
    def place(self) -> str:
        return f"{self.lesson.key}/{self.number}"

    @property
    def buttons(self) -> list[Button]:
        if not self.solving.is_done:
            return []
        if self.number < len(self.lesson.tasks):
            onward = partial(self._go, f"{self.lesson.key}/{self.number + 1}")
        elif not all(self.solved):
            onward = partial(self._go, self.lesson.key)
        else:
            return [Button(_("Finish"), self._finish, is_next=True)]
        return [Button(_("Next"), onward, is_next=True)]

    def _keep_if_solved(self, right: bool) -> None:
        if right:
            self._progress.solve(self.lesson.key, self.number)

    def _drill_if_missed(self, right: bool) -> None:
        if not right:
            card = Card.of(Kind.LESSON, self._task.board, self._task.answers)
            self._deck.add([card])
            self._deck.answer(card, False)


def next_lesson(progress: LessonProgress, after: str = "") -> Lesson | None:
    """The first unfinished one after that key, or else from the beginning."""
    keys = list(LESSONS)
    start = keys.index(after) + 1 if after else 0
    lessons = (LESSONS[key] for key in keys[start:] + keys[:start])
    return next((it for it in lessons if not all(progress.solved(it.key, len(it.tasks)))), None)
