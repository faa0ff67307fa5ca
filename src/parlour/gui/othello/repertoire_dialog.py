"""The repertoire's lines, and the replies that it has no answer to."""

from functools import partial

from PySide6.QtWidgets import QDialog, QWidget

from parlour.app.othello.exports import Offer
from parlour.app.othello.repertoire_files import EXPORTS
from parlour.app.othello.repertoire_page import GAP_HEADINGS, LINE_HEADINGS, RepertoirePage
from parlour.gui import theme
from parlour.gui.othello.widgets.basic import (
    button,
    choose_file,
    column,
    confirm,
    label,
    make_switch,
    report_box,
    row,
)
from parlour.gui.othello.widgets.table import Table
from parlour.othello.board import Colour

_ADVICE = "Double-click a row to put it on the board."


class RepertoireDialog(QDialog):
    """It shows itself while the page is open."""

    def __init__(self, page: RepertoirePage, offer: Offer, parent: QWidget) -> None:
        super().__init__(parent)
        self._page = page
        self.setWindowTitle("Repertoire")
        self.colours = {it: button(f"As {it.value}", partial(page.show, it)) for it in Colour}
        self.summary, self.gaps_heading = label(bold=True), label(bold=True)
        self.source, self.message = label(colour=theme.MUTED_TEXT), report_box(2)
        self.lines = Table("Your lines", LINE_HEADINGS, [0])
        self.gaps = Table("Replies with no answer", GAP_HEADINGS, [0])
        self.remove_button = button("Remove the line", self._remove)
        self.book = button("Use the book", lambda: page.prefer_book(not page.prefers_book))
        self.book.setToolTip("List the opening book's good replies, in place of the library's")
        self.import_button = button("Import…", self._import)
        self.exports = [
            button(f"Export {name}…", partial(page.export, suffix, offer))
            for name, suffix in EXPORTS.items()
        ]
        self._lay_out()
        self.lines.row_chosen.connect(page.go_to_line)
        self.lines.selectionModel().currentChanged.connect(self._enable_removal)
        self.gaps.row_chosen.connect(page.go_to_gap)
        self.rejected.connect(page.close)
        page.changed.connect(self._refresh)

    def _lay_out(self) -> None:
        switches = [*self.colours.values(), self.book]
        ends = [self.import_button, *self.exports, button("Close", self.reject)]
        for switch in switches:
            make_switch(switch)
        for each in (*switches, *ends, self.remove_button):
            each.setAutoDefault(False)  # Enter belongs to the tables
        titles = row(self.summary, self.remove_button), row(self.gaps_heading, self.book)
        footer = row(label(_ADVICE, theme.MUTED_TEXT), *ends)
        for each_row in (*titles, footer):
            each_row.setStretch(0, 1)
        layout = column(row(*self.colours.values()), titles[0], self.lines, titles[1], self.source)
        for part in (self.gaps, self.message):
            layout.addWidget(part)
        layout.addLayout(footer)
        layout.setContentsMargins(*[14] * 4)
        self.setLayout(layout)
        self.resize(820, 640)

    def _refresh(self) -> None:
        page = self._page
        if not page.is_open:
            self.accept()
            return
        for colour, switch in self.colours.items():
            switch.setChecked(colour is page.colour)
        self.summary.setText(page.summary)
        self.lines.show_rows(page.line_rows)
        self.gaps_heading.setText(page.gaps_heading)
        self.source.setText(page.gaps.source if page.gaps else "")
        self.gaps.show_rows(page.gap_rows)
        self.book.setChecked(page.prefers_book)
        self.message.setPlainText(page.message)
        self.message.setVisible(bool(page.message))
        for export in self.exports:
            export.setEnabled(bool(page.line_rows))
        self._enable_removal()
        if not self.isVisible():
            self.open()

    def _enable_removal(self) -> None:
        self.remove_button.setEnabled(self.lines.current_row is not None)

    def _remove(self) -> None:
        if (place := self.lines.current_row) is not None:
            self._page.remove(self.lines.rows[place][0], partial(confirm, self))

    def _import(self) -> None:
        choose_file(self, f"Import lines for {self._page.colour.value}", self._page.import_file)
