"""An opponent's page."""

from functools import partial

from PySide6.QtWidgets import QDialog, QWidget

from parlour.app.othello.library_opponent import OpponentPage
from parlour.app.othello.library_text import LINE_HEADINGS, line_rows, side_heading
from parlour.gui import theme
from parlour.gui.othello.widgets.basic import button, column, drop_down, headline, label, row
from parlour.gui.othello.widgets.table import Table
from parlour.othello.board import Colour
from parlour.othello.players.levels import LEVELS, SPARRING_LEVEL

_ADVICE = (
    "Score and Discs are theirs. Book names their first move that is not among the book's best. "
    "Double-click a line to study it."
)
_LEVELS = {f"Then level {number}: {level.name}": number for number, level in LEVELS.items()}


class OpponentDialog(QDialog):
    def __init__(self, page: OpponentPage, parent: QWidget) -> None:
        super().__init__(parent)
        self._page = page
        self.setWindowTitle("Usual openings")
        self.heading = headline()
        self.level = drop_down("The sparring partner's level", _LEVELS)
        self.level.setToolTip("How a sparring partner plays once it has left their games")
        self.level.setCurrentIndex(list(LEVELS).index(SPARRING_LEVEL))
        self.totals = {colour: label(bold=True) for colour in Colour}
        self.tables = {it: Table(f"Lines as {it.value}", LINE_HEADINGS, [5]) for it in Colour}
        self.spar_buttons = {
            it: button(f"Spar against their {it.value}", partial(self._spar, it)) for it in Colour
        }
        layout = column(self.heading)
        for colour, table in self.tables.items():
            title = row(self.totals[colour], self.spar_buttons[colour])
            title.setStretch(0, 1)
            layout.addLayout(title)
            layout.addWidget(table, 1)
            table.row_chosen.connect(partial(self._show_line, colour))
        close = button("Close", self.reject)
        for each in (close, *self.spar_buttons.values()):
            each.setAutoDefault(False)  # Enter belongs to the tables
        footer = row(label(_ADVICE, theme.MUTED_TEXT), self.level, close)
        footer.setStretch(0, 1)
        layout.addLayout(footer)
        layout.setContentsMargins(*[14] * 4)
        self.setLayout(layout)
        self.resize(860, 640)
        page.changed.connect(self._refresh)

    def _refresh(self) -> None:
        self.heading.setText(self._page.heading)
        for colour, table in self.tables.items():
            side = self._page.sides.get(colour)
            self.totals[colour].setText(side_heading(side) if side else "")
            table.show_rows(line_rows(side) if side else [])
            self.spar_buttons[colour].setEnabled(bool(side and side.tally.games))

    def _show_line(self, colour: Colour, place: int) -> None:
        self.accept()
        self._page.show_line(colour, place)

    def _spar(self, colour: Colour) -> None:
        self.accept()
        self._page.spar(colour, _LEVELS[self.level.currentText()])
