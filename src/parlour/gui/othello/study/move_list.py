"""The clickable list of moves, with variations, comments and a review's marks."""

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import QColor, QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from parlour.app.othello.move_text import NO_MOVES, Word, move_words
from parlour.app.othello.study import Study
from parlour.gui import theme
from parlour.othello.record import Node
from parlour.othello.review import Review
from parlour.othello.review.graph import VERDICT_COLOURS

_COMMENT = QColor("#8fd6a8")
_JOINER = "\N{WORD JOINER}"  # keeps a line from breaking inside a move


class MoveList(QTextBrowser):
    node_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName("Moves")
        self.setPlaceholderText(NO_MOVES)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)
        self.setMinimumHeight(56)
        self.document().setDocumentMargin(8)
        self.document().setUndoRedoEnabled(False)
        self._words: list[Word] = []
        self._spans: dict[Node, tuple[int, int]] = {}
        self._current: Node | None = None
        self.anchorClicked.connect(self._choose)

    def show_study(self, study: Study, review: Review | None) -> None:
        if (words := move_words(study, review)) != self._words:
            self._words, self._current = words, None
            self._write()
        if study.last_placed is not self._current:
            self._highlight(study.last_placed)

    def _write(self) -> None:
        words = self._words
        self.clear()
        self._spans = {}
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        for index, word in enumerate(words):
            if index and word.text != ")" and words[index - 1].text != "(":
                cursor.insertText("  ", QTextCharFormat())
            start, text = cursor.position(), _JOINER.join(word.text) if word.node else word.text
            cursor.insertText(text, _style(index, word))
            if word.node:
                self._spans[word.node] = (start, cursor.position())
        cursor.endEditBlock()

    def _highlight(self, node: Node) -> None:
        self._current = node
        start, end = self._spans.get(node, (0, 0))
        cursor = QTextCursor(self.document())
        cursor.setPosition(start)
        self.setTextCursor(cursor)  # which scrolls to it
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        style = QTextCharFormat()
        style.setBackground(theme.SELECTION)
        style.setForeground(theme.TEXT)
        selection = QTextEdit.ExtraSelection()
        selection.cursor, selection.format = cursor, style
        self.setExtraSelections([selection])

    def _choose(self, link: QUrl) -> None:
        self.node_chosen.emit(self._words[int(link.fragment())].node)


def _style(index: int, word: Word) -> QTextCharFormat:
    style = QTextCharFormat()
    plain = theme.MUTED_TEXT if word.depth else theme.TEXT
    style.setForeground(_COMMENT if word.is_comment else plain)
    style.setFontItalic(word.is_comment)
    if word.verdict:
        style.setForeground(QColor(VERDICT_COLOURS[word.verdict]))
        style.setFontWeight(QFont.Weight.Bold)
    if word.node:
        style.setAnchor(True)
        style.setAnchorHref(f"#{index}")
    return style
