"""A dialog with the classic player's sums and its search tree."""

from html import escape

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QDialog,
    QHeaderView,
    QLabel,
    QSpinBox,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from parlour.app.othello.board_picture import BoardPicture
from parlour.app.othello.why import HEADINGS, Why, legend, next_cut_off, picture_of, sums
from parlour.gui import theme
from parlour.gui.othello.board.view import BoardView
from parlour.gui.othello.widgets.basic import button, column, label, make_switch, row
from parlour.othello.board import Board, Colour
from parlour.othello.explain import Branch, Explanation
from parlour.othello.heuristics import SQUARE_WEIGHTS
from parlour.othello.player import MAX_DEPTH

_INKS = {Colour.BLACK: QColor("white"), Colour.WHITE: QColor("black"), None: QColor("#a5d6bb")}
_PRUNED = QColor("#e58b82")
_FIGURE_PIXELS = 76
_MARGIN = 14


class ExplainDialog(QDialog):
    def __init__(self, why: Why, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._why = why
        self.subject = label(why.subject, theme.MUTED_TEXT)
        self._explanation: Explanation | None = None
        self.summary, self.account = label(bold=True), label()
        self._rule = label(colour=theme.MUTED_TEXT)
        self.breakdown = QLabel(textFormat=Qt.TextFormat.RichText)
        self.board_view = _WeightedBoard()
        self.tree = _search_tree()
        self.depth_box = QSpinBox(prefix="Depth ", minimum=1, maximum=MAX_DEPTH)
        self.depth_box.setValue(why.player.depth)
        self.pruning_button = button("Pruning", self._start)
        make_switch(self.pruning_button)
        self.pruning_button.setChecked(why.player.pruning)
        self.pruning_button.setToolTip(
            "Without it, plain minimax visits more to find the same move"
        )
        self._follow = button("Follow the expected line", self.follow_line)
        self.cut_off_button = button("Next cut-off", self._show_next_cut_off)
        self._lay_out()

        why.changed.connect(self._show)
        self.finished.connect(lambda: why.close())
        self.depth_box.valueChanged.connect(self._start)
        self.tree.itemExpanded.connect(_Item.fill)
        self.tree.currentItemChanged.connect(self._show_item)
        self._show()

    def follow_line(self) -> None:
        """Open the best branches, down to the position that gives the move its score."""
        if self._explanation:
            self._select(self._explanation.root.line()[-1])

    def _show_next_cut_off(self) -> None:
        item = self.tree.currentItem()
        if self._explanation and isinstance(item, _Item):
            self._select(next_cut_off(self._explanation, item.branch))

    def _select(self, branch: Branch) -> None:
        """Open the rows down to `branch`, and its own."""
        item = self.tree.topLevelItem(0)
        while isinstance(item, _Item):
            item.setExpanded(True)
            if item.branch is branch:
                self.tree.setCurrentItem(item)
                self.tree.scrollToItem(item, QTreeWidget.ScrollHint.PositionAtCenter)
                return
            ways = (branch in child.walk() for child in item.branch.children)
            item = item.child(list(ways).index(True))

    def _lay_out(self) -> None:
        self.setWindowTitle("Classic search tree")
        self.resize(1000, 680)
        close = button("Close", self.reject)
        for each in (close, self.pruning_button, self._follow, self.cut_off_button):
            each.setAutoDefault(False)
        # Fixed, so that the board and the tree stay put while the selection moves.
        for text in (self.breakdown, self.account):
            text.setFixedHeight(5 * self.fontMetrics().lineSpacing())
            text.setAlignment(Qt.AlignmentFlag.AlignTop)
        middle = row(
            column(self.board_view, self.breakdown), column(self._rule, self.tree, self.account)
        )
        middle.setSpacing(_MARGIN)
        for index in range(middle.count()):
            middle.setStretch(index, 1)
        tools = (self.depth_box, self.pruning_button, self._follow, self.cut_off_button)
        layout = column(self.subject, self.summary, middle, row(*tools, None, close))
        layout.setStretchFactor(middle, 1)
        layout.setContentsMargins(_MARGIN, _MARGIN, _MARGIN, _MARGIN)
        self.setLayout(layout)
        self.tree.setFocus()

    def _start(self) -> None:
        self._why.search(self.depth_box.value(), self.pruning_button.isChecked())

    def _show(self) -> None:
        self._explanation = explanation = self._why.explanation
        for part in (self.tree, self.account, self.breakdown):
            part.clear()
        self.summary.setText(self._why.summary)
        self._follow.setEnabled(explanation is not None)
        self.cut_off_button.setEnabled(bool(explanation and explanation.pruned))
        self.board_view.show_picture(BoardPicture(self._why.board))
        if not explanation:
            return
        self._rule.setText(legend(explanation))
        root = _Item(explanation.root, f"{explanation.colour.value} to move", theme.ACCENT)
        self.tree.addTopLevelItem(root)
        root.setExpanded(True)
        self.tree.setCurrentItem(root)

    def _show_item(self, item: QTreeWidgetItem | None) -> None:
        if not (isinstance(item, _Item) and self._explanation):
            return
        branch, explanation = item.branch, self._explanation
        self.board_view.shows_weights = explanation.weighs(branch.board)
        self.board_view.show_picture(picture_of(branch))
        self.account.setText(explanation.account(branch))
        self.breakdown.setText(_breakdown(explanation, branch.board))


class _Item(QTreeWidgetItem):
    """A row that makes its children only when it is opened, since a tree can be huge."""

    def __init__(self, branch: Branch, name: str, colour: QColor) -> None:
        super().__init__([name, *branch.figures()])
        self.branch = branch
        for place in range(self.columnCount()):
            self.setForeground(place, colour)
            if place:
                self.setTextAlignment(place, Qt.AlignmentFlag.AlignRight)
        if branch.children:
            self.setChildIndicatorPolicy(self.ChildIndicatorPolicy.ShowIndicator)

    def fill(self) -> None:
        if self.childCount():
            return
        for child in self.branch.children:
            is_best = child is self.branch.best
            colour = _PRUNED if child.pruned else theme.ACCENT if is_best else theme.TEXT
            item = _Item(child, f"{self.branch.board.turn.value} {child.name}", colour)
            font = item.font(0)
            font.setStrikeOut(child.pruned)
            font.setBold(is_best)
            item.setFont(0, font)
            self.addChild(item)


class _WeightedBoard(BoardView):
    """The board with each square's weight written on it."""

    def __init__(self) -> None:
        super().__init__()
        self.shows_weights = False
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.shows_weights:
            return
        side = (self.centre_of(1) - self.centre_of(0)).manhattanLength()
        with QPainter(self) as painter:
            font = self.font()
            font.setPixelSize(round(0.28 * side))
            painter.setFont(font)
            for square, weight in enumerate(SQUARE_WEIGHTS):
                box = QRectF(0, 0, side, side)
                box.moveCenter(self.centre_of(square))
                painter.setPen(_INKS[self.picture.board.colour_at(square)])
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(weight))


def _search_tree() -> QTreeWidget:
    tree = QTreeWidget()
    tree.setUniformRowHeights(True)
    tree.setAccessibleName("Search tree")
    tree.setHeaderLabels(HEADINGS)
    header = tree.header()
    header.setStretchLastSection(False)
    header.setDefaultSectionSize(_FIGURE_PIXELS)
    header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    for place in range(1, tree.columnCount()):
        tree.headerItem().setTextAlignment(place, Qt.AlignmentFlag.AlignRight)
    return tree


def _breakdown(explanation: Explanation, board: Board) -> str:
    rows = (
        f'<tr><td>{term.name}</td><td align="right" width="64"><b>{term.value:+}</b></td>'
        f'<td style="color: {theme.MUTED_TEXT.name()}; padding-left: 14px">'
        f"{escape(term.working)}</td></tr>"
        for term in sums(explanation, board)
    )
    return f"<table>{''.join(rows)}</table>"
