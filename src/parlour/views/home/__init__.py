"""The home page. The site shows a first visit's while Python starts, so nothing may shift after."""

from collections.abc import Callable
from typing import NamedTuple

from parlour.support.translation import _
from parlour.views import icons
from parlour.views.browser import Browser
from parlour.views.dom import Child, h
from parlour.views.page import Page, Screen, draw_screen
from parlour.views.widgets import button, group, icon_button, item


class Unfinished(NamedTuple):
    summary: str
    address: str


class HomePage(Page):
    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    def render(self) -> Screen:
        return _screen(None, None, self._browser.language.ask)


open_page = HomePage


def preview() -> Child:
    screen = draw_screen(_screen(None, None, lambda: None), None, has_links=True)
    return h("div", screen, key="home")


def _screen(
    othello: Unfinished | None, pacman: Unfinished | None, ask_language: Callable[[], None]
) -> Screen:
    games = [
        _game("othello", _("Othello"), _("Learn, play and find where a game turned."), othello),
        _game("pacman", _("Pac-Man"), _("Clear the maze, and see the ghosts think."), pacman),
    ]
    today = item(
        _("Today's maze"), "pacman=daily", icon_path=icons.TODAY, note=_("The same for everyone")
    )
    workshop = item(
        _("Workshop"),
        "workshop",
        icon_path=icons.CODE,
        note=_("Write a ghost or an Othello player in Python"),
    )
    course = item(
        _("Course"), "course", icon_path=icons.LEARN, note=_("Write the algorithms, and be marked")
    )
    body = [games, group(_("Today"), today), group(_("Make your own"), workshop, course)]
    language = icon_button(icons.LANGUAGE, _("Language"), ask_language)
    return Screen("Parlour", body, style="home", parent=None, actions=language)


def _game(page: str, name: str, about: str, unfinished: Unfinished | None) -> Child:
    summary, address = unfinished or (about, page)
    label = _("Continue") if unfinished else _("Play")
    return h(
        "section",
        h("a", href=f"#{page}", class_=f"picture of-{page}", aria_label=name),
        h("div", h("h2", name), h("p", summary), button(label, address, style="primary")),
        class_="card game",
    )
