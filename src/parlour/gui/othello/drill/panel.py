"""The panel of the Drill tab: what is due, the progress so far, and new exercises."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QWidget

from parlour.app.othello.drill.drills import COUNTED_MOVES, EMPTIES, SOURCES, Drills
from parlour.gui import theme
from parlour.gui.othello.commands import Commands
from parlour.gui.othello.widgets.basic import (
    action_button,
    button,
    choose_file,
    column,
    drop_down,
    headline,
    label,
    row,
)
from parlour.othello.drill.progress import HEADINGS


class DrillPanel(QWidget):
    def __init__(self, drills: Drills, commands: Commands) -> None:
        super().__init__()
        self._drills = drills
        self.headline, self.summary = headline(), label(colour=theme.MUTED_TEXT)
        self.trouble = label(colour=theme.ACCENT)
        self.start_button = action_button(commands["drill_due"])
        self.kinds, self.coming = _Numbers(), _Numbers()
        self.empties_box = self._setting("Size of the endgame", EMPTIES, "empties")
        self.count_box = self._setting("Moves to count", COUNTED_MOVES, "counted_moves")
        self.source_box = self._setting("Where positions come from", SOURCES, "uses_library")
        self.import_button = button("Import…", self._import)
        self.setLayout(
            column(
                self.headline,
                self.trouble,
                row(self.start_button, action_button(commands["repertoire"])),
                self.kinds,
                self.coming,
                self.summary,
                label("Something new", pixels=15, bold=True),
                row(self.empties_box, action_button(commands["drill_endgame"])),
                row(self.count_box, action_button(commands["drill_count"])),
                self.source_box,
                None,
                row(action_button(commands["drill_export"], "Export…"), self.import_button),
            )
        )

    def refresh(self) -> None:
        progress = self._drills.progress
        self.headline.setText(progress.headline)
        self.trouble.setText(self._drills.deck.trouble)
        self.trouble.setVisible(bool(self._drills.deck.trouble))
        self.summary.setText(progress.summary)
        self.start_button.setEnabled(progress.due > 0)
        self.kinds.show_rows([HEADINGS, *progress.rows])
        self.coming.show_rows(progress.coming)

    def _setting(self, name: str, choices: Mapping[str, int], attribute: str) -> QComboBox:
        box = drop_down(name, choices)
        box.setCurrentIndex(list(choices.values()).index(getattr(self._drills, attribute)))
        box.currentTextChanged.connect(lambda it: setattr(self._drills, attribute, choices[it]))
        return box

    def _import(self) -> None:
        choose_file(self, "Import drills", self._drills.import_file)


class _Numbers(QWidget):
    """A small table under a row of headings. Its shape never changes, unless it is empty."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("numbers")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setStyleSheet(f"#numbers {{ background: {theme.PANEL.name()}; border-radius: 8px; }}")
        self._grid = QGridLayout(self)
        self.cells: dict[tuple[int, int], QLabel] = {}

    def show_rows(self, rows: Sequence[Sequence[str]]) -> None:
        self.setVisible(bool(rows))
        for line, texts in enumerate(rows):
            for place, text in enumerate(texts):
                if (line, place) not in self.cells:
                    self._add(line, place)
                self.cells[line, place].setText(text)

    def _add(self, line: int, place: int) -> None:
        cell = self.cells[line, place] = QLabel()
        cell.setStyleSheet(f"color: {(theme.TEXT if line else theme.MUTED_TEXT).name()};")
        if place:
            cell.setAlignment(Qt.AlignmentFlag.AlignRight)
        self._grid.addWidget(cell, line, place)
