"""The whole of Pac-Man for a front end to show: a `Host` with menus, sound, notices and a demo."""

import traceback
from collections.abc import Callable
from contextlib import closing
from typing import Any

from parlour.app.pacman.bookmark import Bookmark
from parlour.app.pacman.editor.pages import MazePages
from parlour.app.pacman.front_end import Dialogs, FrontEnd, Speaker
from parlour.app.pacman.menus.menu import Menu
from parlour.app.pacman.menus.overdue import OverdueOffer
from parlour.app.pacman.menus.pages import Pages
from parlour.app.pacman.notices import Notices
from parlour.app.pacman.play.controls import Controls
from parlour.app.pacman.play.demo import Demo
from parlour.app.pacman.play.games import Choices, Host
from parlour.app.pacman.play.session import Session, Setup
from parlour.app.pacman.play.sounds import drone_for, effects_for
from parlour.app.pacman.pointer import Pointer
from parlour.errors import ParlourError
from parlour.pacman import Game
from parlour.support.plugins import StrategyError
from parlour.support.store import MemoryStore


class Cabinet(Host):
    """Send input to `controls`, call `advance` often, and paint when `take_changed` says so.

    With no choices it shows the title screen; with any, the game starts at once. Raises
    `ParlourError` if one is refused. From then on, errors become notices.
    """

    def __init__(
        self,
        front_end: FrontEnd,
        choices: Choices,
        speaker: Speaker,
        dialogs: Dialogs,
        notices: Notices | None = None,
    ) -> None:
        self.notices, self.menu = notices or Notices(), Menu()
        super().__init__(front_end, choices, self.notices.add)
        self.speaker, self.dialogs = speaker, dialogs
        self.open_workshop, name = front_end.open_workshop, front_end.bookmark
        store = front_end.store if name else MemoryStore()
        self.bookmark = Bookmark(store, name or "game", self.notify, front_end.closes_unwarned)
        self.maze_pages, self.pointer = MazePages(self), Pointer(self)
        self.pages = Pages(self)
        self.controls, self.uses_gamepad = Controls(self), False
        self._demo = Demo(self._maze, self.settings.ghosts)
        self._overdue = OverdueOffer(self.menu, self.pages.show_title)
        self._shown: object = None
        self._set_volume()
        if choices == Choices():
            self.pages.show_title()
        else:
            self.start(self.first_setup)

    @property
    def game(self) -> Game:
        """The one on show, which on the title screen is the demo."""
        return (self.session or self._demo).game

    @property
    def shown_setup(self) -> Setup:
        """What a link should lead to. Raises `ParlourError` for a drawing that cannot be played."""
        if self.session:
            return self.session.setup
        return self.maze_pages.drawn_setup or self.chosen_setup

    @property
    def shows_pause(self) -> bool:
        session = self.session
        return session is not None and session.paused and not (session.over or self.menu.is_open)

    def take_changed(self) -> bool:
        """Whether there is anything new to show since this was last asked."""
        row = self.menu.selected if self.menu.is_open else None
        look = self.game, self.game.state.ticks, self.shows_pause, row, self.notices.texts
        before, self._shown = self._shown, (look, self.uses_gamepad)
        return self._shown != before

    def advance(self, now: float) -> None:
        super().advance(now)
        self.notices.advance(now)
        self.bookmark.follow(self.session, self.menu.is_open)

    def suspend(self) -> None:
        super().suspend()
        self.speaker.hush()

    def perform(self, act: Callable[[], object]) -> None:
        """Do what the player asked, and bring the menu up to date."""
        try:
            act()
        except Exception as error:
            self._report(error)
        self.menu.refresh()
        self._shown = None

    def change(self, **values: Any) -> None:
        """Save settings and act on them. If a name is refused, nothing is changed."""
        with closing(self._front_end.make_minds()) as minds:
            if "ghosts" in values:
                minds.ghosts(values["ghosts"], self._maze)
            if "agent" in values:
                minds.pilot(values["agent"], self._maze, seed=0)
        if "maze" in values:
            self._maze = self._open_maze(values["maze"])
        self.preferences.change(**values)
        if values.keys() & {"maze", "ghosts"}:
            self._demo = Demo(self._maze, self.settings.ghosts)
        self._set_volume()

    def toggle(self, name: str) -> None:
        self.change(**{name: not getattr(self.settings, name)})

    def start(self, setup: Setup) -> Session:
        session = super().start(setup)
        self.menu.close()
        self.speaker.play("overture")
        return session

    def leave(self) -> None:
        self.bookmark.follow(self.session)
        super().leave()
        self.bookmark.follow(None)
        self.speaker.hush()

    def save_replay(self) -> None:
        if self.session:
            self.session.paused |= not self.menu.is_open
            self.dialogs.save_replay(self.session.timeline.replay())

    def drop_overlay(self, error: Exception) -> None:
        """Painting it raised `error`: it asks the ghosts, who may be someone's work in progress."""
        self.preferences.override(show_minds=False)
        self._report(error)
        self.menu.refresh()

    def _spend(self, seconds: float) -> None:
        self.controls.spend(seconds)
        session = self.session
        self._overdue.follow(session)
        if session is None:
            self._demo.advance(0 if self.menu.screen else seconds)
            return
        running = not (self.menu.is_open or session.paused or session.over)
        try:
            if running:
                session.advance(seconds)
        except Exception as error:
            self._report(error)
        self.speaker.set_drone(drone_for(session.game) if running else None)

    def _report(self, error: Exception) -> None:
        """Turn a refusal, or a crash in someone's own strategy, into a notice and a pause."""
        if isinstance(error, StrategyError):
            self._front_end.log(str(error))
        if isinstance(error, ParlourError):
            self.notify(str(error))
        else:
            self._front_end.log("".join(traceback.format_exception(error)).rstrip())
            where = f"The traceback is in the {self._front_end.log_name}."
            self.notify(f"{type(error).__name__}: {error}. {where}")
        if self.session:
            self.session.paused = True

    def _after_tick(self, game: Game) -> None:
        for effect in effects_for(game):
            self.speaker.play(effect)
        super()._after_tick(game)

    def _set_volume(self) -> None:
        share = 0 if self.settings.muted else self.settings.volume_percent / 100
        self.speaker.set_gain(share**1.5)  # Even steps to the ear.
