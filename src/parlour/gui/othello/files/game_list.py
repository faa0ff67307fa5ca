"""Choosing among the games of one file."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QPlainTextEdit, QWidget

from parlour.gui.othello.widgets.basic import column, label
from parlour.gui.othello.widgets.table import Table
from parlour.othello.formats import Reading
from parlour.othello.record import GameRecord

_MARGIN = 12
_REMARK_LINES = 6
_OPENING_CHARACTERS = 16


class GameList(QDialog):
    """Lists the good games, and below them what was wrong with the others."""

    record_chosen = Signal(object)

    def __init__(self, reading: Reading, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Choose a game")
        self.resize(860, 540)
        self._records = reading.records
        self._rows = [_row(number, record) for number, record in enumerate(reading.records, 1)]
        self.table = Table(
            "Games", ("", "Black", "White", "Result", "Event", "Date", "Moves"), (1, 2, 4)
        )
        self.search = QLineEdit(placeholderText="Filter by player, event or year")
        self.remarks = QPlainTextEdit(
            "\n".join(reading.problems + reading.notices), readOnly=True, tabChangesFocus=True
        )
        self.remarks.setMaximumHeight(_REMARK_LINES * self.fontMetrics().lineSpacing())
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Open | kinds.Cancel)
        summary = f"Games read: {len(reading.records):,}. Problems: {len(reading.problems):,}."
        layout = column(label(summary, bold=True), self.search, self.table, self.remarks, buttons)
        layout.setContentsMargins(*[_MARGIN] * 4)
        self.setLayout(layout)
        self.remarks.setVisible(bool(reading.problems or reading.notices))
        self.search.textChanged.connect(self._filter)
        self.table.doubleClicked.connect(self._choose)  # Enter goes to the Open button
        buttons.accepted.connect(self._choose)
        buttons.rejected.connect(self.reject)
        self._filter("")
        self.table.setFocus()

    def _filter(self, text: str) -> None:
        words = text.casefold().split()
        rows = [
            row for row in self._rows if all(word in " ".join(row[1:]).casefold() for word in words)
        ]
        self.table.show_rows(rows)
        self.table.setCurrentIndex(self.table.model().index(0, 0))

    def _choose(self) -> None:
        if (index := self.table.currentIndex()).isValid():
            number = int(self.table.rows[index.row()][0])
            self.record_chosen.emit(self._records[number - 1].copy())
            self.accept()


def _row(number: int, record: GameRecord) -> tuple[str, ...]:
    moves = record.game.transcript()[:_OPENING_CHARACTERS] or f"{record.start.empties} empty"
    result = str(record.result or "")
    return (str(number), record.black, record.white, result, record.event, record.date, moves)
