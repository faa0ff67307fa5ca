"""A game under study: the board with its scores, and one panel."""

from collections.abc import Callable
from functools import partial

from parlour.app.othello.play import status
from parlour.app.othello.study.score_sheet import describe_opening
from parlour.app.othello.study.study import Study
from parlour.app.othello.study.studying import Studying
from parlour.othello.board import Colour, move_name
from parlour.othello.board_picture import BoardPicture
from parlour.othello.sharing.diagrams import board_png
from parlour.support.translation import _
from parlour.views import icons
from parlour.views.dom import Child, h
from parlour.views.host import Ability
from parlour.views.othello.archive.panel import ArchivePanel
from parlour.views.othello.board_screen import BoardScreen
from parlour.views.othello.games.addresses import event_address
from parlour.views.othello.games.opening import choose_file
from parlour.views.othello.games.sharing import ask_to_save, share_choices
from parlour.views.othello.study.menus import StudyMenus
from parlour.views.othello.study.moves_panel import MovesPanel
from parlour.views.othello.study.panel import Panel
from parlour.views.othello.study.review_panel import ReviewPanel
from parlour.views.othello.study.why_panel import WhyPanel
from parlour.views.othello.view import GAMES, STUDY
from parlour.views.othello.widgets import disc, versus
from parlour.views.page import Screen
from parlour.views.widgets import icon_button, tool, toolbar

PANELS: list[type[Panel]] = [MovesPanel, ReviewPanel, WhyPanel, ArchivePanel]
"""The first is also shown under the chosen one, where there is room."""

_WHOLE_GAME = 64


class StudyView(BoardScreen):
    tab = STUDY

    def open(self) -> None:
        othello, game = self.othello, self.othello.games.find(self.rest)
        self.studying = Studying(
            game, othello.games, othello.reviews, othello.preferences, othello.jobs
        )
        self.watch(self.studying.analysis)
        self._panels = [
            make(self, self.studying) for make in PANELS if make.needs in self.browser.can
        ]
        self._menus = StudyMenus(self.browser, othello, self.studying)
        self._is_stopped = False
        self.studying.changed.connect(partial(setattr, self, "_is_stopped", False))

    @property
    def address(self) -> str:
        game = self.studying.game
        return game.study_address if game.id or self.rest else STUDY

    @property
    def is_resumed_by_tab(self) -> bool:
        return True

    def advance(self) -> None:
        # Another tab's change waits for a dialog, whose text would be lost.
        if not (self.othello.games.is_current(self.studying.game) or self.browser.dialogs.open):
            self.browser.address.go(self.address)
        elif not self._is_stopped:
            self.studying.analyse(
                self.othello.preferences.choices.shows_scores or self._panel.needs_scores
            )

    def choose(self, square: int) -> None:
        board = self.studying.study.node.board
        if square in board.legal_moves():
            self.studying.play(square)

    def render(self) -> Screen:
        study, shown, browser = self.studying.study, self._panel, self.browser
        record, picture = study.record, shown.mark(self.studying.picture)
        title = versus(record.black, record.white) if record.black or record.white else _("Study")
        panels = [
            h(
                "div",
                it.render(),
                class_=f"of-{it.name} {'shown' if it is shown else 'second'}",
                key=shown.name,
            )
            for it in dict.fromkeys((shown, self._panels[0]))
        ]
        choices = [
            tool(it.icon, _(it.label), partial(self._show, it.name), aria_pressed=it is shown)
            for it in self._panels
        ]
        stops = study.stops
        steps = [
            tool(icons.PREVIOUS, _("Back"), self._step(-1), study.node is not stops[0]),
            tool(icons.NEXT, _("Forward"), self._step(1), study.node is not stops[-1]),
        ]
        actions = [
            Ability.LINKS in browser.can
            and icon_button(icons.SHARE, _("Share"), partial(self._share, picture)),
            icon_button(icons.MORE, _("More"), self._more),
        ]
        return self.lay_out(
            title,
            picture,
            head=self._standing(),
            panel=panels,
            tools=toolbar(choices, steps),
            style="study",
            parent=event_address(record.event) if self.studying.game.id else GAMES,
            actions=actions,
            keys=self._keys(picture),
        )

    @property
    def _panel(self) -> Panel:
        name = self.othello.preferences.choices.panel
        return next((it for it in self._panels if it.name == name), self._panels[0])

    def _standing(self) -> Child:
        studying, study = self.studying, self.studying.study
        board, last = study.node.board, study.last_placed.move
        counts = [
            h(
                "span",
                disc(it),
                h("b", str(board.count(it))),
                class_="lit" if it is board.turn else None,
            )
            for it in Colour
        ]
        result = study.record.result if study.node is study.record.end else None
        turn = status.describe_ending(result, board) if result else status.to_move(board)
        scores = status.assessment(studying.picture.scores, studying.analysis.analyst)
        # Not the scores, which change too often to be read aloud.
        spoken = h(
            "p", last is not None and f"{move_name(last)}. ", turn, role="status", class_="unseen"
        )
        words = h("span", turn if result else describe_opening(study) or turn, class_="words")
        return [counts, words, h("span", scores, class_="muted"), spoken]

    def _keys(self, picture: BoardPicture) -> dict[str, Callable[[], object]]:
        studying, menus = self.studying, self._menus
        keys: dict[str, Callable[[], object]] = {
            "ArrowLeft": self._step(-1),
            "ArrowRight": self._step(1),
            "Home": self._step(-_WHOLE_GAME),
            "End": self._step(_WHOLE_GAME),
            "ArrowUp": partial(studying.move, lambda study: study.switch_variation(-1)),
            "ArrowDown": partial(studying.move, lambda study: study.switch_variation(1)),
            "Backspace": partial(studying.move, Study.return_to_main_line),
            "Escape": self._stop,
            "Delete": menus.delete,
            "K": menus.comment,
            "P": menus.edit_position,
            "S": menus.switch_scores,
            "W": partial(self._show, WhyPanel.name),
            "R": self._review,
            "X": studying.go_to_mistake,
            "O": partial(choose_file, self.browser, self.othello),
        }
        if Ability.LINKS in self.browser.can:
            png = partial(board_png, picture, self.othello.preferences.choices.quarter_turns)
            keys["Ctrl+S"] = partial(ask_to_save, self.browser, studying.study, png)
        return keys

    def _step(self, moves: int) -> Callable[[], None]:
        return partial(self.studying.move, lambda study: study.step(moves))

    def _show(self, name: str) -> None:
        self.othello.preferences.change(panel=name)

    def _review(self) -> None:
        self._show(ReviewPanel.name)
        if not (review := self.studying.review) or review.rough:
            self.studying.ask_for_review()

    def _stop(self) -> None:
        """The scores found so far stay."""
        self._is_stopped = True
        self.studying.analysis.cancel()

    def _share(self, picture: BoardPicture) -> None:
        turns = self.othello.preferences.choices.quarter_turns
        self.browser.dialogs.menu(
            _("Share"), share_choices(self.browser, self.studying.study, picture, turns)
        )

    def _more(self) -> None:
        self.browser.dialogs.menu(_("This game"), self._menus.choices(self.general_choices()))
