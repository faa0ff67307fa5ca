"""Keeping the address bar and the board in step, so that Back and Reload work.

In Study the address is a link to the game as it now stands. In Play it is a bare `#othello`.
"""

import math
from collections.abc import Callable

from parlour.app.links import LinkError, kind_of
from parlour.app.othello.application import Othello
from parlour.app.othello.games.autosave import DELAY_SECONDS
from parlour.app.othello.games.links import othello_fragment
from parlour.app.othello.study.study import Study

_BARE = "othello"


class Address:
    def __init__(self, othello: Othello, replace: Callable[[str], None]) -> None:
        self._session, self._files, self._replace = othello.session, othello.files, replace
        self._pose_problem = othello.controller.pose_problem
        self._shown, self._due = "", math.inf
        self._played: Study | None = None
        """The game that the bare address last stood for."""
        othello.session.changed.connect(self._update_soon)
        othello.controller.review_runner.changed.connect(self._update_soon)

    def open(self, fragment: str) -> None:
        """Show what a link names. A game that is already kept is not opened twice."""
        session = self._session
        if kind_of(fragment) == "othello":
            study = next((each for each in self._kept() if _fragment(each) == fragment), None)
            if study is session.study:
                session.set_playing(False)
            elif study:
                session.show(study)
            else:
                self._files.open_link(fragment)
            if study:
                self._pose_problem()
        self._shown = ""
        self._update_soon()

    def follow(self, fragment: str) -> None:
        """The visitor has gone back or forward, or has entered another address."""
        played = self._played or next((each for each in self._kept() if each.own), None)
        if played and fragment == _BARE:
            self._session.show(played, playing=True)
        self.open(fragment)

    def advance(self, now: float) -> None:
        if now < self._due:
            return
        session, self._due = self._session, math.inf
        if session.playing:
            self._played = session.study
        fragment = _BARE if session.playing else _fragment(session.study)
        if fragment != self._shown:
            self._shown = fragment
            self._replace(fragment)

    def _kept(self) -> list[Study]:
        return [self._session.study, *reversed(self._session.earlier)]

    def _update_soon(self) -> None:
        """At the moment of the autosave, so that a reload finds the two alike."""
        self._due = min(self._due, self._session.now + DELAY_SECONDS)


def _fragment(study: Study) -> str:
    try:
        return othello_fragment(study).removeprefix("#")
    except LinkError:  # too large for a link, so a reload finds it in the store
        return _BARE
