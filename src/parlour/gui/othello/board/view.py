"""The board widget: it shows any position, animates a move and reports the square chosen."""

from PySide6.QtCore import QEvent, QPointF, QSize, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from parlour.app.othello.board_picture import BoardPicture, turned
from parlour.gui.othello.board import art
from parlour.gui.othello.board.diagram import centre, paint_picture, to_pixels
from parlour.othello.board import Board, Move, parse_move

_FLIP_MILLISECONDS = 300
_RIPPLE_MILLISECONDS = 45  # between one disc of a line and the next
_PICTURE_PIXELS = 720
_COLUMNS, _ROWS = set("abcdefgh"), set("12345678")
_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class BoardView(QWidget):
    """Knows nothing of games or players: it shows what `show_picture` gives it."""

    square_chosen = Signal(int)
    """Any square, legal or not, that was clicked, typed or entered under the cursor."""
    square_dragged = Signal(object)
    """Where the pointer is while its button is held: a square, or None off the board."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.picture = BoardPicture()
        self.quarter_turns = 0
        self._before = Board()
        self._typed_column: str | None = None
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

    def show_picture(self, picture: BoardPicture) -> None:
        """The discs flip if the picture's last move is all it adds to the board now shown."""
        board, shown = picture.board, self.picture.board
        if board != shown:
            self._animation.stop()
            added = (board.own | board.other) ^ (shown.own | shown.other)
            if picture.last_move is not None and added == 1 << picture.last_move:
                self._before = shown
                self._animation.start()
        if picture != self.picture:
            self.picture = picture
            self.update()

    def rotate(self, quarter_turns: int = 1) -> None:
        """Turn the board clockwise. The squares keep their names."""
        self.quarter_turns = (self.quarter_turns + quarter_turns) % 4
        self.update()

    def image(self) -> QImage:
        """The board as it is shown, at a size fit for pasting elsewhere."""
        image = QImage(_PICTURE_PIXELS, _PICTURE_PIXELS, QImage.Format.Format_ARGB32)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            paint_picture(painter, image.size(), self.picture, self.quarter_turns)
        return image

    def centre_of(self, square: int) -> QPointF:
        """The middle of a square, in the widget's pixels."""
        return to_pixels(self.size()).map(centre(turned(square, self.quarter_turns)))

    def square_at(self, point: QPointF) -> int | None:
        place = to_pixels(self.size()).inverted()[0].map(point)
        if 0 <= place.x() < 8 and 0 <= place.y() < 8:
            return turned(8 * int(place.y()) + int(place.x()), -self.quarter_turns)
        return None

    def sizeHint(self) -> QSize:
        return QSize(630, 630)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_picture(painter, self.size(), self.picture, self.quarter_turns, self._flipped)
            painter.setTransform(to_pixels(self.size()))
            hovered = self._hovered
            if hovered is not None and hovered in self.picture.playable:
                painter.setOpacity(0.25 if self.picture.scores else 0.5)
                place = centre(turned(hovered, self.quarter_turns))
                art.paint_disc(painter, place, self.picture.board.turn)
                painter.setOpacity(1)
            if self._cursor is not None:
                art.paint_cursor(painter, centre(turned(self._cursor, self.quarter_turns)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(square := self.square_at(event.position()))
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.square_dragged.emit(square)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        square = self.square_at(event.position())
        if event.button() == Qt.MouseButton.LeftButton:
            self.square_dragged.emit(None)  # which ends the last stroke
            if square is not None:
                self._choose(square)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, letter = event.key(), event.text().lower()
        column, self._typed_column = self._typed_column, None
        confirms = key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
        if key in _ARROWS:
            self._move_cursor(*_ARROWS[key])
        elif confirms and self._cursor is not None:
            self.square_chosen.emit(self._cursor)
        elif letter in _COLUMNS:
            self._typed_column = letter
        elif column and letter in _ROWS:
            self._choose(parse_move(column + letter))
        else:
            if key == Qt.Key.Key_Shift:  # some keyboards need it for digits
                self._typed_column = column
            super().keyPressEvent(event)

    def _choose(self, square: int) -> None:
        self._cursor = None
        self.square_chosen.emit(square)
        self.update()

    def _move_cursor(self, right: int, down: int) -> None:
        if self._cursor is None:
            self._cursor = min(self.picture.playable, default=0)
        else:
            row, column = divmod(turned(self._cursor, self.quarter_turns), 8)
            self._cursor = turned(
                8 * ((row + down) % 8) + (column + right) % 8, -self.quarter_turns
            )
        self.update()

    def _hover(self, square: int | None) -> None:
        if square != self._hovered:
            self._hovered = square
            self.update()

    def _next_frame(self) -> None:
        self.update()

    def _flipped(self, square: int) -> float:
        """How far a disc has turned to its colour: those nearest the move go first."""
        running = self._animation.state() == QVariantAnimation.State.Running
        if not running or self.picture.last_move is None:
            return 1.0
        if self._before.colour_at(square) in (None, self.picture.board.colour_at(square)):
            return 1.0
        offset = centre(square) - centre(self.picture.last_move)
        delay = _RIPPLE_MILLISECONDS * max(abs(offset.x()), abs(offset.y()))
        return min(max((self._animation.currentTime() - delay) / _FLIP_MILLISECONDS, 0.0), 1.0)
