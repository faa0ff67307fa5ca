"""Marks or films an exercise, inside the sandbox. Only text and the points leave it."""

from contextlib import nullcontext
from functools import partial
from pathlib import Path

from parlour.course.exercises import built_in_exercises
from parlour.course.learner import LocalLearner
from parlour.course.show.film import record, still
from parlour.course.verdict import judge_exercise
from parlour.support.printing import notice
from parlour.views.browser import Browser
from parlour.views.film import FilmPage
from parlour.views.page import Page
from parlour.views.workshop.messages import FrameEffects

_EXERCISES = built_in_exercises()
"""Loaded while the sandbox waits to be wanted."""


def open_page(browser: Browser, name: str, is_shown: bool) -> Page:
    exercise = _EXERCISES[name]
    files = {path.name: path.read_text("utf-8") for path in Path().glob("*.py")}
    learner = partial(LocalLearner, files[exercise.file_name], exercise.file_name, files)
    if is_shown:
        film = record(exercise, lambda: nullcontext(learner()))
    else:
        film = still(exercise.title, judge_exercise(exercise, learner()))
    if '  File "' in film.verdict.got:
        notice(film.verdict.got)  # The editor marks the line that a printed traceback names.
    FrameEffects(browser.channel).scored(film.verdict.points)
    return FilmPage(film, browser.redraw)
