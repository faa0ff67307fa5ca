"""The Othello page: the board, and beside it the panel for what the user is doing."""

import datetime

from parlour.app.othello.application import Othello
from parlour.app.othello.commands import menus
from parlour.app.othello.controller import Mode
from parlour.app.othello.play.clock import clock_text
from parlour.othello.board import Colour
from parlour.views.browser import Browser
from parlour.views.dom import Child, h
from parlour.views.othello.address import Address
from parlour.views.othello.board import TYPED_KEYS, BoardView
from parlour.views.othello.commands import Commands
from parlour.views.othello.dialogs import Dialogs
from parlour.views.othello.drill import drill_panel, puzzle_panel
from parlour.views.othello.notice import Notice
from parlour.views.othello.play import play_panel
from parlour.views.othello.repertoire import RepertoireView
from parlour.views.othello.study import editor_panel, study_panel

_PANELS = {
    Mode.PLAY: play_panel,
    Mode.STUDY: study_panel,
    Mode.PUZZLE: puzzle_panel,
    Mode.EDIT: editor_panel,
}
_TABS = {Mode.PLAY: "Play", Mode.STUDY: "Study", Mode.DRILL: "Drill"}


class OthelloPage:
    """The workshop names the players."""

    def __init__(
        self, browser: Browser, black: str | None = None, white: str | None = None
    ) -> None:
        browser.runner.warm_up()
        self._browser, self._notice = browser, Notice(browser.redraw)
        self._told: dict[str, object] = {}
        self._unsignalled: object = None
        self._is_embedded = bool(black or white)
        self.othello = othello = Othello(
            browser.runner, browser.store, black, white, today=datetime.date.today
        )
        self._board = BoardView(othello.controller.choose_square)
        self._dialogs = Dialogs(browser, othello, self._board)
        self._repertoire = RepertoireView(browser, othello.repertoire, self._dialogs)
        self._commands = Commands(menus(othello, self._dialogs, browser.site))
        self._address = Address(othello, lambda text: browser.effect("address", text, False))
        othello.changed.connect(browser.redraw)
        othello.noticed.connect(self.notify)
        browser.listeners |= {
            "shortcut": self._press,
            "pasted": othello.files.open_text,
            "files": self._dialogs.take_files,
            "navigated": self._address.follow,
        }
        othello.begin(browser.now)
        about_the_store = self._notice.text  # which opening a link would clear
        self._address.open(browser.fragment)
        self.notify("\n".join(dict.fromkeys((about_the_store, self._notice.text))).strip())

    def notify(self, text: str) -> None:
        self._notice.show(text)

    def advance(self, now: float) -> None:
        self.othello.advance(now)
        self._address.advance(now)
        self._notice.advance(now)
        clock = self.othello.session.clock
        times = clock and [clock_text(clock.remaining(colour)) for colour in Colour]
        if (unsignalled := (times, self._browser.runner.is_starting)) != self._unsignalled:
            self._unsignalled = unsignalled
            self._browser.redraw()

    def render(self) -> Child:
        controller, commands = self.othello.controller, self._commands
        if controller.mode is Mode.DRILL:
            panel = drill_panel(self.othello, commands)
        else:
            panel = _PANELS[controller.mode](controller, commands)
        self._tell("title", self.othello.title)
        self._tell("shortcuts", [*commands.shortcuts(), *TYPED_KEYS])
        starting = self._browser.runner.is_starting and "Starting the engine…"
        return h(
            "div",
            h(
                "header",
                not self._is_embedded and h("a", "Parlour", href="#", class_="home"),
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
            self._notice.render(),
            self._repertoire.render(),
            self._dialogs.render(),  # last, since a question may open over the repertoire
            class_="othello",
        )

    def _press(self, key: str) -> None:
        self._board.type(key)
        self._commands.press(key)
        self._browser.redraw()

    def _tell(self, effect: str, value: object) -> None:
        if self._told.get(effect) != value:
            self._told[effect] = value
            self._browser.effect(effect, value)
