"""A learner's code at work, for `parlour course show` and for the course's sandbox."""

from collections.abc import Callable
from functools import partial

from parlour.course.show.drawing import draw
from parlour.course.show.film import Film, Projector
from parlour.views.browser import Browser
from parlour.views.dom import Child, from_xml, h
from parlour.views.page import Page, Screen
from parlour.views.widgets import button


class FilmPage(Page):
    def __init__(self, film: Film, redraw: Callable[[], None]) -> None:
        self._projector, self._redraw = Projector(film), redraw

    def advance(self, now: float) -> None:
        if self._projector.advance(now):
            self._redraw()

    def render(self) -> Screen:
        film = self._projector.film
        body = h(
            "div",
            h("h2", film.headline, class_="passed" if film.verdict.passed else "failed"),
            h("dl", [(h("dt", name), h("dd", text)) for name, text in film.findings]),
            len(film.frames) > 1 and self._controls(),
            self._figure()
            if film.frames
            else h("p", "Every case passes. Press Show to watch one."),
            class_="film",
            lang="en",
        )
        return Screen(film.title, body, style="showing")

    def _controls(self) -> Child:
        it = self._projector
        return h(
            "nav",
            button("Pause" if it.is_playing else "Play", it.toggle, style="primary"),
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


def open_page(browser: Browser, film: Film) -> Page:
    return FilmPage(film, browser.redraw)
