"""Choosing among the games of one file."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QWidget

from parlour.app.othello.collection import FILTER_PROMPT, HEADINGS, Collection
from parlour.gui.othello.widgets.basic import column, label, report_box
from parlour.gui.othello.widgets.table import Table

_MARGIN = 12
_REMARK_LINES = 5


class GameList(QDialog):
    """Lists the good games, and below them what was wrong with the others."""

    record_chosen = Signal(object)

    def __init__(self, collection: Collection, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Choose a game")
        self.resize(860, 540)
        self._collection = collection
        self.table = Table("Games", HEADINGS, wide=(1, 2, 4, 6))
        for place in range(len(HEADINGS)):
            self.table.setColumnHidden(place, not any(row[place] for row in collection.rows))
        self.search = QLineEdit(placeholderText=FILTER_PROMPT)
        self.remarks = report_box(_REMARK_LINES, collection.remarks)
        kinds = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(kinds.Open | kinds.Cancel)
        summary = label(collection.summary, bold=True)
        layout = column(summary, self.search, self.table, self.remarks, buttons)
        layout.setContentsMargins(*[_MARGIN] * 4)
        self.setLayout(layout)
        self.remarks.setVisible(bool(collection.remarks))
        self.search.textChanged.connect(self._filter)
        self.table.doubleClicked.connect(self._choose)  # Enter goes to the Open button
        buttons.accepted.connect(self._choose)
        buttons.rejected.connect(self.reject)
        self._filter("")
        self.table.setFocus()

    def _filter(self, text: str) -> None:
        self.table.show_rows(self._collection.matching(text))
        self.table.setCurrentIndex(self.table.model().index(0, 0))

    def _choose(self) -> None:
        if (place := self.table.current_row) is not None:
            self.record_chosen.emit(self._collection.record_of(self.table.rows[place]))
            self.accept()
