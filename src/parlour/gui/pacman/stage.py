"""One whole frame of the window: the game or the demo, its overlay, the menu and the hints."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from parlour.app.pacman.cabinet import Cabinet
from parlour.app.pacman.commands import Command
from parlour.app.pacman.menus.menu import Menu
from parlour.gui.pacman.art.camera import SCREEN_HEIGHT, SCREEN_WIDTH
from parlour.gui.pacman.art.palette import Palette
from parlour.gui.pacman.art.renderer import Renderer
from parlour.gui.pacman.art.scoreboard import Headline
from parlour.gui.pacman.art.sprites import transformed
from parlour.gui.pacman.devices.gamepad import tilt
from parlour.gui.pacman.menus.hint_bar import BAR_HEIGHT, HintBar
from parlour.gui.pacman.menus.view import MenuView
from parlour.gui.pacman.minds.overlay import Layer, Overlay
from parlour.pacman import Game
from parlour.pacman.grid import TILE_PIXELS
from parlour.pacman.rules.state import GHOST_NAMES

STAGE_WIDTH, STAGE_HEIGHT = SCREEN_WIDTH, SCREEN_HEIGHT + BAR_HEIGHT
_VEIL_ALPHA = 70


def to_window(area: QRectF) -> QTransform:
    """From the screen units of menus and hints."""
    unit = min(area.width() / STAGE_WIDTH, area.height() / STAGE_HEIGHT)
    corner = area.center() - QPointF(STAGE_WIDTH, STAGE_HEIGHT) * unit / 2
    return QTransform(unit, 0, 0, unit, corner.x(), corner.y())


def bar_to_window(area: QRectF) -> QTransform:
    """As `to_window`, but keeping to the bottom of a tall window."""
    centred = to_window(area)
    return centred * QTransform.fromTranslate(0, centred.dy() - area.top())


class Stage:
    def __init__(self, cabinet: Cabinet, menu: Menu) -> None:
        self._cabinet, self._menu = cabinet, menu
        self._overlay = Overlay(Renderer(self.game.maze))
        self._menu_image = QImage()
        self._menu_look: object = None
        self.gamepad_hints = False

    @property
    def game(self) -> Game:
        return (self._cabinet.session or self._cabinet.demo).game

    @property
    def renderer(self) -> Renderer:
        """One for the present maze and colours."""
        palette, renderer = self._cabinet.settings.palette, self._overlay.renderer
        if (renderer.maze, renderer.palette) != (self.game.maze, palette):
            self._overlay = Overlay(Renderer(self.game.maze, palette))
        return self._overlay.renderer

    def hint_bar(self) -> HintBar:
        return HintBar(self._cabinet, self._menu, self.gamepad_hints)

    def ways_toward(self, point: QPointF, area: QRectF) -> set[Command]:
        """The direction from Pac-Man to a point of the window, unless the point is on him."""
        to_maze = self.renderer.maze_transform(_game_area(area)).inverted()[0]
        tiles = (to_maze.map(point) - QPointF(*self.game.state.pacman.position())) / TILE_PIXELS
        return tilt(tiles.x(), tiles.y())

    def paint(self, painter: QPainter, area: QRectF) -> None:
        renderer, session, menu = self.renderer, self._cabinet.session, self._menu
        background, game_area = QColor(renderer.palette.background), _game_area(area)
        painter.fillRect(QRectF(game_area.bottomLeft(), area.bottomRight()), background)
        paused = session is not None and session.paused and not (session.over or menu.is_open)
        renderer.paint(painter, game_area, self.game, paused, self._headline())
        if self._cabinet.settings.show_minds:
            self._paint_minds(painter, game_area)
        if menu.is_open:
            background.setAlpha(_VEIL_ALPHA)
            painter.fillRect(area, background)
            self._paint_menu(painter, area, renderer.palette)
        with transformed(painter, bar_to_window(area)):
            self.hint_bar().paint(painter, renderer.palette)

    def _paint_menu(self, painter: QPainter, area: QRectF, palette: Palette) -> None:
        """From a picture kept until the menu changes: its lettering costs more than the demo."""
        menu, density = self._menu, painter.device().devicePixelRatioF()
        view, to_device = (
            MenuView(menu.page),
            to_window(area) * QTransform.fromScale(density, density),
        )
        box = to_device.mapRect(view.panel.adjusted(-1, -1, 1, 1)).toAlignedRect()
        if (look := (menu.page, menu.selected, box, palette)) != self._menu_look:
            self._menu_look = look
            self._menu_image = QImage(box.size(), QImage.Format.Format_ARGB32_Premultiplied)
            self._menu_image.fill(0)
            with QPainter(self._menu_image) as artist:
                artist.setRenderHint(QPainter.RenderHint.Antialiasing)
                artist.setTransform(to_device * QTransform.fromTranslate(-box.x(), -box.y()))
                view.paint(artist, palette, menu)
            self._menu_image.setDevicePixelRatio(density)
        painter.drawImage(box.topLeft().toPointF() / density, self._menu_image)

    def _paint_minds(self, painter: QPainter, area: QRectF) -> None:
        hidden, overlay = self._cabinet.settings.hidden_minds, self._overlay
        overlay.layers = {layer for layer in Layer if layer.value not in hidden}
        overlay.ghosts = {number for number, name in enumerate(GHOST_NAMES) if name not in hidden}
        overlay.paint(painter, area, self.game)

    def _headline(self) -> Headline:
        session = self._cabinet.session
        if session is None:
            return Headline("", "demo")
        if reason := session.unranked_because:
            return Headline("no high score", reason)
        return Headline("high score", str(max(self._cabinet.best_points, self.game.state.score)))


def _game_area(area: QRectF) -> QRectF:
    return area.adjusted(0, 0, 0, -round(BAR_HEIGHT * to_window(area).m11()))
