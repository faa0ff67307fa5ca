"""The first window: a card for each game."""

import gc
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QFont,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QShortcut,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QHBoxLayout,
    QLabel,
    QMessageBox,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)
from shiboken6 import isValid

from parlour.errors import ParlourError
from parlour.gui import theme
from parlour.gui.launcher_art import PICTURE, draw_board_scene, draw_maze_scene

CARD = QRectF(0, 0, PICTURE.width(), PICTURE.height() + 108)
CARD_MARGIN = 4
CARD_RADIUS = 14
_WIND_DOWN_MILLISECONDS = 200  # for a closed window's searches to stop


@dataclass(frozen=True)
class Game:
    title: str
    blurb: str
    key: str
    draw_picture: Callable[[QPainter], None]
    make_window: Callable[[], QWidget]


# Each game is imported only once chosen, so the launcher appears at once.
def _pacman_window() -> QWidget:
    from parlour.gui.pacman.window import PacmanWindow

    return PacmanWindow()


def _othello_window() -> QWidget:
    from parlour.gui.othello.window import OthelloWindow

    return OthelloWindow()


GAMES = (
    Game(
        "Pac-Man",
        "Clear the maze while four ghosts hunt you, each in its own way.",
        "P",
        draw_maze_scene,
        _pacman_window,
    ),
    Game(
        "Othello",
        "Outflank a friend, or the computer at a strength that suits you.",
        "O",
        draw_board_scene,
        _othello_window,
    ),
)


class GameCard(QAbstractButton):
    """A large button that shows a game's picture, name and blurb."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.setText(game.title)
        self.setAccessibleDescription(game.blurb)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(self.sizeHint() * 0.75)

    def sizeHint(self) -> QSize:
        return CARD.size().toSize() + QSize(CARD_MARGIN, CARD_MARGIN) * 2

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        outline = QPainterPath()
        outline.addRoundedRect(CARD, CARD_RADIUS, CARD_RADIUS)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._fit_card(painter)
            painter.fillPath(outline, theme.PANEL.lighter(125 if self.underMouse() else 100))
            painter.save()
            painter.setClipPath(outline)
            painter.setClipRect(PICTURE, Qt.ClipOperation.IntersectClip)
            self._game.draw_picture(painter)
            painter.restore()
            self._draw_caption(painter)
            border = QPen(theme.ACCENT, 3) if self.hasFocus() else QPen(theme.BORDER, 2)
            painter.strokePath(outline, border)

    def _fit_card(self, painter: QPainter) -> None:
        natural = self.sizeHint()
        scale = min(self.width() / natural.width(), self.height() / natural.height())
        painter.translate(QRectF(self.rect()).center())
        painter.scale(scale, scale)
        painter.translate(-CARD.center())

    def _draw_caption(self, painter: QPainter) -> None:
        caption = CARD.adjusted(18, PICTURE.height() + 14, -18, 0)
        painter.setPen(theme.TEXT)
        painter.setFont(_font(24, bold=True))
        painter.drawText(caption, self._game.title)
        painter.setPen(theme.MUTED_TEXT)
        painter.setFont(_font(14))
        painter.drawText(caption.adjusted(0, 38, 0, 0), self._game.blurb)


class Launcher(QWidget):
    """Opens each game in a window of its own, and stays open for the next."""

    def __init__(self, games: tuple[Game, ...] = GAMES) -> None:
        super().__init__()
        self.setWindowTitle("Parlour")
        self.windows: dict[str, QWidget] = {}
        self.cards = {game.title: self._make_card(game) for game in games}
        row = QHBoxLayout()
        row.setSpacing(20)
        for card in self.cards.values():
            row.addWidget(card)
        keys = " or ".join(game.key for game in games)
        column = QVBoxLayout(self)
        column.setContentsMargins(32, 24, 32, 20)
        column.addWidget(_label("Parlour", _font(38, bold=True), theme.ACCENT))
        column.addWidget(_label("Two classics, and opponents worth beating", _font(15)))
        column.addSpacing(14)
        column.addLayout(row, stretch=1)
        column.addSpacing(8)
        column.addWidget(_label(f"Click a game, press {keys}, or use ← → and Enter", _font(13)))
        for key in ("Ctrl+Q", "Ctrl+W"):
            QShortcut(QKeySequence(key), self).activated.connect(self.close)

    def _make_card(self, game: Game) -> GameCard:
        card = GameCard(game)
        card.clicked.connect(partial(self._open, game))
        QShortcut(QKeySequence(game.key), self).activated.connect(card.click)
        return card

    def _open(self, game: Game) -> None:
        """Open the game, or bring it to the front if it is open already."""
        self.cards[game.title].setFocus()
        window = self.windows.get(game.title)
        if window is None or not window.isVisible():
            try:
                window = self.windows[game.title] = game.make_window()
            except ParlourError as error:
                self._report(error)
                return
            # A window's own signals would keep it alive for ever, unless Qt deletes it.
            window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            window.destroyed.connect(self._forget_deleted_windows)
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.show()
        window.raise_()
        window.activateWindow()

    def _forget_deleted_windows(self) -> None:
        self.windows = {title: each for title, each in self.windows.items() if isValid(each)}
        # Left to itself, the collector comes too seldom for the engines' large tables.
        QTimer.singleShot(_WIND_DOWN_MILLISECONDS, gc.collect)

    def _report(self, error: ParlourError) -> None:
        box = QMessageBox(QMessageBox.Icon.Warning, "Parlour", str(error), parent=self)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.open()


def _font(pixels: int, bold: bool = False) -> QFont:
    font = QFont()
    font.setPixelSize(pixels)
    font.setBold(bold)
    return font


def _label(text: str, font: QFont, colour: QColor = theme.MUTED_TEXT) -> QLabel:
    label = QLabel(text, alignment=Qt.AlignmentFlag.AlignCenter)
    label.setFont(font)
    label.setStyleSheet(f"color: {colour.name()}")
    return label
