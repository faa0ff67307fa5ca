"""The panel that shows a review."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAction, QColor
from PySide6.QtWidgets import (
    QGridLayout,
    QHeaderView,
    QLabel,
    QMenu,
    QProgressBar,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from parlour.app.othello.reviewing import MISTAKE_HEADINGS, mistake_row, summary
from parlour.gui import theme
from parlour.gui.othello.study.score_graph import ScoreGraph
from parlour.gui.othello.widgets.basic import button, column, label, row
from parlour.othello.board import Colour
from parlour.othello.review import MoveReview, Review
from parlour.othello.review.graph import VERDICT_COLOURS
from parlour.othello.review.wording import (
    TOTALS_HEADINGS,
    describe_method,
    describe_move,
    totals_row,
)

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class ReviewPanel(QWidget):
    """The graph, progress, turning point, totals and mistakes. Call `show_review` with each
    result, and `set_current_ply` whenever the board moves."""

    review_requested = Signal()
    stop_requested = Signal()
    ply_chosen = Signal(int)
    """Show `game.until(ply)`, the position before the move that was picked."""
    retry_requested = Signal(object)
    """Set this `MoveReview` as a puzzle; with None, the first."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._mistakes: list[MoveReview] = []
        self.graph = ScoreGraph()
        self.summary = label()
        self.progress = QProgressBar(format="%v of %m moves")
        self.totals = _Totals()
        self.mistake_list = _mistake_list()
        self.review_button = button("Review game", self.review_requested.emit)
        self.stop_button = button("Stop", self.stop_requested.emit)
        self.retry_button = button("Try again", self._retry)
        self.retry_button.setToolTip("Set the selected mistake, or else the first, as a puzzle")
        self.drill_button = button("Drill", lambda: None)
        self.drill_button.setToolTip("Have one side's mistakes come back until you get them right")

        actions = (self.review_button, self.retry_button, self.drill_button)
        buttons = row(self.progress, self.stop_button, *actions)
        layout = column(self.graph, self.summary, self.totals, self.mistake_list, buttons)
        layout.setStretchFactor(self.mistake_list, 1)
        self.setLayout(layout)
        self.graph.ply_chosen.connect(self.ply_chosen)
        self.mistake_list.itemSelectionChanged.connect(self._show_selected)
        self.mistake_list.itemActivated.connect(self._retry)
        self.show_review(None)

    def offer_drills(self, *actions: QAction) -> None:
        menu = QMenu(self)
        menu.addActions(actions)
        self.drill_button.setMenu(menu)

    def show_review(
        self, review: Review | None, running: bool = False, progress: tuple[int, int] = (0, 1)
    ) -> None:
        """Show a review, complete or not, or with None invite one. `running` offers Stop."""
        self.graph.show_review(review)
        self.totals.show_review(review)
        self.summary.setText(summary(review, running))
        self.summary.setToolTip(describe_method(review) if review else "")
        self.progress.setRange(0, progress[1])
        self.progress.setValue(progress[0])
        self.progress.setVisible(running)
        self.stop_button.setVisible(running)
        self.review_button.setVisible(not running)
        self.review_button.setText("Review again" if review else "Review game")
        self._list_mistakes(review.mistakes if review else [])
        for each in (self.retry_button, self.drill_button):
            each.setEnabled(bool(review and review.puzzles))

    def set_current_ply(self, ply: int | None) -> None:
        """Follow the board, which shows `game.until(ply)`; None when off the reviewed line."""
        self.graph.set_current_ply(ply)
        with QSignalBlocker(self.mistake_list):
            self.mistake_list.clearSelection()
            for index, mistake in enumerate(self._mistakes):
                if mistake.ply == ply and (item := self.mistake_list.topLevelItem(index)):
                    self.mistake_list.setCurrentItem(item)

    def _list_mistakes(self, mistakes: list[MoveReview]) -> None:
        """An unchanged list is left alone, so that its selection and scrolling stay put."""
        if mistakes != self._mistakes:
            with QSignalBlocker(self.mistake_list):
                self.mistake_list.clear()
            self.mistake_list.addTopLevelItems([_item(mistake) for mistake in mistakes])
        self._mistakes = mistakes

    def _selected(self) -> MoveReview | None:
        items = self.mistake_list.selectedItems()
        return self._mistakes[self.mistake_list.indexOfTopLevelItem(items[0])] if items else None

    def _show_selected(self) -> None:
        if mistake := self._selected():
            self.ply_chosen.emit(mistake.ply)

    def _retry(self) -> None:
        self.retry_requested.emit(self._selected())


class _Totals(QWidget):
    """The discs that each player lost in each phase."""

    def __init__(self) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        self.cells: dict[Colour, list[QLabel]] = {}
        _add_cells(grid, 0, ["Lost", *TOTALS_HEADINGS], theme.MUTED_TEXT)
        for line, colour in enumerate(Colour, 1):
            texts = [colour.value, *[""] * len(TOTALS_HEADINGS)]
            self.cells[colour] = _add_cells(grid, line, texts, theme.TEXT)[1:]

    def show_review(self, review: Review | None) -> None:
        self.setVisible(review is not None)
        if review:
            for colour, cells in self.cells.items():
                for cell, text in zip(cells, totals_row(review, colour), strict=True):
                    cell.setText(text)


def _add_cells(grid: QGridLayout, line: int, texts: list[str], colour: QColor) -> list[QLabel]:
    cells = [label(text, colour) for text in texts]
    for place, cell in enumerate(cells):
        if place:
            cell.setAlignment(_RIGHT)
        grid.addWidget(cell, line, place)
        grid.setColumnStretch(place, max(len(texts[place]), grid.columnStretch(place)))
    return cells


def _mistake_list() -> QTreeWidget:
    tree = QTreeWidget()
    tree.setRootIsDecorated(False)
    tree.setAlternatingRowColors(True)
    tree.setAccessibleName("Mistakes")
    tree.setHeaderLabels(MISTAKE_HEADINGS)
    tree.header().setStretchLastSection(False)
    tree.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    sureness = len(MISTAKE_HEADINGS) - 1
    tree.header().setSectionResizeMode(sureness, QHeaderView.ResizeMode.ResizeToContents)
    tree.setMinimumHeight(80)
    return tree


def _item(mistake: MoveReview) -> QTreeWidgetItem:
    assert mistake.verdict
    item = QTreeWidgetItem(mistake_row(mistake))
    item.setForeground(0, QColor(VERDICT_COLOURS[mistake.verdict]))
    item.setToolTip(0, describe_move(mistake))
    return item
