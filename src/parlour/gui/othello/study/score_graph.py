"""The clickable graph of a review."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from parlour.app.othello.reviewing import move_tip, number_near
from parlour.gui import theme
from parlour.othello.board import Colour
from parlour.othello.game import Game
from parlour.othello.review import Review
from parlour.othello.review.graph import (
    CURVE_COLOUR,
    GROUND_COLOUR,
    SIDE_COLOURS,
    VERDICT_COLOURS,
    Graph,
)

_LEFT, _TOP, _RIGHT, _BOTTOM = 24, 8, 10, 18
_LABEL_PIXELS = 11
_MARK_RADIUS = 3.5
_FAINT = QColor(255, 255, 255, 36)
_CURRENT = QColor(255, 210, 63, 150)


class ScoreGraph(QWidget):
    """Black's lead above the line and White's below, with a dot on each mistake."""

    ply_chosen = Signal(int)
    """A move was clicked or dragged over: show `game.until(ply)`, the position before it."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._review = Review(Game(), depth=0)
        self._ply: int | None = None
        self.setAccessibleName("Score graph")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setMinimumSize(200, 110)

    def show_review(self, review: Review | None) -> None:
        """Show a review, complete or not."""
        self._review = review or Review(Game(), depth=0)
        self.update()

    def set_current_ply(self, ply: int | None) -> None:
        """Highlight the move that follows `game.until(ply)`; None when off the reviewed line."""
        self._ply = ply
        self.update()

    def point_of(self, number: int) -> QPointF:
        """The middle of a move's column, in the widget's pixels."""
        return QPointF(self._graph().x(number - 0.5), _TOP + 1)

    def sizeHint(self) -> QSize:
        return QSize(360, 170)

    def paintEvent(self, event: QPaintEvent) -> None:
        graph = self._graph()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = self.font()
            font.setPixelSize(_LABEL_PIXELS)
            painter.setFont(font)
            _paint_axes(painter, graph)
            _paint_curve(painter, graph)
            if self._ply in (plies := self._review.plies):
                number = plies.index(self._ply) + 1
                painter.fillRect(_columns(graph, number, number), _CURRENT)
            _paint_marks(painter, graph)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton and self._review.length:
            self.ply_chosen.emit(self._review.plies[self._number_at(event.position()) - 1])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            tip = move_tip(self._review, self._number_at(QPointF(event.pos())))
            QToolTip.showText(event.globalPos(), tip, self)
            return True
        return super().event(event)

    def _graph(self) -> Graph:
        width, height = self.width() - _LEFT - _RIGHT, self.height() - _TOP - _BOTTOM
        return Graph(self._review, _LEFT, _TOP, width, height)

    def _number_at(self, point: QPointF) -> int:
        return number_near(self._graph(), point.x(), point.y())


def _columns(graph: Graph, first: int, last: int) -> QRectF:
    left = graph.x(first - 1)
    return QRectF(left, graph.top, graph.x(last) - left, graph.height)


def _paint_axes(painter: QPainter, graph: Graph) -> None:
    box = QRectF(graph.left, graph.top, graph.width, graph.height)
    painter.fillRect(box, theme.PANEL)
    painter.fillRect(_columns(graph, 1, len(graph.review.moves)), QColor(GROUND_COLOUR))
    align = Qt.AlignmentFlag
    for y, text in graph.lead_ticks():
        painter.fillRect(QRectF(box.left(), y - 0.5, box.width(), 1), _FAINT)
        painter.setPen(theme.MUTED_TEXT)
        painter.drawText(
            QRectF(0, y - 8, _LEFT - 5, 16), align.AlignRight | align.AlignVCenter, text
        )
    for x, text in graph.move_ticks():
        painter.fillRect(QRectF(x - 0.5, box.top(), 1, box.height()), _FAINT)
        painter.drawText(QRectF(x - 15, box.bottom(), 30, _BOTTOM), align.AlignCenter, text)
    painter.setPen(theme.TEXT)
    for colour, corner in ((Colour.BLACK, align.AlignTop), (Colour.WHITE, align.AlignBottom)):
        painter.drawText(box.adjusted(5, 2, 0, -2), corner, f"{colour.value} leads")


def _paint_curve(painter: QPainter, graph: Graph) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    for colour, shade in SIDE_COLOURS.items():
        painter.setBrush(QColor(shade))
        painter.drawPolygon([QPointF(*point) for point in graph.area(colour)])
    painter.setPen(QPen(QColor(CURVE_COLOUR), 1.2))
    painter.drawPolyline([QPointF(*point) for point in graph.curve()])


def _paint_marks(painter: QPainter, graph: Graph) -> None:
    curve = graph.curve()
    painter.setPen(QPen(theme.FIELD, 1))
    for move in graph.review.moves:
        if move.verdict:
            painter.setBrush(QColor(VERDICT_COLOURS[move.verdict]))
            painter.drawEllipse(QPointF(*curve[move.number]), _MARK_RADIUS, _MARK_RADIUS)
    if turning_point := graph.review.turning_point:
        painter.setPen(QPen(theme.LINK, 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        radius = 2 * _MARK_RADIUS
        painter.drawEllipse(QPointF(*curve[turning_point.number]), radius, radius)
