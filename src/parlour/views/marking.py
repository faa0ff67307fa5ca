"""Marks or films an exercise, inside the sandbox. Only text and the points leave it."""

from pathlib import Path

from parlour.course.exercises import built_in_exercises
from parlour.course.show.film import film_here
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
    film = film_here(exercise, files, is_shown, browser.show_progress)
    if '  File "' in film.verdict.got:
        notice(film.verdict.got)  # The editor marks the line that a printed traceback names.
    FrameEffects(browser.channel).scored(film.verdict.points)
    return FilmPage(film, browser.redraw)
