"""Painting a whole picture, on the screen or into a picture."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QTransform

from parlour.app.othello.board_picture import BoardPicture, score_text, turned
from parlour.gui.othello.board import art
from parlour.othello.board import PASS, move_name

_SPAN = 8 + 2 * art.FRAME
_COORDINATES = QColor("#d8c7ae")


def centre(place: int) -> QPointF:
    return QPointF(place % 8 + 0.5, place // 8 + 0.5)


def to_pixels(size: QSize) -> QTransform:
    """From units of one square, with the felt's top left corner at the origin, to pixels."""
    scale = min(size.width(), size.height()) / _SPAN
    middle = QTransform().translate(size.width() / 2, size.height() / 2)
    return middle.scale(scale, scale).translate(-4, -4)


def paint_picture(
    painter: QPainter,
    size: QSize,
    picture: BoardPicture,
    quarter_turns: int = 0,
    flipped: Callable[[int], float] = lambda square: 1.0,
) -> None:
    """`flipped` says how far, from 0 to 1, the disc on a square has turned to its colour."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setTransform(to_pixels(size))
    art.paint_board(painter)
    _paint_coordinates(painter, quarter_turns)
    scores = {choice.move: choice for choice in picture.scores if choice.move != PASS}
    for square in range(64):
        middle = centre(turned(square, quarter_turns))
        if square in picture.shaded:
            art.paint_shade(painter, middle)
        if colour := picture.board.colour_at(square):
            art.paint_disc(painter, middle, colour, flipped(square))
        elif choice := scores.get(square):
            best = choice.score == picture.scores[0].score
            ink = art.paint_score_plate(painter, middle, best=best, exact=choice.exact)
            _write(painter, middle, score_text(choice), ink, 0.24 if choice.exact else 0.22)
            if choice.book:
                _write(painter, middle + QPointF(0, 0.2), "book", ink, 0.14)
        elif square in picture.playable:
            art.paint_legal_mark(painter, middle, picture.board.turn)
        if count := picture.counts.get(square):
            place = middle + QPointF(0, 0.37)
            _write(painter, place, f"{count:,}", art.paint_count_plate(painter, place), 0.17)
        if square == picture.last_move:
            art.paint_dot(painter, middle, 0.09, art.LAST_MOVE)
        if ring := picture.rings.get(square):
            art.paint_ring(painter, middle, ring)


def _paint_coordinates(painter: QPainter, quarter_turns: int) -> None:
    across = quarter_turns % 2  # on its side, the board has its numbers along the top
    for index in range(8):
        above = move_name(turned(index, -quarter_turns))[across]
        beside = move_name(turned(8 * index, -quarter_turns))[1 - across]
        _write(painter, QPointF(index + 0.5, -art.FRAME / 2), above, _COORDINATES, 0.24)
        _write(painter, QPointF(-art.FRAME / 2, index + 0.5), beside, _COORDINATES, 0.24)


def _write(painter: QPainter, middle: QPointF, text: str, ink: QColor, height: float) -> None:
    """In pixels, since a font scaled up from a fraction of one is drawn badly."""
    transform, font = painter.transform(), painter.font()
    font.setPixelSize(max(1, round(height * transform.m11())))
    painter.resetTransform()
    painter.setFont(font)
    painter.setPen(ink)
    place = transform.mapRect(QRectF(middle.x() - 0.5, middle.y() - 0.5, 1, 1))
    painter.drawText(place, Qt.AlignmentFlag.AlignCenter, text)
    painter.setTransform(transform)
