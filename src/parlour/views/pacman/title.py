"""The first screen: a game that plays itself, Play, and a few choices."""

from collections.abc import Callable

from parlour.app.pacman.art.layers import Layer
from parlour.app.pacman.names import maze_label, rules_label
from parlour.app.pacman.pacer import Stopwatch
from parlour.app.pacman.play.demo import Demo, pause_in_a_chase
from parlour.app.pacman.play.games import Games
from parlour.app.pacman.play.session import Session
from parlour.app.pacman.play.setup import Setup
from parlour.app.pacman.play.unfinished import latest
from parlour.pacman import load_maze
from parlour.support.translation import _
from parlour.views import icons
from parlour.views.browser import Browser
from parlour.views.dom import h
from parlour.views.pacman.devices import Devices
from parlour.views.pacman.icons import GHOST, PACMAN
from parlour.views.pacman.picture import DETAILS, GamePicture
from parlour.views.pacman.subpage import MORE, Subpage
from parlour.views.page import Screen
from parlour.views.widgets import button, icon, item

_HIDDEN = DETAILS | {Layer.SCORES.value}


class TitleScreen(Subpage):
    def __init__(
        self, browser: Browser, games: Games, devices: Devices, play: Callable[[Session], None]
    ) -> None:
        self._store, self._games, self._devices, self._play = browser.store, games, devices, play
        self._demo = Demo(games.chosen_setup.maze, games.settings.ghosts)
        self._picture = GamePicture(devices.canvas, self._demo.game, games.settings.palette)
        self._stopwatch, self._is_hidden = Stopwatch(), False

    def advance(self, now: float) -> None:
        seconds = self._stopwatch.lap_seconds(now)
        if self._devices.canvas.area.width and not self._is_hidden:
            self._demo.advance(seconds)
            self._picture.show(self._demo.game, self._games.settings.palette, _HIDDEN)
            self._devices.speaker.prepare()

    def hide(self, is_hidden: bool) -> None:
        self._is_hidden = is_hidden

    def render(self) -> Screen:
        setup, unfinished = self._games.chosen_setup, latest(self._store)
        rules = rules_label(setup.ghosts, setup.difficulty)
        lesson = _("Their targets and routes, explained")
        choices = [
            unfinished
            and item(_("Continue"), unfinished[1], icon_path=icons.PLAY, note=unfinished[0]),
            item(
                maze_label(setup.maze.name), "pacman/options", icon_path=icons.SETTINGS, note=rules
            ),
            item(_("See the ghosts think"), self._explain, icon_path=GHOST, note=lesson),
            item(
                _("More"),
                MORE,
                icon_path=icons.MORE,
                note=_("Two players, scores, editor"),
            ),
        ]
        play = button([icon(PACMAN), _("Play")], self._start, style="primary large")
        body = [
            h(
                "canvas",
                role="img",
                aria_label=_("A game that plays itself, with the ghosts' routes"),
            ),
            h("div", play, h("div", choices, class_="list card"), class_="panel"),
        ]
        keys = {"Enter": self._start, "Space": self._start}
        return Screen(
            _("Pac-Man"), body, style="pacman with-maze title", keys=keys, is_animated=True
        )

    def _start(self) -> None:
        self._play(self._games.start(self._games.chosen_setup))

    def _explain(self) -> None:
        session = Session(Setup(load_maze(), "bfs", "normal", agent="lookahead", seed=1, opening=0))
        pause_in_a_chase(session)
        self._play(session)
