"""Marks or films an exercise, inside the sandbox. Only text and the points leave it."""

from contextlib import nullcontext
from functools import partial
from pathlib import Path

from parlour.course.exercises import built_in_exercises
from parlour.course.learner import LocalLearner
from parlour.course.show.drawing import draw
from parlour.course.show.film import Projector, record, still
from parlour.course.verdict import judge_exercise
from parlour.support.printing import notice
from parlour.views.browser import Browser
from parlour.views.dom import Child, from_xml, h
from parlour.views.workshop.bench import button

_EXERCISES = built_in_exercises()
"""Loaded while the sandbox waits to be wanted."""


class Result:
    def __init__(self, browser: Browser, name: str, is_shown: bool) -> None:
        self._browser = browser
        exercise = _EXERCISES[name]
        files = {path.name: path.read_text("utf-8") for path in Path().glob("*.py")}
        learner = partial(LocalLearner, files[exercise.file_name], exercise.file_name, files)
        if is_shown:
            film = record(exercise, lambda: nullcontext(learner()))
        else:
            film = still(exercise.title, judge_exercise(exercise, learner()))
        if '  File "' in film.verdict.got:
            notice(film.verdict.got)  # The editor marks the line that a printed traceback names.
        browser.effect("scored", film.verdict.points)
        self._projector = Projector(film)

    def advance(self, now: float) -> None:
        if self._projector.advance(now):
            self._browser.redraw()

    def notify(self, text: str) -> None:
        notice(text)

    def render(self) -> Child:
        film = self._projector.film
        return h(
            "div",
            h("h2", film.headline, class_="passed" if film.verdict.passed else "failed"),
            h("dl", [(h("dt", name), h("dd", text)) for name, text in film.findings]),
            len(film.frames) > 1 and self._controls(),
            self._figure()
            if film.frames
            else h("p", "Every case passes. Press Show to watch one."),
            class_="film",
        )

    def _controls(self) -> Child:
        it = self._projector
        return h(
            "nav",
            button("Pause" if it.is_playing else "Play", it.toggle, class_="primary"),
            button("Back", partial(it.step, -1)),
            button("Step", partial(it.step, 1)),
            h(
                "input",
                type="range",
                max=it.last,
                value=it.index,
                on_input=lambda index: it.seek(int(index)),
                aria_label="Frame",
            ),
            h("span", f"{it.index + 1} / {it.last + 1}"),
        )

    def _figure(self) -> Child:
        frame = self._projector.frame
        pictures = [from_xml(draw(each)) for each in (frame.picture, frame.beside) if each]
        return h("figure", h("figcaption", frame.caption), h("div", pictures))


embed = Result
