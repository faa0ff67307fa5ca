"""The board widget: it shows any position, animates a move and reports the square chosen."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from parlour.gui.othello import art
from parlour.othello.board import Board, Colour, Move

_FLIP_MILLISECONDS = 300
_RIPPLE_MILLISECONDS = 45  # between one disc of a line and the next
_SPAN = 8 + 2 * art.FRAME
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class BoardView(QWidget):
    """Knows nothing of games or players: it shows what `show_position` gives it."""

    square_chosen = Signal(int)
    """Any square, legal or not, that was clicked or entered from the keyboard."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._board = self._before = Board()
        self._last_move: Move | None = None
        self._playable: Collection[Move] = ()
        self._hovered: Move | None = None
        self._cursor: Move | None = None
        self._animation = QVariantAnimation(self)
        duration = _FLIP_MILLISECONDS + 6 * _RIPPLE_MILLISECONDS
        self._animation.setDuration(duration)
        self._animation.setStartValue(0)
        self._animation.setEndValue(duration)
        self._animation.valueChanged.connect(self._next_frame)
        self.setAccessibleName("Othello board")
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(320, 320)

    def show_position(
        self, board: Board, last_move: Move | None = None, playable: Collection[Move] = ()
    ) -> None:
        """Show `board`. Its discs flip if `last_move` is all it adds to the one now shown."""
        if board != self._board:
            self._animation.stop()
            added = (board.own | board.other) ^ (self._board.own | self._board.other)
            if last_move is not None and added == 1 << last_move:
                self._before = self._board
                self._animation.start()
        self._board, self._last_move, self._playable = board, last_move, playable
        self.update()

    def centre_of(self, square: int) -> QPointF:
        """The middle of a square, in the widget's pixels."""
        return self._to_pixels().map(_centre(square))

    def square_at(self, point: QPointF) -> int | None:
        place = self._to_pixels().inverted()[0].map(point)
        if 0 <= place.x() < 8 and 0 <= place.y() < 8:
            return 8 * int(place.y()) + int(place.x())
        return None

    def sizeHint(self) -> QSize:
        return QSize(630, 630)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self._to_pixels())
            art.paint_board(painter)
            for square in range(64):
                self._paint_square(painter, square)
            painter.resetTransform()
            self._paint_coordinates(painter)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.square_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        square = self.square_at(event.position())
        if event.button() == Qt.MouseButton.LeftButton and square is not None:
            self._cursor = None
            self.square_chosen.emit(square)
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        confirms = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
        if event.key() in _ARROWS:
            self._move_cursor(*_ARROWS[event.key()])
        elif confirms and self._cursor is not None:
            self.square_chosen.emit(self._cursor)
        else:
            super().keyPressEvent(event)

    def _move_cursor(self, right: int, down: int) -> None:
        if self._cursor is None:
            self._cursor = min(self._playable, default=0)
        else:
            row, column = divmod(self._cursor, 8)
            self._cursor = 8 * ((row + down) % 8) + (column + right) % 8
        self.update()

    def _hover(self, square: int | None) -> None:
        if square != self._hovered:
            self._hovered = square
            self.update()

    def _next_frame(self) -> None:
        self.update()

    def _to_pixels(self) -> QTransform:
        """From units of one square, with a1's corner at the origin, to pixels."""
        scale = min(self.width(), self.height()) / _SPAN
        middle = QTransform().translate(self.width() / 2, self.height() / 2)
        return middle.scale(scale, scale).translate(-4, -4)

    def _paint_square(self, painter: QPainter, square: int) -> None:
        centre = _centre(square)
        if colour := self._board.colour_at(square):
            art.paint_disc(painter, centre, colour, self._turned(square, colour))
        elif square in self._playable and square == self._hovered:
            painter.setOpacity(0.5)
            art.paint_disc(painter, centre, self._board.turn)
            painter.setOpacity(1)
        elif square in self._playable:
            art.paint_legal_mark(painter, centre, self._board.turn)
        if square == self._last_move:
            art.paint_dot(painter, centre, 0.09, art.LAST_MOVE)
        if square == self._cursor:
            art.paint_cursor(painter, centre)

    def _turned(self, square: int, colour: Colour) -> float:
        """How far a disc has flipped to `colour`: those nearest the move go first."""
        running = self._animation.state() == QVariantAnimation.State.Running
        if not running or self._last_move is None:
            return 1.0
        if self._before.colour_at(square) is not colour.opponent:
            return 1.0
        offset = _centre(square) - _centre(self._last_move)
        delay = _RIPPLE_MILLISECONDS * max(abs(offset.x()), abs(offset.y()))
        return min(max((self._animation.currentTime() - delay) / _FLIP_MILLISECONDS, 0.0), 1.0)

    def _paint_coordinates(self, painter: QPainter) -> None:
        to_pixels = self._to_pixels()
        font = self.font()
        font.setPixelSize(round(0.24 * to_pixels.m11()))
        painter.setFont(font)
        painter.setPen(QColor("#d8c7ae"))
        for index, letter in enumerate("abcdefgh"):
            above = QRectF(index, -art.FRAME, 1, art.FRAME)
            beside = QRectF(-art.FRAME, index, art.FRAME, 1)
            for place, label in ((above, letter), (beside, str(index + 1))):
                painter.drawText(to_pixels.mapRect(place), Qt.AlignmentFlag.AlignCenter, label)


def _centre(square: int) -> QPointF:
    return QPointF(square % 8 + 0.5, square // 8 + 0.5)
