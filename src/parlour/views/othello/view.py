"""What each of Othello's screens is."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from parlour.app.jobs import Lane
from parlour.app.othello.application import Othello
from parlour.views.browser import Browser
from parlour.views.page import Screen

PLAY, LEARN, STUDY, GAMES = "othello", "othello/learn", "othello/study", "othello/games"
"""The tabs, by their first addresses."""
LESSON, DAILY, FRIEND = "othello/lesson", "othello/daily", "othello/friend"

SomeLane = TypeVar("SomeLane", bound=Lane)


class View:
    """Made from its address each time that is followed, so Back and a reload show the same.

    `rest` is what follows `othello/NAME/`. Making one may raise `ParlourError`.
    """

    tab = ""

    def __init__(self, browser: Browser, othello: Othello, rest: str) -> None:
        self.browser, self.othello, self.rest = browser, othello, rest
        self._closers: list[Callable[[], object]] = []
        self.open()

    def open(self) -> None: ...

    def render(self) -> Screen:
        raise NotImplementedError

    @property
    def address(self) -> str | None:
        """For a view whose address changes with what it shows."""
        return None

    @property
    def is_resumed_by_tab(self) -> bool:
        """Whether its tab should lead back to it."""
        return False

    def advance(self) -> None: ...

    def take_files(self, paths: list[Path]) -> bool:
        """Whether it has a use of its own for dropped files, which are otherwise opened."""
        return False

    def refresh(self) -> None:
        """Another tab has changed the store, and `othello` has taken that in."""

    def watch(self, lane: SomeLane) -> SomeLane:
        """Redraw on its news, give notice of its failures, and close it with this view."""
        lane.changed.connect(self.browser.redraw)
        lane.failed.connect(self.browser.notify)
        self.on_close(lane.close)
        return lane

    def on_close(self, close: Callable[[], object]) -> None:
        self._closers.append(close)

    def close(self) -> None:
        while self._closers:
            self._closers.pop()()
