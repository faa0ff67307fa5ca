"""What can be done to a game besides playing it."""

from collections.abc import Callable
from functools import partial

from parlour.app.pacman import names
from parlour.app.pacman.art.overlay import Overlay
from parlour.app.pacman.commands import DIRECTIONS, Keys
from parlour.app.pacman.editor.opening import draft_of
from parlour.app.pacman.play.games import Games
from parlour.app.pacman.play.links import has_link, pacman_fragment
from parlour.app.pacman.play.session import REWIND_TICKS, Session
from parlour.support.translation import _
from parlour.views import icons
from parlour.views.browser import Browser
from parlour.views.dialogs import Choice, Dialog
from parlour.views.dom import Child, h
from parlour.views.host import Ability
from parlour.views.pacman import icons as own_icons
from parlour.views.pacman.devices import Devices, key_label
from parlour.views.pacman.files import export_picture, export_replay
from parlour.views.pacman.settings import general_settings, overlay_settings
from parlour.views.pacman.subpage import TITLE
from parlour.views.pacman.widgets import ask_for_code
from parlour.views.widgets import segments, tool, toolbar


class GameMenu:
    def __init__(
        self,
        browser: Browser,
        games: Games,
        devices: Devices,
        session: Session,
        overlay: Overlay,
        restart: Callable[[], None],
    ) -> None:
        self._browser, self._games, self._devices = browser, games, devices
        self._session, self._overlay, self._restart = session, overlay, restart
        has_links = Ability.LINKS in browser.can
        self.shortcuts = (
            {"Ctrl+S": self._save_replay, "Ctrl+K": self._copy_link} if has_links else {}
        )

    def open(self) -> None:
        browser, session, games = self._browser, self._session, self._games
        session.paused = True
        has_links, is_local = Ability.LINKS in browser.can, Ability.FILES_IN_PLACE in browser.can
        trial, go = session.setup.trial, browser.address.go
        picture = partial(export_picture, browser.files, self._overlay, session.game)
        own = partial(
            ask_for_code, browser.dialogs, "ghosts", session.own_ghosts or "", session.switch_ghosts
        )
        settings = Dialog(_("Settings"), partial(general_settings, games, self._devices))
        layers = Dialog(_("Thoughts"), partial(overlay_settings, games))
        choices: tuple[tuple[object, str, Callable[[], object], str], ...] = (
            (not session.over, _("Resume"), partial(setattr, session, "paused", False), icons.PLAY),
            (True, _("Restart"), self._restart, icons.REDO),
            (session.over, _("Rewind"), session.rewind, own_icons.REWIND),
            (
                True,
                _("Which thoughts to show"),
                partial(browser.dialogs.show, layers),
                own_icons.GHOST,
            ),
            (True, _("Settings"), partial(browser.dialogs.show, settings), icons.SETTINGS),
            (Ability.PROGRAMS in browser.can, _("Switch to your own ghosts"), own, icons.CODE),
            (
                has_links and has_link(session.shared_setup),
                _("Copy link"),
                self._copy_link,
                icons.COPY,
            ),
            (has_links, _("Save replay"), self._save_replay, icons.DOWNLOAD),
            (is_local, _("Save picture"), picture, own_icons.PICTURE),
            (has_links and not trial, _("Edit this maze"), self._edit, icons.EDIT),
            (trial, _("Back to the editor"), partial(go, trial), icons.EDIT),
            (has_links and not trial, _("Leave the game"), partial(go, TITLE), icons.BACK),
        )
        browser.dialogs.menu(_("Game"), [Choice(*line[1:]) for line in choices if line[0]])

    def _copy_link(self) -> None:
        self._browser.sharing.copy_link(pacman_fragment(self._session.shared_setup))

    def _save_replay(self) -> None:
        self._session.paused = True
        export_replay(self._browser.files, self._session.timeline.replay())

    def _edit(self) -> None:
        maze = self._session.game.maze
        self._browser.address.go(draft_of(self._games.mazes, maze.name, maze.text))


def ghost_switch(session: Session) -> Child:
    ghosts = {name: names.label(names.GHOSTS, name) for name in session.ghost_choices}
    return h(
        "div",
        segments(_("Ghosts"), ghosts, session.ghosts, session.switch_ghosts),
        class_="presets",
    )


def experiments(session: Session, switch: Child) -> Child:
    """They cost the high score, so they stand at the end of the paused panel, and say so."""

    def step() -> None:
        for _tick in range(REWIND_TICKS):
            session.step()

    slow = partial(setattr, session, "slow", not session.slow)
    return h(
        "section",
        h("h2", _("Experiment")),
        not session.unranked_because
        and h("p", _("Using these forfeits this game's high score."), class_="note"),
        switch,
        toolbar(
            tool(own_icons.REWIND, _("Rewind"), session.rewind),
            tool(icons.LAST, _("Step"), step),
            tool(own_icons.SLOW, _("Slow motion"), slow, aria_pressed=session.slow),
        ),
        class_="experiment",
    )


def steering_help(session: Session, keys: Keys, is_touch: bool) -> str:
    def keys_at(seat: int) -> str:
        own = (name for command in DIRECTIONS for name in keys[command][seat : seat + 1])
        return " ".join(map(key_label, own)).replace("W S A D", "W A S D")

    if not session.is_steered:
        return _("The computer is playing.")
    if session.is_split:
        seats = (
            (_("swipe on the right"), _("swipe on the left"))
            if is_touch
            else (keys_at(0), keys_at(1))
        )
        pacman, blinky = seats[session.pacmans_seat], seats[1 - session.pacmans_seat]
        return _("Pac-Man: {pacman}. Blinky: {blinky}.").format(pacman=pacman, blinky=blinky)
    if session.setup.versus:
        text = _("Swipe anywhere to steer Blinky.") if is_touch else _("Steer Blinky with {keys}")
    else:
        text = _("Swipe anywhere to steer.") if is_touch else _("Steer with {keys}")
    return text.format(keys=keys_at(0))
