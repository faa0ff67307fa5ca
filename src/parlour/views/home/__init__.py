"""The home page. The site shows a first visit's while Python starts, so nothing may shift after."""

from pathlib import Path

from parlour.app.jobs import Jobs
from parlour.app.othello.daily import results
from parlour.app.othello.games import unfinished as othello_games
from parlour.app.othello.lessons.progress import LessonProgress
from parlour.app.pacman.play import unfinished as pacman_games
from parlour.support.translation import _
from parlour.views import icons, welcome
from parlour.views.browser import Browser
from parlour.views.dom import Child, h
from parlour.views.home.settings import Settings
from parlour.views.page import Page, Screen, draw_screen
from parlour.views.widgets import button, group, icon, icon_button, item

_SETTINGS = "home/settings"

Unfinished = tuple[str, str] | None
"""A game's summary and its address."""


class HomePage(Page):
    def __init__(self, browser: Browser) -> None:
        self._browser, self._jobs = browser, Jobs(browser.runner)
        self._settings = Settings(browser, self._jobs)
        self._lessons = LessonProgress(browser.store, browser.notify)
        self._puzzles = results.Puzzles(browser.store, browser.notify)

    def render(self) -> Screen:
        store = self._browser.store
        if self._browser.address.fragment == _SETTINGS:
            return self._settings.render()
        unfinished = othello_games.latest(store), pacman_games.latest(store)
        puzzle = self._puzzles.results.summary(results.today())
        return _screen(*unfinished, puzzle, self._lessons.is_first_visit and welcome.answers())

    def advance(self, now: float) -> None:
        self._jobs.deliver()

    def drop(self, paths: list[Path]) -> None:
        self._browser.address.go(_SETTINGS)
        self._settings.restore(paths)

    def close(self) -> None:
        self._jobs.close()


open_page = HomePage


def preview() -> Child:
    """Only a first visit is asked whether it is new, and the site's script knows which this is."""
    play = button(_("Play"), "othello", style="primary")
    either = h("div", welcome.answers(), play, class_="first-or-return")
    screen = _screen(None, None, _("The same for everyone"), either)
    return h("div", draw_screen(screen, None, has_links=True), key="home")


def _screen(othello: Unfinished, pacman: Unfinished, puzzle: str, greeting: Child) -> Screen:
    about = welcome.goal() if greeting else _("Learn, play and find where a game turned.")
    games = [
        _game("othello", _("Othello"), about, othello, greeting),
        _game("pacman", _("Pac-Man"), _("Clear the maze, and see the ghosts think."), pacman),
    ]
    daily = item(_("Today's puzzle"), "othello/daily", icon_path=icons.TODAY, note=puzzle)
    maze = item(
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
    keep = item(
        _("Keep your games"),
        _SETTINGS,
        icon_path=icons.DOWNLOAD,
        note=_("Safari may erase them after a week away"),
    )
    body = [
        games,
        group(_("Today"), daily, maze),
        group(_("Make your own"), workshop, course),
        h("div", keep, class_="list card for-safari"),
    ]
    settings = icon_button(icons.SETTINGS, _("Settings"), _SETTINGS)
    return Screen("Parlour", body, style="home", parent=None, actions=settings)


def _game(page: str, name: str, about: str, unfinished: Unfinished, buttons: Child = None) -> Child:
    summary, address = unfinished or (about, page)
    label = _("Continue") if unfinished else _("Play")
    title = h("h2", h("a", name, icon(icons.NEXT), href=f"#{page}"))
    return h(
        "section",
        h("a", href=f"#{page}", class_=f"picture of-{page}", aria_hidden=True, tabindex=-1),
        h("div", title, h("p", summary), buttons or button(label, address, style="primary")),
        class_="card game",
    )
