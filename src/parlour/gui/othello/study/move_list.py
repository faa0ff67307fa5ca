"""The score sheet: the opening's name over two columns of moves, with the notes between."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QMouseEvent,
    QResizeEvent,
    QShowEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextLength,
    QTextOption,
    QTextTableCell,
    QTextTableFormat,
)
from PySide6.QtWidgets import QFrame, QTextEdit

from parlour.app.othello.controller import Controller
from parlour.app.othello.move_text import Aside, Pair, Sheet, Word, look_at, score_sheet
from parlour.gui import theme
from parlour.gui.othello.board import art
from parlour.gui.othello.widgets.basic import ElidedLabel, column
from parlour.othello.record import Node
from parlour.othello.review.graph import VERDICT_COLOURS

_COMMENT = QColor("#8fd6a8")
_CURRENT = theme.SELECTION.darker(140)  # so that a mark's colour can still be read
_JOINER = "\N{WORD JOINER}"  # keeps a line from breaking inside a move
_HALF = QTextLength(QTextLength.Type.PercentageLength, 50)
_TABS = (
    (2.7, QTextOption.TabType.RightTab),
    (3.2, QTextOption.TabType.LeftTab),
    (8.2, QTextOption.TabType.LeftTab),
)
"""Where a cell's number, move and loss stand, in widths of a digit."""


class MoveList(QFrame):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.setStyleSheet(f"MoveList {{ background: {theme.FIELD.name()}; border-radius: 8px; }}")
        self.heading, self.moves = ElidedLabel(art.GOLD), _Moves(controller)
        self.heading.setStyleSheet("font-weight: 600;")
        self.heading.setContentsMargins(4, 0, 0, 0)
        layout = column(self.heading, self.moves)
        layout.setContentsMargins(6, 8, 6, 6)
        layout.setSpacing(4)
        self.setLayout(layout)

    def refresh(self) -> None:
        sheet = score_sheet(self._controller)
        self.heading.setText(sheet.heading)
        self.moves.show_sheet(sheet, self._controller.study.last_placed)


class _Moves(QTextEdit):
    def __init__(self, controller: Controller) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False)
        self._controller = controller
        self.setAccessibleName("Moves")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAcceptDrops(False)
        self.setMinimumHeight(24)
        self.document().setDocumentMargin(0)
        self._written: tuple[list[Pair | Aside], str] | None = None
        self._spans: dict[Node, tuple[int, int]] = {}
        self._paired: set[Node | None] = set()
        self._current: Node | None = None

    def show_sheet(self, sheet: Sheet, current: Node) -> None:
        if (sheet.rows, sheet.ending) != self._written:
            self._written, self._current = (sheet.rows, sheet.ending), None
            self._write(sheet)
        if current is not self._current:
            self._shade_cell(QColor(Qt.GlobalColor.transparent))
            self._current = current
            self._shade_cell(_CURRENT)
            self._select_word()
            self._reveal()

    def place_of(self, node: Node) -> QPoint:
        """A point of the viewport that is on the move."""
        return self.cursorRect(self._cursor_at(sum(self._spans[node]) // 2)).center()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._reveal()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._reveal()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes, node = Qt.CursorShape, self._node_at(event.position().toPoint())
        self.viewport().setCursor(shapes.PointingHandCursor if node else shapes.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """With either button, so that the context menu acts on the move under the pointer."""
        if node := self._node_at(event.position().toPoint()):
            look_at(self._controller, node)

    def _node_at(self, point: QPoint) -> Node | None:
        at = self.cursorForPosition(point).position()
        return next(
            (node for node, (start, end) in self._spans.items() if start <= at <= end), None
        )

    def _write(self, sheet: Sheet) -> None:
        scrolled = self.verticalScrollBar().value()
        self.clear()
        self._spans, self._paired = {}, set()
        cursor, style = QTextCursor(self.document()), QTextTableFormat()
        style.setBorder(0)
        style.setCellSpacing(0)
        style.setCellPadding(3)
        style.setColumnWidthConstraints([_HALF, _HALF])
        cursor.beginEditBlock()
        if sheet.rows:
            table = cursor.insertTable(len(sheet.rows), 2, style)
            for place, row in enumerate(sheet.rows):
                if isinstance(row, Pair):
                    for side, word in enumerate(row):
                        self._write_cell(table.cellAt(place, side).firstCursorPosition(), word)
                else:
                    table.mergeCells(place, 0, 1, 2)
                    self._write_aside(table.cellAt(place, 0), row)
        cursor.movePosition(QTextCursor.MoveOperation.End)
        ending = QTextBlockFormat()
        ending.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        cursor.setBlockFormat(ending)
        cursor.insertText(sheet.ending, _ink(theme.MUTED_TEXT))
        cursor.endEditBlock()
        self.verticalScrollBar().setValue(scrolled)

    def _write_cell(self, cursor: QTextCursor, word: Word) -> None:
        digit, block = self.fontMetrics().horizontalAdvance("0"), QTextBlockFormat()
        block.setTabPositions([QTextOption.Tab(digit * at, kind) for at, kind in _TABS])
        block.setNonBreakableLines(True)
        cursor.setBlockFormat(block)
        start = cursor.position()
        cursor.insertText(f"\t{word.number}\t", _ink(theme.MUTED_TEXT))
        cursor.insertText(word.text, _style(word))
        cursor.insertText(word.loss and f"\t{word.loss}", _ink(theme.MUTED_TEXT))
        if word.node:
            self._spans[word.node] = (start, cursor.position())
            self._paired.add(word.node)

    def _write_aside(self, cell: QTextTableCell, aside: Aside) -> None:
        cursor, block = cell.firstCursorPosition(), QTextBlockFormat()
        block.setLeftMargin(6)
        cursor.setBlockFormat(block)
        if aside.is_variation:
            _fill_cell(cell, theme.PANEL)
        for word in aside.words:
            start, text = cursor.position(), word.number + word.text
            cursor.insertText(_JOINER.join(text) if word.node else text, _style(word))
            if word.node:
                self._spans[word.node] = (start, cursor.position())
            cursor.insertText("  ", QTextCharFormat())

    def _cursor_at(self, position: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(position)
        return cursor

    def _shade_cell(self, colour: QColor) -> None:
        if self._current and self._current in self._paired:
            cursor = self._cursor_at(self._spans[self._current][0])
            _fill_cell(cursor.currentTable().cellAt(cursor), colour)

    def _select_word(self) -> None:
        selections = []
        if self._current in self._spans and self._current not in self._paired:
            start, end = self._spans[self._current]
            cursor, style = self._cursor_at(start), QTextCharFormat()
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            style.setBackground(theme.SELECTION)
            selections.append(selection := QTextEdit.ExtraSelection())
            selection.cursor, selection.format = cursor, style
        self.setExtraSelections(selections)

    def _reveal(self) -> None:
        """Scroll to the current move, with a little of what comes before and after it."""
        start = self._spans[self._current][0] if self._current in self._spans else 0
        line, height = self.cursorRect(self._cursor_at(start)), self.viewport().height()
        margin, bar = (
            min(2 * line.height(), (height - line.height()) // 2),
            self.verticalScrollBar(),
        )
        bar.setValue(
            bar.value() + min(line.top() - margin, max(0, line.bottom() + margin - height))
        )


def _fill_cell(cell: QTextTableCell, colour: QColor) -> None:
    style = cell.format()
    style.setBackground(colour)
    cell.setFormat(style)


def _ink(colour: QColor) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setForeground(colour)
    return style


def _style(word: Word) -> QTextCharFormat:
    style = _ink(_COMMENT if word.is_comment else theme.TEXT if word.node else theme.MUTED_TEXT)
    style.setFontItalic(word.is_comment)
    if word.verdict:
        style.setForeground(QColor(VERDICT_COLOURS[word.verdict]))
        style.setFontWeight(QFont.Weight.Bold)
    return style
