"""A game in play, paused or over: its time, sound, saving and input."""

from collections.abc import Callable
from functools import partial

from parlour.app.pacman.commands import DIRECTIONS, FIXED_KEYS, Command, command_for, seat_of
from parlour.app.pacman.names import maze_label
from parlour.app.pacman.pacer import Stopwatch
from parlour.app.pacman.play.controls import Controls
from parlour.app.pacman.play.games import Games
from parlour.app.pacman.play.saving import Autosave
from parlour.app.pacman.play.session import Session
from parlour.app.pacman.play.sounds import drone_for, effects_for
from parlour.app.pacman.play.unfinished import address_of
from parlour.errors import ParlourError
from parlour.pacman import Game, Phase
from parlour.pacman.grid import TILE_PIXELS
from parlour.pacman.rules.state import BLINKY, PLAYING
from parlour.support.translation import _
from parlour.views import icons
from parlour.views.browser import Browser
from parlour.views.dom import Child, h
from parlour.views.pacman.devices import Devices, key_name
from parlour.views.pacman.game_menu import GameMenu, experiments, ghost_switch, steering_help
from parlour.views.pacman.game_over import game_over, result_title
from parlour.views.pacman.icons import GHOST
from parlour.views.pacman.messages import InputEvents
from parlour.views.pacman.picture import GamePicture
from parlour.views.pacman.subpage import TITLE, Subpage
from parlour.views.pacman.thoughts import Thoughts
from parlour.views.pacman.widgets import figure, scoreboard
from parlour.views.page import Screen
from parlour.views.widgets import button, tool, toolbar


class GameScreen(Subpage):
    """`play_instead` shows another game in this one's place."""

    def __init__(
        self,
        browser: Browser,
        games: Games,
        devices: Devices,
        autosave: Autosave,
        play_instead: Callable[[Session], None],
    ) -> None:
        self._browser, self._games, self._devices = browser, games, devices
        self._autosave, self._play_instead = autosave, play_instead
        self.session = session = autosave.session
        self._picture = GamePicture(devices.canvas, session.game, games.settings.palette)
        self._menu = GameMenu(
            browser, games, devices, session, self._picture.overlay, self._restart
        )
        others: dict[Command, Callable[[], object]] = {
            Command.BACK: self._menu.open,
            Command.RESTART: self._restart,
            Command.THOUGHTS: self._toggle_thoughts,
            Command.MUTE: partial(games.toggle, "muted"),
            Command.FULL_SCREEN: lambda: devices.fill_screen(not devices.is_full_screen),
        }
        self._controls = Controls(session, others)
        is_lesson = session.paused and not session.is_steered
        self._thoughts = Thoughts(games.settings.show_minds or is_lesson)
        self._stopwatch, self._is_hidden = Stopwatch(), False
        self._rendered: object = None
        table = games.scores.table(session.setup.table_name)
        self._best_points = table[0].points if table else 0
        session.ticked = self._ticked
        self._save()
        if not session.paused:
            devices.speaker.play("overture")

    def listen(self, on: InputEvents) -> None:
        controls = self._controls
        on.key_down, on.key_up, on.blur = self._press_key, controls.release, self._blur
        on.mouse, on.swipe, on.tap = self._point, controls.steer_toward, self._tap

    def press_button(self, command: Command, seat: int) -> bool:
        if not self._is_running and command in (*DIRECTIONS, Command.CONFIRM):
            return False
        self._controls.press(command, (seat, command), seat)
        return True

    def release_button(self, command: Command, seat: int) -> None:
        self._controls.release((seat, command))

    def advance(self, now: float) -> None:
        session, settings, speaker = self.session, self._games.settings, self._devices.speaker
        seconds = self._stopwatch.lap_seconds(now)
        if self._is_hidden or not self._devices.canvas.area.width:
            return
        session.paused |= bool(self._browser.dialogs.open)
        self._controls.advance(seconds)
        session.advance(seconds)
        hidden = self._thoughts.hidden(settings, session.paused and not session.over)
        self._picture.show(session.game, settings.palette, hidden)
        speaker.set_drone(drone_for(session.game) if self._is_running else None)
        if session.game.state.phase is not PLAYING:
            speaker.prepare()
        if self._autosave.is_due and not self._controls.is_winding:
            self._save()
        if self._look() != self._rendered:
            self._browser.redraw()

    def pause(self) -> None:
        self.session.paused |= self.session.is_steered

    def hide(self, is_hidden: bool) -> None:
        self._is_hidden = is_hidden
        self._stopwatch.stop()
        if is_hidden:
            self._controls.release_all()
            self._devices.speaker.hush()
            self.pause()
            self._save()

    def close(self) -> None:
        self._devices.speaker.hush()
        self.session.strategies.close()
        self._save(is_leaving=True)

    def render(self) -> Screen:
        session, settings, obey = self.session, self._games.settings, self._controls.obey
        self._rendered = self._look()
        pause = (icons.PLAY, _("Resume")) if session.paused else (icons.PAUSE, _("Pause"))
        tools = toolbar(
            tool(*pause, partial(obey, Command.PAUSE), not session.over),
            tool(
                GHOST,
                _("Thoughts"),
                partial(obey, Command.THOUGHTS),
                aria_pressed=self._thoughts.is_on,
            ),
            tool(
                icons.MUTED if settings.muted else icons.SOUND,
                _("Mute"),
                partial(obey, Command.MUTE),
                aria_pressed=settings.muted,
            ),
            tool(icons.MORE, _("More"), self._menu.open),
        )
        style = "panel" if self._is_running else "panel open"
        body = [
            scoreboard(session.game.state, self._headline()),
            h("canvas", role="img", aria_label=_("The maze"), data_swipes=True, data_keys="game"),
            h(
                "div",
                self._panel(),
                class_=f"{style} over" if session.over else style,
                key=session.over,
            ),
            tools,
            h("p", self._status(), role="status", class_="unseen"),
        ]
        return Screen(
            maze_label(session.game.maze.name),
            body,
            style="pacman with-maze game",
            parent=session.setup.trial or TITLE,
            keys=self._menu.shortcuts,
            is_animated=self._is_running or self._controls.is_winding,
        )

    @property
    def _is_running(self) -> bool:
        return not (self.session.paused or self.session.over)

    def _look(self) -> object:
        """It changes when the HTML should, which is far less often than the canvas."""
        session, state = self.session, self.session.game.state
        figures = state.score, state.lives, state.level, state.player, state.phase is Phase.READY
        moment = None if self._is_running else state.ticks
        mode = self._thoughts.mode_text(session.game, self._games.settings)
        return figures, moment, mode, session.timeline.altered, session.strategies.overdue()

    def _status(self) -> str:
        session, state = self.session, self.session.game.state
        if session.over:
            return result_title(session)
        if session.paused:
            return _("Paused")
        ready = (
            _("Player {player}").format(player=state.player + 1) if state.waiting else _("Ready!")
        )
        return ready if state.phase is Phase.READY else ""

    def _headline(self) -> Child:
        if status := self._status():
            return h(
                "p",
                status,
                class_="banner over" if self.session.over else "banner",
                aria_hidden=True,
            )
        if reason := self.session.unranked_because:
            return figure(_("No high score"), reason, "reason")
        best = max(self._best_points, *(it.score for it in self.session.game.state.standings))
        return figure(_("High score"), f"{best:,}")

    def _panel(self) -> Child:
        session, games, devices = self.session, self._games, self._devices
        if name := session.strategies.overdue():
            warning = _("{name} has not answered, and may be in an endless loop.").format(name=name)
            return [h("p", warning, role="alert"), button(_("Stop it"), TITLE)]
        if session.over:
            key = self._autosave.key
            return game_over(self._browser, games, session, key, self._restart, devices.has_gamepad)
        if session.paused:
            thoughts = self._thoughts.render(session.game, games.settings.palette)
            if session.is_steered:
                return [thoughts, experiments(session, ghost_switch(session))]
            return [ghost_switch(session), thoughts, experiments(session, None)]
        mode = self._thoughts.mode_text(session.game, games.settings)
        help_text = steering_help(session, games.settings.keys, devices.is_touch)
        return [
            h("p", mode or help_text, class_="hint"),
            h("p", _("Pause, and each ghost explains his next move."), class_="hint muted"),
        ]

    def _save(self, is_leaving: bool = False) -> None:
        """The score too, since the tab may vanish. That waits while a slow disk would be seen."""
        try:
            self._autosave.save()
        except ParlourError as error:
            self._browser.notify("" if self._browser.store.trouble else str(error))
        if is_leaving or not self._is_running:
            self._games.enter_score(self.session)
        if not is_leaving:
            self._browser.address.replace(address_of(self._autosave.key))

    def _toggle_thoughts(self) -> None:
        self._thoughts.toggle()
        self._games.change(show_minds=self._thoughts.is_on)

    def _restart(self) -> None:
        self._play_instead(self._games.start(self.session.setup))

    def _ticked(self, game: Game) -> None:
        self._picture.observe(game)
        for effect in effects_for(game):
            self._devices.speaker.play(effect)

    def _press_key(self, key: str, code: str) -> None:
        name, keys = key_name(key), self._games.settings.keys
        command = command_for(name, FIXED_KEYS, keys)
        if command is Command.CONFIRM and self.session.over:
            command = Command.RESTART
        if command:
            self._controls.press(command, code, seat_of(name, keys))
        if command not in DIRECTIONS:
            self._browser.redraw()

    def _point(self, x: float, y: float) -> None:
        session, game = self.session, self.session.game
        his_x, his_y = game.state.pacman.position()
        if session.setup.versus and (session.setup.agent or session.pacmans_seat):
            his_x, his_y = game.state.ghosts[BLINKY].position(game.maze)
        x, y = self._picture.maze_pixel(x, y)
        self._controls.steer_toward((x - his_x) / TILE_PIXELS, (y - his_y) / TILE_PIXELS)

    def _tap(self) -> None:
        """In play it does nothing, since it is most likely a swipe that fell short."""
        self.session.paused = False

    def _blur(self) -> None:
        self._controls.release_all()
        if self._games.settings.pause_unfocused:
            self.pause()
