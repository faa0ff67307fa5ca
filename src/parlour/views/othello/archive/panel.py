"""What the archive's games did in the position on the study board."""

from dataclasses import replace
from functools import partial

from parlour.app.othello.games.library import questions
from parlour.app.othello.games.library.filter import Filter
from parlour.app.othello.games.library.questions import Found
from parlour.app.othello.games.library.wording import count_games, figures
from parlour.app.othello.study.studying import Studying
from parlour.othello.board import PASS, move_name
from parlour.othello.board_picture import BoardPicture
from parlour.othello.library import MoveStatistics, Statistics
from parlour.support.translation import N_, _
from parlour.views.dom import Child, h
from parlour.views.host import Ability
from parlour.views.othello.archive import widgets
from parlour.views.othello.archive.widgets import ARCHIVE, ARCHIVE_ICON, PAGE_LENGTH, PANEL
from parlour.views.othello.study.panel import Panel
from parlour.views.othello.view import View
from parlour.views.widgets import button, segments


class ArchivePanel(Panel):
    name, icon, label = PANEL, ARCHIVE_ICON, N_("Archive")
    needs = Ability.LINKS

    def __init__(self, view: View, studying: Studying) -> None:
        super().__init__(view, studying)
        self._length, self._lists_games = PAGE_LENGTH, False
        self._matches = 0
        self.othello.archive.ask_afresh()
        studying.changed.connect(partial(setattr, self, "_length", PAGE_LENGTH))

    def mark(self, picture: BoardPicture) -> BoardPicture:
        """A square has no room for the engine's score as well."""
        answer = self._answer()
        if answer and not answer[1].moves:
            return picture
        moves = answer[1].moves if answer else ()
        tallies = {square: it.tally for it in moves for square in (it.move, *it.equivalents)}
        counts = {square: tally.games for square, tally in tallies.items()}
        shares = {square: tally.score(picture.board.turn) for square, tally in tallies.items()}
        return replace(picture, scores=(), counts=counts, shares=shares)

    def render(self) -> Child:
        archive, answer = self.othello.archive, self._answer()
        if answer and not answer[0].stored:
            words = _("Import tournament games to see what is played here, and how it goes.")
            return [h("p", words, class_="muted"), button(_("Import games"), ARCHIVE)]
        self._matches = answer[0].matches if answer else self._matches
        lists = {False: _("Played"), True: count_games(self._matches)}
        show = partial(setattr, self, "_lists_games")
        chip = widgets.filter_chip(archive.filter, partial(archive.narrow, Filter()))
        head = h(
            "div",
            segments(_("What to list"), lists, self._lists_games, show),
            chip,
            widgets.filter_button(self.browser.dialogs, archive.filter, archive.narrow),
            class_="find",
        )
        failure = h("p", archive.failure, class_="trouble", role="alert")
        lines = h("div", answer and self._lines(*answer), class_="list", aria_busy=not answer)
        return [head, failure, lines]

    def _answer(self) -> tuple[Found, Statistics] | None:
        archive, board = self.othello.archive, self.studying.study.node.board
        return archive.answer(questions.position, archive.filter.query, board, self._length)

    def _lines(self, found: Found, statistics: Statistics) -> Child:
        if not found.matches:
            return h("p", _("No game reached this position."), class_="muted")
        if statistics.moves and not self._lists_games:
            return list(map(self._move, statistics.moves))
        more = partial(setattr, self, "_length", self._length + 2 * PAGE_LENGTH)
        return [
            widgets.game_lines(self.browser, self.othello, found, self.studying.study.node.board),
            found.matches > len(found.games) and button(_("Show more"), more),
        ]

    def _move(self, played: MoveStatistics) -> Child:
        margin = figures(played.tally, self.studying.study.node.board.turn)[1]
        content = [
            h("b", _("Pass") if played.move == PASS else move_name(played.move)),
            h("span", count_games(played.tally.games)),
            widgets.results_bar(played.tally),
            h("span", margin, title=_("Mean margin")),
        ]
        return button(content, partial(self.studying.play, played.move), style="item played")
