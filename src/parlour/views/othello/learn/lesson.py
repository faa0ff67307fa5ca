"""A lesson's task, under a row of steps that lead to its others."""

from parlour.app.jobs import Lane
from parlour.app.othello.lessons.taking import Taking
from parlour.support.translation import _
from parlour.views import icons
from parlour.views.dom import Child, h
from parlour.views.othello.learn.exercises import ExerciseView
from parlour.views.othello.view import LEARN, LESSON
from parlour.views.widgets import button, icon


class LessonView(ExerciseView):
    style = "lesson"

    def begin(self, lane: Lane) -> Taking:
        go, key = self.browser.address.go, self.rest.partition("/")[0]
        self._taking = Taking(
            lane,
            self.othello.lessons,
            self.othello.deck,
            self.rest,
            lambda place: go(f"{LESSON}/{place}"),
            lambda: go(f"{LEARN}/{key}"),
        )
        return self._taking

    @property
    def address(self) -> str:
        return f"{LESSON}/{self.practice.place}"

    def before_buttons(self) -> Child:
        taking = self._taking

        def step(number: int, is_solved: bool) -> Child:
            label = _("Task {number}, solved") if is_solved else _("Task {number}")
            return button(
                h("span", icon(icons.TICK) if is_solved else str(number)),
                f"{LESSON}/{taking.lesson.key}/{number}",
                style="solved" * is_solved,
                aria_label=label.format(number=number),
                aria_current="step" if number == taking.number else None,
            )

        return h("div", [step(*it) for it in enumerate(taking.solved, 1)], class_="steps")


class NewcomerView(LessonView):
    """Where "I'm new" leads. It gives way to the first task's own address."""

    def open(self) -> None:
        if self.othello.lessons.is_first_visit:
            self.othello.welcome_newcomer()
            self.othello.lessons.end_first_visit()
        self.rest = "rules/1"
        super().open()
