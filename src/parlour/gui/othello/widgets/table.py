"""The table in which games, and the moves of the library, are listed."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTreeView

_Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()


class Table(QTreeView):
    """Rows of plain text. Only those in sight are drawn, so there may be many thousands."""

    row_chosen = Signal(int)
    """By a double click, or by Enter."""

    def __init__(self, name: str, headings: Sequence[str], wide: Sequence[int]) -> None:
        """The columns numbered in `wide` share the room that the others leave."""
        super().__init__(rootIsDecorated=False, uniformRowHeights=True)
        self.setAlternatingRowColors(True)
        self.setAccessibleName(name)
        self.setMinimumHeight(80)
        self._rows = _Rows(headings, self)
        self.setModel(self._rows)
        header, modes = self.header(), QHeaderView.ResizeMode
        header.setStretchLastSection(False)
        header.setResizeContentsPrecision(30)
        for place in range(len(headings)):
            header.setSectionResizeMode(
                place, modes.Stretch if place in wide else modes.ResizeToContents
            )
        self.activated.connect(lambda index: self.row_chosen.emit(index.row()))

    @property
    def rows(self) -> Sequence[Sequence[str]]:
        return self._rows.cells

    @property
    def current_row(self) -> int | None:
        return index.row() if (index := self.currentIndex()).isValid() else None

    def show_rows(self, rows: Sequence[Sequence[str]]) -> None:
        if rows != self.rows:
            self._rows.beginResetModel()
            self._rows.cells = rows
            self._rows.endResetModel()


class _Rows(QAbstractTableModel):
    def __init__(self, headings: Sequence[str], parent: QTreeView) -> None:
        super().__init__(parent)
        self.cells: Sequence[Sequence[str]] = []
        self._headings = headings

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.cells)

    def columnCount(self, parent: _Index = _TOP) -> int:
        return len(self._headings)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.DisplayRole:
            return " ".join(self.cells[index.row()][index.column()].split())
        if role == Qt.ItemDataRole.ToolTipRole:  # since a narrow column cuts names short
            cells = filter(None, self.cells[index.row()])
            return f"<qt>{escape(', '.join(cells))}</qt>"
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        return self._headings[section] if role == Qt.ItemDataRole.DisplayRole else None
