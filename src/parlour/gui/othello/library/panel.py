"""What the library knows of the position on the board, its search, and its imports."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QShowEvent
from PySide6.QtWidgets import QLineEdit, QProgressBar, QWidget

from parlour.app.othello.controller import Controller
from parlour.app.othello.library import Findings, LibraryAccess
from parlour.gui import theme
from parlour.gui.othello.commands import Commands
from parlour.gui.othello.widgets.basic import (
    ElidedLabel,
    action_button,
    button,
    column,
    confirm,
    label,
    make_switch,
    report_box,
    row,
)
from parlour.gui.othello.widgets.table import Table
from parlour.othello.board import Board, Colour, move_name
from parlour.othello.library import (
    EMPTY_ADVICE,
    GameSummary,
    ImportReport,
    MoveStatistics,
    Query,
    opening_name,
)

_REPORT_LINES = 2


class LibraryPanel(QWidget):
    """It asks the library only while it can be seen."""

    def __init__(self, controller: Controller, library: LibraryAccess, commands: Commands) -> None:
        super().__init__()
        self._controller, self._library = controller, library
        self._shown_report: ImportReport | None = None
        self.advice = label(EMPTY_ADVICE, theme.MUTED_TEXT)
        self.advice.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.advice.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.summary, self.matches = ElidedLabel(), ElidedLabel(theme.MUTED_TEXT)
        self.moves = Table(
            "Moves played", ("Move", "Games", "Won", "Drawn", "Lost", "Discs"), range(6)
        )
        self.moves.header().setToolTip("For the side to move. Discs is its mean final lead.")
        self.games = Table("Games", ("Black", "White", "Result", "Year", "Event"), (0, 1, 4))
        self.search = QLineEdit(placeholderText="Player, year or event", clearButtonEnabled=True)
        self.here = button("This position", self.refresh)
        self.here.setToolTip("List only the games that reach the position on the board")
        make_switch(self.here)
        self.here.setChecked(True)
        self.report = report_box(_REPORT_LINES)
        self.progress = QProgressBar(format="Importing: %p%")
        self.cancel_button = button("Cancel", library.importer.hurry)
        self.dismiss_button = button("Hide the report", library.forget_report)
        self._import_buttons = (
            action_button(commands.import_files, "Import files…"),
            action_button(commands.import_folder, "Import a folder…"),
        )
        self._contents = QWidget()
        self._lay_out()

        for signal in (controller.changed, library.changed, self.search.textChanged):
            signal.connect(self.refresh)
        self.moves.row_chosen.connect(self._play)
        self.games.row_chosen.connect(self._open)
        self._offer_deletion()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        if self.isVisible():
            self._library.look_up(self._controller.study.node.board, self._query())
            self._show_findings(self._library.findings)
            self._show_import()

    def _lay_out(self) -> None:
        contents = column(self.moves, row(self.search, self.here), self.games, self.matches)
        contents.setStretchFactor(self.moves, 2)
        contents.setStretchFactor(self.games, 3)
        self._contents.setLayout(contents)
        buttons = row(self.progress, self.cancel_button, self.dismiss_button, *self._import_buttons)
        layout = column(self.summary, self.advice, self._contents, self.report, buttons)
        for part in (self.advice, self._contents):
            layout.setStretchFactor(part, 1)
        self.setLayout(layout)
        self.advice.hide()

    def _offer_deletion(self) -> None:
        action = QAction("&Delete from the library…", self.games)
        action.setShortcuts(QKeySequence.StandardKey.Delete)
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.triggered.connect(self._delete)
        self.games.addAction(action)
        self.games.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

    def _query(self) -> Query:
        return Query(text=self.search.text(), position=self._position())

    def _position(self) -> Board | None:
        return self._controller.study.node.board if self.here.isChecked() else None

    def _show_findings(self, findings: Findings | None) -> None:
        game = self._controller.session.game
        count = (
            _games(findings.statistics.tally.games) if findings and not findings.is_empty else ""
        )
        self.summary.setText(": ".join(filter(None, (opening_name(game), count))))
        moves, games = (findings.statistics.moves, findings.games) if findings else ((), [])
        self.moves.show_rows([_move_row(move, game.board.turn) for move in moves])
        self.games.show_rows([_game_row(game) for game in games])
        self.matches.setText(_matches(findings) if findings else "")
        if findings or self._library.failure:
            self.advice.setText(self._library.failure or EMPTY_ADVICE)
            self.advice.setVisible(not findings or findings.is_empty)
            self._contents.setVisible(not (findings and findings.is_empty))

    def _show_import(self) -> None:
        library, busy = self._library, self._library.importer.busy
        report = library.report
        self.progress.setValue(round(100 * library.imported_fraction))
        for part in (self.progress, self.cancel_button):
            part.setVisible(busy)
        for part in self._import_buttons:
            part.setVisible(not (busy or report))
        for shown in (self.report, self.dismiss_button):
            shown.setVisible(report is not None)
        if report and report is not self._shown_report:
            self._shown_report = report
            self.report.setPlainText(_describe(report))

    def _play(self, place: int) -> None:
        if findings := self._library.findings:
            self._controller.session.play(findings.statistics.moves[place].move)

    def _open(self, place: int) -> None:
        if findings := self._library.findings:
            self._library.open_game(findings.games[place].id, self._position())

    def _delete(self) -> None:
        if (findings := self._library.findings) and (place := self.games.current_row) is not None:
            game = findings.games[place]
            question = (
                f"Delete this game from the library?\n\n{', '.join(filter(None, _game_row(game)))}"
            )
            confirm(self, "Delete", question, lambda: self._library.delete(game.id))


def _games(count: int) -> str:
    return f"{count:,} game{'' if count == 1 else 's'}"


def _matches(findings: Findings) -> str:
    if findings.matches > len(findings.games):
        return f"{_games(findings.matches)} found. These are the last {len(findings.games)} added."
    return f"{_games(findings.matches)} found."


def _move_row(move: MoveStatistics, mover: Colour) -> tuple[str, ...]:
    tally, margin = move.tally, move.tally.mean_margin(mover)
    results = [tally.black_wins, tally.draws, tally.white_wins]
    if mover is Colour.WHITE:
        results.reverse()
    shares = (f"{count / sum(results):.0%}" if any(results) else "" for count in results)
    lead = "" if margin is None else f"{margin:+z.1f}"
    return (move_name(move.move), f"{tally.games:,}", *shares, lead)


def _game_row(game: GameSummary) -> tuple[str, ...]:
    return (game.black, game.white, str(game.result or ""), str(game.year or ""), game.event)


def _describe(report: ImportReport) -> str:
    summary = f"{_games(report.added)} added, {report.repeated:,} already there."
    if report.cancelled:
        summary += " Cancelled: import again to add the rest."
    return "\n".join([summary, *report.problems, *report.notices])
