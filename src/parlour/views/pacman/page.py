"""Pac-Man's addresses, and the screen that each shows."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from parlour.app.links import kind_of
from parlour.app.pacman.play.games import Games
from parlour.app.pacman.play.isolated_strategies import IsolatedStrategies
from parlour.app.pacman.play.links import pacman_fragment, read_pacman
from parlour.app.pacman.play.old_files import copy_old_files
from parlour.app.pacman.play.saving import Autosave, resume
from parlour.app.pacman.play.session import Session
from parlour.app.pacman.play.setup import Choices
from parlour.app.pacman.play.strategies import Strategies
from parlour.app.pacman.play.unfinished import address_of, kept_games
from parlour.errors import ParlourError
from parlour.pacman.replay.replay import SUFFIX
from parlour.support.translation import _
from parlour.views.address import LAUNCH
from parlour.views.browser import Browser
from parlour.views.host import Ability
from parlour.views.pacman.devices import Devices
from parlour.views.pacman.files import choose_maze_file, keep_replay
from parlour.views.pacman.game import GameScreen
from parlour.views.pacman.menus import Menus
from parlour.views.pacman.messages import InputEvents
from parlour.views.pacman.settings import KeysScreen, settings_screen
from parlour.views.pacman.subpage import TITLE, Plain, Subpage
from parlour.views.pacman.title import TitleScreen
from parlour.views.page import Page, Screen


class PacmanPage(Page):
    """Raises `ParlourError` if the chosen maze is refused."""

    def __init__(self, browser: Browser, replay: Path | None = None, **choices: Any) -> None:
        self._browser, self._replay, self._has_choices = browser, replay, bool(choices)
        try:
            self._old_files = copy_old_files(browser.store, browser.notify)
        except ParlourError as error:
            self._old_files = []
            browser.notify(str(error))
        strategies = IsolatedStrategies if Ability.PROGRAMS in browser.can else Strategies
        self.games = Games(browser.store, Choices(**choices), browser.notify, strategies)
        self._devices = Devices(browser, self.games.preferences, lambda: self.shown)
        self._menus = Menus(browser, self.games, self._play)
        self.shown: Subpage = Plain(self._menus.more)
        self._editors: dict[str, Any] = {}
        """The latest, by its address, so that its undo history outlasts a trial."""

    def render(self) -> Screen:
        self._devices.follow_volume()
        screen = self.shown.render()
        open_replay = Ability.LINKS in self._browser.can and self._menus.open_replay
        return (
            replace(screen, keys={"Ctrl+O": open_replay, **screen.keys}) if open_replay else screen
        )

    def follow(self, fragment: str) -> None:
        self._show(Subpage())
        try:
            if fragment == f"{TITLE}/{LAUNCH}":
                self._launch()
            elif fragment.startswith(f"{TITLE}="):
                self._open_link(fragment)
            else:
                name, _slash, rest = fragment.partition("/")[2].partition("/")
                self._show(self._open(name, rest))
        except BaseException:
            self._show(self._open("", ""))
            self._browser.address.replace(TITLE)
            raise

    def advance(self, now: float) -> None:
        store = self._browser.store
        while self._old_files and not (store.is_saving or store.trouble):
            store.remove(self._old_files.pop())
        self.shown.advance(now)

    def hide(self, is_hidden: bool) -> None:
        self.shown.hide(is_hidden)

    def refresh(self, name: str) -> None:
        self.games.preferences.refresh()

    def close(self) -> None:
        self.shown.close()

    def paste(self, text: str) -> None:
        if kind_of(text):
            self._browser.address.go(pacman_fragment(read_pacman(text))[1:])

    def drop(self, paths: list[Path]) -> None:
        if SUFFIX in paths[0].name.lower():
            self._browser.address.go(keep_replay(self._browser.store, paths[0]))
        else:
            choose_maze_file(self.games, paths[0], is_lasting=False)
            self._browser.address.go(TITLE)

    def _open(self, name: str, rest: str) -> Subpage:
        """Rare screens are imported when they are first shown, which a phone is glad of."""
        browser, games, devices, menus = self._browser, self.games, self._devices, self._menus
        if name == "":
            return TitleScreen(browser, games, devices, self._play)
        if name == "game":
            strategies, store = games.make_strategies(), browser.store
            session = resume(store, rest, strategies, games.named_code, browser.notify)
            return GameScreen(
                browser, games, devices, Autosave(store, session, rest), self._replace
            )
        if name == "keys":
            return KeysScreen(browser, games)
        if name == "settings":
            return Plain(partial(settings_screen, games, devices))
        if name in menus.screens:
            return Plain(menus.screens[name])
        if name in ("scores", "games"):
            from parlour.views.pacman.records import games_screen, scores_screen

            return Plain(
                partial(scores_screen if name == "scores" else games_screen, browser, games)
            )
        if name in ("mazes", "editor"):
            from parlour.views.pacman.mazes import editor_starts, maze_chooser

            return Plain(
                partial(maze_chooser if name == "mazes" else editor_starts, browser, games)
            )
        if name in ("edit", "draft"):
            from parlour.views.pacman.editor import EditorScreen

            return EditorScreen(browser, games, devices, self._play, self._editors)
        if name == "replay":
            from parlour.views.pacman.replay import ReplayScreen

            return ReplayScreen(browser, games, devices, self._play, rest)
        raise ParlourError(_("This link leads to nothing here. It may be damaged or cut short."))

    def _launch(self) -> None:
        if self._has_choices:
            self._replace(self.games.start(self.games.first_setup))
        else:
            self._go_instead(
                keep_replay(self._browser.store, self._replay) if self._replay else TITLE
            )

    def _open_link(self, link: str) -> None:
        """It leads to one's unfinished game of that setup, if there is one."""
        setup = read_pacman(link)
        fragment = pacman_fragment(setup)
        for key, game in kept_games(self._browser.store).items():
            if game.link == fragment and game.is_listed and not (game.is_over or game.own_code):
                self._go_instead(address_of(key))
                return
        self._replace(Session(setup, self.games.make_strategies()))

    def _go_instead(self, address: str) -> None:
        self._browser.address.replace(address)
        self.follow(address)

    def _play(self, session: Session, is_new_step: bool = True) -> None:
        browser, autosave = self._browser, Autosave(self._browser.store, session)
        self._show(Subpage())
        (browser.address.push if is_new_step else browser.address.replace)(address_of(autosave.key))
        browser.dialogs.close_all()
        self._show(GameScreen(browser, self.games, self._devices, autosave, self._replace))
        self._devices.fill_screen(self.games.settings.full_screen or self._devices.is_full_screen)

    def _replace(self, session: Session) -> None:
        self._play(session, is_new_step=False)

    def _show(self, subpage: Subpage) -> None:
        before, self.shown = self.shown, subpage
        before.close()
        subpage.listen(self._browser.channel.listen(InputEvents))
        self._browser.redraw()
