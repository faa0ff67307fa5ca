"""The page itself: the cabinet or a replay on the canvas, with its address, buttons and notices."""

from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from parlour.app.links import kind_of
from parlour.app.pacman.art.cabinet_view import CabinetView
from parlour.app.pacman.cabinet import Cabinet
from parlour.app.pacman.commands import Command
from parlour.app.pacman.front_end import FrontEnd
from parlour.app.pacman.hints import Hint, hints_for, swipe_help
from parlour.app.pacman.notices import Notices
from parlour.app.pacman.play.games import Choices
from parlour.app.pacman.play.links import pacman_fragment, read_pacman
from parlour.app.pacman.play.session import Session
from parlour.app.pacman.play.synth import SAMPLE_HERTZ, SOUNDS, samples
from parlour.errors import ParlourError
from parlour.pacman import Game
from parlour.pacman.replay.replay import Replay, load_replay
from parlour.pacman.rules.state import PLAYING
from parlour.views.address import LAUNCH
from parlour.views.browser import Browser
from parlour.views.dom import h
from parlour.views.host import Ability
from parlour.views.pacman.canvas import Canvas
from parlour.views.pacman.dialogs import Dialogs
from parlour.views.pacman.inputs import Inputs
from parlour.views.pacman.messages import CanvasEffects, CanvasEvents, InputEvents
from parlour.views.pacman.replay import ReplayView
from parlour.views.pacman.surface import Surface
from parlour.views.page import Page, Screen
from parlour.views.speaker import Speaker

_TITLE_SCREEN = "pacman"


class PacmanPage(Page):
    """Raises `ParlourError` if a choice is refused."""

    def __init__(self, browser: Browser, replay: Path | None = None, **choices: Any) -> None:
        self._browser, self._is_embedded = browser, Ability.LINKS not in browser.can
        self._speaker = Speaker(browser.channel, SOUNDS, samples, SAMPLE_HERTZ)
        self._script, notices = CanvasEffects(browser.channel), Notices()
        self._dialogs = dialogs = Dialogs(browser)
        front_end = FrontEnd(
            browser.store,
            datetime.now,
            ticked=self._ticked,
            log_name="console",
            bookmark="pacman-game.json",
            closes_unwarned=True,
        )
        self.cabinet = cabinet = Cabinet(
            front_end, Choices(**choices), self._speaker, dialogs, notices
        )
        cabinet.preferences.override(full_screen=False)  # A browser allows it only on a click.
        dialogs.watch, dialogs.copy_link = self._watch, self._copy_link
        self._canvas, self._view = Canvas(self._script), CabinetView(cabinet)
        self._inputs = Inputs(cabinet, self._view, self._canvas)
        self._surface = Surface(cabinet, self._canvas)
        self._replay: ReplayView | None = None
        self._addressed: Session | None = None
        self._rendered: object = None
        self._is_stale = self._is_hidden = self._is_full_screen = False
        self._listen()
        self._is_new = True
        if replay:
            self._watch(load_replay(replay))
        elif not choices:
            cabinet.perform(self._resume)

    def close(self) -> None:
        self._set_aside()

    def advance(self, now: float) -> None:
        replay = self._replay
        if self._is_hidden or not self._canvas.area.width:  # Then `now` may predate the loading.
            changed = False
        elif replay:
            self.cabinet.notices.advance(now)
            changed = replay.transport.advance(now)
        else:
            self.cabinet.advance(now)
            changed = self.cabinet.take_changed()
            if not self.cabinet.session or self.cabinet.game.state.phase is not PLAYING:
                self._speaker.prepare()
        if changed or self._is_stale:
            self._is_stale = False
            self._canvas.show(replay.draw if replay else self._view.draw)
            self._follow_cabinet()
        look = self._status(), self._hints(), self.cabinet.notices.texts
        if look != self._rendered or (replay and changed):
            self._rendered = look
            self._browser.redraw()

    def render(self) -> Screen:
        notices = self.cabinet.notices
        links = not self._is_embedded and [
            h("a", "← Parlour", href="#", id="leave-pacman", class_="button"),
            h("button", "Copy link", hidden=bool(self._replay), on_click=self._copy_link),
        ]
        hints = self._hints()
        buttons = [h("p", words)] if (words := swipe_help(hints)) else []
        buttons += [
            h("button", label, data_command=command, aria_pressed="true" if lit else None)
            for command, label, lit, _ in hints
            if command
        ]
        body = h(
            "div",
            h("header", links),
            h("canvas", role="img", aria_label="Pac-Man"),
            self._surface.render(is_covered=bool(self._replay)),
            self._replay.render() if self._replay else h("nav", buttons, hidden=not buttons),
            h("p", self._status(), role="status"),
            h("aside", [h("p", t) for t in notices.texts], role="alert", on_click=notices.dismiss),
            class_="pacman",
        )
        screen = self.cabinet.menu.screen
        return Screen("Pac-Man", body, keys=screen.shortcuts if screen else {}, is_animated=True)

    def _listen(self) -> None:
        """The cabinet hears no input while a replay is on show."""
        (self._replay or self._inputs).listen(self._browser.channel.listen(InputEvents))
        on = self._browser.channel.listen(CanvasEvents)
        on.resize, on.full_screen = self._resize, self._note_full_screen

    def _hints(self) -> list[Hint]:
        """For a touch screen, where rows are chosen by a tap and Pac-Man is steered by a swipe."""
        hints = hints_for(self.cabinet) if self._view.touch and not self._replay else []
        needless = (None, Command.CONFIRM) if self.cabinet.menu.is_open else ()
        return [hint for hint in hints if hint.command not in needless]

    def _status(self) -> str:
        """What a screen reader says of the canvas."""
        menu, session = self.cabinet.menu, self.cabinet.session
        if self._replay:
            return "Replay"
        if menu.is_open or not session:
            row = f"{menu.page.title}: {menu.item.label} {menu.item.value}. {menu.item.help}"
            return f"{row} {menu.screen.report}" if menu.screen else row
        if session.paused or session.over:
            scores = " to ".join(str(each.score) for each in session.game.state.standings)
            return f"{'Game over' if session.over else 'Paused'}, score {scores}"
        return f"Playing the {session.setup}"

    def _follow_cabinet(self) -> None:
        """A game has its link as its address, so Back leads to the title and Reload resumes."""
        session, address = self.cabinet.session, self._browser.address
        if session and session.setup.trial:
            session = None
        if session is not self._addressed and not self._is_embedded:
            with suppress(ParlourError):  # Some setups have no link.
                fragment = pacman_fragment(session.setup)[1:] if session else _TITLE_SCREEN
                (address.replace if self._addressed else address.push)(fragment)
            self._addressed = session
        if self.cabinet.settings.full_screen != self._is_full_screen:
            self._is_full_screen = not self._is_full_screen
            self._script.full_screen(self._is_full_screen)

    def _resume(self) -> None:
        """A link to another game ends the unfinished one, which keeps its score."""
        fragment, link = self._browser.address.fragment, self.cabinet.bookmark.resume(self.cabinet)
        if link == f"#{fragment}":
            self._addressed = self.cabinet.session
        elif fragment != _TITLE_SCREEN:
            self.cabinet.leave()

    def follow(self, fragment: str) -> None:
        if fragment.endswith(LAUNCH) or (self._addressed and self._is_new):
            self._is_new = False
            return
        self._is_new = False
        self._watch(None)
        self.cabinet.pages.show_title()
        if fragment != _TITLE_SCREEN:
            self.cabinet.perform(lambda: self.cabinet.start(read_pacman(fragment)))
        self._addressed = self.cabinet.session

    def paste(self, text: str) -> None:
        if kind_of(text):
            self.cabinet.start(read_pacman(text))
            self._watch(None)

    def _copy_link(self) -> None:
        self._browser.sharing.copy_link(pacman_fragment(self.cabinet.shown_setup))

    def _watch(self, replay: Replay | None) -> None:
        if replay:
            self._set_aside()
        close = partial(self._watch, None)
        self._replay = ReplayView(replay, self.cabinet, close) if replay else None
        self._is_stale = True
        self._listen()

    def _resize(self, width: float, height: float, density: float, is_touch: bool) -> None:
        self._canvas.resize(width, height, density)
        self._view.touch, self._is_stale = is_touch, True

    def hide(self, is_hidden: bool) -> None:
        self._is_hidden = is_hidden
        if is_hidden:
            self._set_aside()

    def _set_aside(self) -> None:
        self.cabinet.controls.lose_focus()
        self.cabinet.controls.pause()
        self.cabinet.bookmark.follow(self.cabinet.session)
        self.cabinet.suspend()
        if self._replay:
            self._replay.transport.suspend()

    def _note_full_screen(self, is_full: bool) -> None:
        self._is_full_screen = is_full
        self.cabinet.perform(partial(self.cabinet.preferences.override, full_screen=is_full))

    def _ticked(self, game: Game) -> None:
        self._view.renderer.observe(game)
