"""The fields that narrow the library to a player, a colour, an opponent and some years."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from parlour.app.othello.library_filter import Filter
from parlour.gui.othello.widgets.basic import column, drop_down, row
from parlour.othello.board import Colour

_COLOURS = {"Either colour": None, "As Black": Colour.BLACK, "As White": Colour.WHITE}
_YEAR_WIDTH = 52


class FilterForm(QWidget):
    changed = Signal()

    def __init__(self, beside_player: QWidget, beside_years: QWidget) -> None:
        super().__init__()
        self.player, self.opponent, self.since, self.until = fields = [
            QLineEdit(placeholderText=name) for name in ("Player", "Opponent", "From", "To")
        ]
        self.colour = drop_down("The player's colour", _COLOURS)
        self.colour.currentIndexChanged.connect(self.changed)
        for field in fields:
            field.setAccessibleName(field.placeholderText())
            field.textChanged.connect(self.changed)
        for name in (self.player, self.opponent):
            name.setClearButtonEnabled(True)
        for year in (self.since, self.until):
            year.setValidator(QRegularExpressionValidator("[0-9]{0,4}", self))
            year.setToolTip("A year, which is included")
            year.setFixedWidth(_YEAR_WIDTH)
        first = row(self.player, self.colour, beside_player)
        self.setLayout(column(first, row(self.opponent, self.since, self.until, beside_years)))

    @property
    def filter(self) -> Filter:
        since, until = (_year(field.text()) for field in (self.since, self.until))
        colour = _COLOURS[self.colour.currentText()]
        return Filter(self.player.text(), colour, self.opponent.text(), since, until)


def _year(text: str) -> int | None:
    """None while it is still being typed."""
    return int(text) if len(text) == len("2000") else None
