"""What the library knows of the position on the board, its search, and its imports."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QHideEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QLineEdit, QProgressBar, QWidget

from parlour.app.othello.controller import Controller
from parlour.app.othello.library import LibraryAccess
from parlour.app.othello.library_text import GAME_HEADINGS, MOVE_HEADINGS, Findings, describe_import
from parlour.gui import theme
from parlour.gui.othello.commands import Commands
from parlour.gui.othello.library.filter_form import FilterForm
from parlour.gui.othello.library.opponent_dialog import OpponentDialog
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
from parlour.othello.library import EMPTY_ADVICE, ImportReport

_REPORT_LINES = 2


class LibraryPanel(QWidget):
    """It asks the library only while it can be seen."""

    def __init__(self, controller: Controller, library: LibraryAccess, commands: Commands) -> None:
        super().__init__()
        self.library = library
        self._shown_report: ImportReport | None = None
        self.advice = label(EMPTY_ADVICE, theme.MUTED_TEXT)
        self.advice.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.advice.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.summary, self.matches = ElidedLabel(), ElidedLabel(theme.MUTED_TEXT)
        self.moves = Table("Moves played", MOVE_HEADINGS, range(6))
        self.moves.header().setToolTip("For the side to move. Discs is its mean final lead.")
        self.games = Table("Games", GAME_HEADINGS, (0, 1, 4))
        self.search = QLineEdit(placeholderText="Name or event", clearButtonEnabled=True)
        self.opponent_dialog: OpponentDialog | None = None
        self.openings_button = button("Openings…", self._show_opponent)
        self.openings_button.setToolTip("This player's usual lines, and a game against them")
        self.form = FilterForm(self.openings_button, self.search)
        self.here = button("This position", self.refresh)
        self.here.setToolTip("List only the games that reach the position on the board")
        make_switch(self.here)
        self.here.setChecked(True)
        self.report = report_box(_REPORT_LINES)
        self.progress = QProgressBar(format="Importing: %p%")
        self.cancel_button = button("Cancel", library.importer.hurry)
        self.dismiss_button = button("Hide the report", library.forget_report)
        self._import_buttons = (
            action_button(commands["import_files"], "Import files…"),
            action_button(commands["import_folder"], "Import a folder…"),
        )
        self._contents = QWidget()
        self._lay_out()

        for signal in (controller.changed, library.changed, self.search.textChanged):
            signal.connect(self.refresh)
        self.form.changed.connect(self.refresh)
        self.moves.row_chosen.connect(library.play_move)
        self.games.row_chosen.connect(library.open_game)
        self._offer_deletion()

    def showEvent(self, event: QShowEvent) -> None:
        self.library.show_counts(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self.library.show_counts(False)

    def refresh(self) -> None:
        if self.isVisible():
            self.library.filter = self.form.filter
            self.openings_button.setEnabled(self.library.filter.has_player)
            self.library.look_up(self.search.text(), self.here.isChecked())
            self._show_findings(self.library.findings)
            self._show_import()

    def _lay_out(self) -> None:
        footer = row(self.matches, self.here)
        footer.setStretch(0, 1)
        contents = column(self.form, self.moves, self.games, footer)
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

    def _show_findings(self, findings: Findings | None) -> None:
        self.summary.setText(self.library.summary)
        self.moves.show_rows(findings.move_rows if findings else [])
        self.games.show_rows(findings.game_rows if findings else [])
        self.matches.setText(findings.games_found if findings else "")
        if findings or self.library.failure:
            self.advice.setText(self.library.failure or EMPTY_ADVICE)
            self.advice.setVisible(not findings or findings.is_empty)
            self._contents.setVisible(not (findings and findings.is_empty))

    def _show_import(self) -> None:
        library, busy = self.library, self.library.importer.busy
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
            self.report.setPlainText(describe_import(report))

    def _show_opponent(self) -> None:
        self.opponent_dialog = self.opponent_dialog or OpponentDialog(self.library.opponent, self)
        self.library.opponent.read(self.library.filter, self.search.text())
        self.opponent_dialog.open()

    def _delete(self) -> None:
        if (findings := self.library.findings) and (place := self.games.current_row) is not None:
            game, cells = findings.games[place], ", ".join(filter(None, findings.game_rows[place]))
            question = f"Delete this game from the library?\n\n{cells}"
            confirm(self, "Delete", question, lambda: self.library.delete(game.id))
