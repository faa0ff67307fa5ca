"""Watching a replay."""

from collections.abc import Callable
from functools import partial

from parlour.app.jobs import Jobs, Lane
from parlour.app.pacman.art.gif import gif_job
from parlour.app.pacman.commands import Command
from parlour.app.pacman.names import GHOSTS, label, maze_label
from parlour.app.pacman.play.games import Games
from parlour.app.pacman.play.session import Session
from parlour.app.pacman.replay.landmarks import Landmark
from parlour.app.pacman.replay.takeover import take_over
from parlour.app.pacman.replay.viewer import GIF_SECONDS, SPEEDS, Viewer
from parlour.errors import ParlourError
from parlour.pacman import Game
from parlour.pacman.rules.levels import TICKS_PER_SECOND
from parlour.support.translation import _, pgettext
from parlour.views import icons
from parlour.views.browser import Browser
from parlour.views.dialogs import Choice, Dialog
from parlour.views.dom import Child, h
from parlour.views.host import Ability
from parlour.views.pacman import icons as own_icons
from parlour.views.pacman.devices import Devices
from parlour.views.pacman.files import export_picture, export_replay, find_replay
from parlour.views.pacman.picture import GamePicture
from parlour.views.pacman.settings import overlay_settings
from parlour.views.pacman.subpage import TITLE, Subpage
from parlour.views.pacman.thoughts import Thoughts
from parlour.views.pacman.widgets import figure, scoreboard
from parlour.views.page import Screen
from parlour.views.widgets import tool, toolbar

_ADDRESS_SECONDS = 1
"""Safari refuses more than a hundred changes of address in half a minute."""
_SLIDER_KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown Home End"
_BUTTONS = {
    Command.PAUSE: "Space",
    Command.REWIND: "ArrowLeft",
    Command.STEP: "ArrowRight",
    Command.THOUGHTS: "T",
}


class ReplayScreen(Subpage):
    def __init__(
        self,
        browser: Browser,
        games: Games,
        devices: Devices,
        play: Callable[[Session], None],
        rest: str,
    ) -> None:
        """`rest` ends its address: its key, and perhaps the tick at which to wait."""
        key, _slash, tick = rest.partition("/")
        self._address, self._address_due = f"{TITLE}/replay/{key}", browser.now + _ADDRESS_SECONDS
        self._browser, self._games, self._play = browser, games, play
        self.viewer = Viewer(find_replay(browser, key), self._observe)
        if tick.isdecimal():
            self.viewer.step(int(tick[:9]))
        self._game, self._canvas = self.viewer.playback.game, devices.canvas
        self._picture = GamePicture(devices.canvas, self._game, games.settings.palette)
        self._thoughts, self._is_hidden = Thoughts(is_on=True), False
        self._is_local = Ability.FILES_IN_PLACE in browser.can
        self._lane = Lane(Jobs(browser.runner))
        self._lane.failed.connect(self._fail)
        self._rendered: object = None
        self._keys = {**self.viewer.keys, "T": self._thoughts.toggle, "H": self._play_from_here}
        if self._is_local:
            self._keys["E"] = self._ask_for_gif

    def press_button(self, command: Command, seat: int) -> bool:
        if command in _BUTTONS:
            self._keys[_BUTTONS[command]]()
        return command in _BUTTONS

    def advance(self, now: float) -> None:
        viewer, settings = self.viewer, self._games.settings
        self._lane.deliver()
        if self._is_hidden or not self._canvas.area.width:
            viewer.suspend()
            return
        viewer.advance(now)
        if now >= self._address_due:
            self._address_due = now + _ADDRESS_SECONDS
            self._browser.address.replace(f"{self._address}/{viewer.wanted_tick}")
        self._picture.show(
            self._game, settings.palette, self._thoughts.hidden(settings, not viewer.playing)
        )
        if self._look() != self._rendered:
            self._browser.redraw()

    def hide(self, is_hidden: bool) -> None:
        self._is_hidden = is_hidden

    def close(self) -> None:
        self._lane.close()

    def render(self) -> Screen:
        viewer, settings = self.viewer, self._games.settings
        self._rendered = self._look()
        if viewer.playing:
            panel: Child = h("p", self._thoughts.mode_text(self._game, settings), class_="hint")
        else:
            panel = not self._game.over and self._thoughts.render(self._game, settings.palette)
        play = (
            (icons.PAUSE, _("Pause"))
            if viewer.playing
            else (icons.PLAY, pgettext("replay", "Play"))
        )
        tools = toolbar(
            tool(icons.FIRST, _("Step back"), partial(viewer.step, -1)),
            tool(*play, viewer.toggle_play),
            tool(icons.LAST, _("Step"), partial(viewer.step, 1)),
            tool(own_icons.SLOW, _speed(viewer.speed_notch), self._choose_speed, title=_("Speed")),
            tool(icons.MORE, _("More"), self._open_menu),
        )
        message = viewer.message and h("p", viewer.message, role="alert", class_="refusal")
        body = [
            scoreboard(self._game.state, figure(_("Replay"), viewer.position, "reason")),
            h("canvas", role="img", aria_label=_("The maze")),
            h("div", message, panel, class_="panel" if viewer.playing else "panel open"),
            h("div", self._slider(), tools, class_="controls"),
        ]
        title, style = maze_label(self._game.maze.name), "pacman with-maze replay"
        return Screen(title, body, style=style, parent=TITLE, keys=self._keys, is_animated=True)

    def _look(self) -> object:
        viewer, tick = self.viewer, self.viewer.playback.tick
        moment = (
            tick // (TICKS_PER_SECOND * SPEEDS[viewer.speed_notch] / 4) if viewer.playing else tick
        )
        return moment, viewer.playing, viewer.message, len(viewer.landmarks)

    def _observe(self, game: Game) -> None:
        self._picture.observe(game)

    def _slider(self) -> Child:
        viewer = self.viewer
        slider = h(
            "input",
            type="range",
            aria_label=_("Position"),
            aria_valuetext=viewer.position,
            max=viewer.playback.replay.ticks,
            value=viewer.wanted_tick,
            keys=_SLIDER_KEYS,
            on_keydown=lambda key: self._keys[key](),
            on_input=lambda tick: viewer.seek(int(tick)),
            on_pointerdown=lambda *_place: viewer.hold(True),
            on_pointerup=lambda *_place: viewer.hold(False),
            on_pointercancel=lambda *_place: viewer.hold(False),
        )
        marks = map(self._mark, viewer.landmarks, [None, *viewer.landmarks])
        return h("div", h("div", marks, class_="marks"), slider, class_="position")

    def _mark(self, landmark: Landmark, earlier: Landmark | None) -> Child:
        ticks = self.viewer.playback.replay.ticks
        gap = (landmark.tick - earlier.tick) / ticks if earlier else 1
        return h(
            "button",
            landmark.sign,
            title=landmark.title,
            aria_label=landmark.title,
            class_="death" if landmark.is_death else "level",
            style=f"left: {landmark.tick / ticks:.2%}; --gap: {100 * gap:.2f}cqw",
            on_click=partial(self.viewer.seek, landmark.run_up),
        )

    def _choose_speed(self) -> None:
        viewer = self.viewer
        choices = [
            Choice(_speed(it), partial(viewer.choose_speed, it)) for it in range(len(SPEEDS))
        ]
        self._browser.dialogs.menu(_("Speed"), choices)

    def _open_menu(self) -> None:
        files, dialogs, replay = (
            self._browser.files,
            self._browser.dialogs,
            self.viewer.playback.replay,
        )
        self.viewer.step(0)
        layers = Dialog(_("Thoughts"), partial(overlay_settings, self._games))
        thoughts = _("Hide thoughts") if self._thoughts.is_on else _("Show thoughts")
        choices = [
            Choice(_("Play from here"), self._play_from_here, own_icons.PACMAN),
            Choice(thoughts, self._thoughts.toggle, own_icons.EYE),
            Choice(_("Which thoughts to show"), partial(dialogs.show, layers), own_icons.GHOST),
            Choice(_("Save replay"), partial(export_replay, files, replay), icons.DOWNLOAD),
        ]
        if self._is_local:
            picture = partial(export_picture, files, self._picture.overlay, self._game)
            choices.append(Choice(_("Save picture"), picture, own_icons.PICTURE))
            choices.append(Choice(_("Export GIF"), self._ask_for_gif, icons.PLAY))
        dialogs.menu(_("Replay"), choices)

    def _play_from_here(self) -> None:
        playback = self.viewer.playback
        self.viewer.step(0)
        playback.seek(self.viewer.wanted_tick)
        session = take_over(playback, self._games.make_strategies())
        self._play(session)
        if playback.replay.preset_at(playback.tick) != session.ghosts:
            notice = _("A replay holds no code, so {ghosts} ghosts take over from its own.")
            self._browser.notify(notice.format(ghosts=label(GHOSTS, session.ghosts)))

    def _ask_for_gif(self) -> None:
        self.viewer.step(0)
        prompt = _("Seconds to export, from here on")
        self._browser.dialogs.ask(
            _("Export GIF"), prompt, _("Export"), self._make_gif, str(GIF_SECONDS)
        )

    def _make_gif(self, typed: str) -> None:
        if not (typed.strip().isdecimal() and len(typed) < 9 and int(typed)):
            raise ParlourError(_("Give a whole number of seconds, such as 15."))
        browser, settings, done = self._browser, self._games.settings, [0.0]

        def report(share: float) -> None:
            done[0] = share
            browser.redraw()

        def save(content: bytes) -> None:
            browser.dialogs.close(waiting)
            browser.files.save(
                _("Export GIF"), "pacman.gif", lambda path: path.write_bytes(content)
            )

        waiting = Dialog(
            _("Exporting the GIF"),
            lambda: h("progress", value=done[0], aria_label=_("Exporting the GIF")),
            closed=self._lane.cancel,
        )
        replay, ticks = self.viewer.playback.replay, self.viewer.stretch(int(typed))
        hidden = self._thoughts.hidden(settings, is_paused=False)
        self._lane.start(partial(gif_job, replay, settings.palette, hidden, ticks), save, report)
        browser.dialogs.show(waiting)

    def _fail(self, reason: str) -> None:
        self._browser.dialogs.close_all()
        self._browser.notify(reason)


def _speed(notch: int) -> str:
    return f"{SPEEDS[notch]}\N{MULTIPLICATION SIGN}"
