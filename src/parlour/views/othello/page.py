"""The Othello page: the board, and beside it the panel for what the user is doing."""

import datetime
from functools import partial

from parlour.app.othello.application import Othello
from parlour.app.othello.commands import menus
from parlour.app.othello.controller import Mode
from parlour.app.othello.play.clock import clock_text
from parlour.othello.board import Colour
from parlour.views.browser import Browser
from parlour.views.dom import h
from parlour.views.othello.address import Address
from parlour.views.othello.board import TYPED_KEYS, BoardView
from parlour.views.othello.commands import Commands
from parlour.views.othello.dialogs import Dialogs
from parlour.views.othello.drill import drill_panel, puzzle_panel
from parlour.views.othello.play import play_panel
from parlour.views.othello.repertoire import RepertoireView
from parlour.views.othello.study import editor_panel, study_panel
from parlour.views.page import Page, Screen

_PANELS = {
    Mode.PLAY: play_panel,
    Mode.STUDY: study_panel,
    Mode.PUZZLE: puzzle_panel,
    Mode.EDIT: editor_panel,
}
_TABS = {Mode.PLAY: "Play", Mode.STUDY: "Study", Mode.DRILL: "Drill"}


class OthelloPage(Page):
    def __init__(
        self,
        browser: Browser,
        black: str | None = None,
        white: str | None = None,
        seed: int | None = None,
    ) -> None:
        browser.runner.warm_up()
        self._browser = browser
        self._unsignalled: object = None
        self.othello = othello = Othello(
            browser.runner, browser.store, black, white, seed, today=datetime.date.today
        )
        self._board = BoardView(othello.controller.choose_square)
        self._dialogs = Dialogs(browser, othello, self._board)
        self._repertoire = RepertoireView(browser, othello.repertoire, self._dialogs)
        self._commands = Commands(menus(othello, self._dialogs))
        self._address = Address(othello, browser.address.replace)
        othello.changed.connect(browser.redraw)
        othello.noticed.connect(browser.notify)
        othello.begin(browser.now)

    def follow(self, fragment: str) -> None:
        self._address.follow(fragment)

    def paste(self, text: str) -> None:
        self.othello.files.open_text(text)

    def close(self) -> None:
        self.othello.close()

    def advance(self, now: float) -> None:
        self.othello.advance(now)
        self._address.advance(now)
        clock = self.othello.session.clock
        times = clock and [clock_text(clock.remaining(colour)) for colour in Colour]
        if (unsignalled := (times, self._browser.runner.is_starting)) != self._unsignalled:
            self._unsignalled = unsignalled
            self._browser.redraw()

    def render(self) -> Screen:
        controller, commands = self.othello.controller, self._commands
        if controller.mode is Mode.DRILL:
            panel = drill_panel(self.othello, commands)
        else:
            panel = _PANELS[controller.mode](controller, commands)
        starting = self._browser.runner.is_starting and "Starting the engine…"
        body = h(
            "div",
            h(
                "header",
                commands.menu_bar(),
                h("span", starting, class_="starting", aria_live="polite"),
            ),
            h(
                "div",
                self._board.render(controller.picture, editor=controller.editor),
                class_="table",
            ),
            h(
                "div",
                h(
                    "div",
                    [
                        commands.button(name.lower(), name, aria_pressed=tab is controller.tab)
                        for tab, name in _TABS.items()
                    ],
                    class_="modes",
                ),
                h(
                    "section",
                    panel,
                    class_=f"panel {controller.mode.name.lower()}",
                    key=controller.mode.name,
                ),
                class_="side",
            ),
            self._repertoire.render(),
            class_="othello",
        )
        keys = {key: partial(self._press, key) for key in (*commands.shortcuts(), *TYPED_KEYS)}
        return Screen("Othello", body, keys=keys)

    def _press(self, key: str) -> None:
        self._board.type(key)
        self._commands.press(key)
        self._browser.redraw()
