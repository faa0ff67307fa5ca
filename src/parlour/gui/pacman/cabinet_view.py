"""One whole frame of the window: the game or the demo, its overlay, the menu and the hints."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from parlour.app.pacman.cabinet import Cabinet
from parlour.app.pacman.hints import headline_for
from parlour.app.pacman.palette import Palette
from parlour.gui.pacman.art.camera import SCREEN_HEIGHT, SCREEN_WIDTH
from parlour.gui.pacman.art.renderer import Renderer
from parlour.gui.pacman.art.scoreboard import Headline
from parlour.gui.pacman.art.sprites import transformed
from parlour.gui.pacman.menus.hint_bar import BAR_HEIGHT, HintBar
from parlour.gui.pacman.menus.view import MenuView
from parlour.gui.pacman.minds.overlay import Overlay
from parlour.pacman.grid import TILE_PIXELS

VIEW_WIDTH, VIEW_HEIGHT = SCREEN_WIDTH, SCREEN_HEIGHT + BAR_HEIGHT
_VEIL_ALPHA = 70


def to_window(area: QRectF) -> QTransform:
    """From the screen units of menus and hints."""
    unit = min(area.width() / VIEW_WIDTH, area.height() / VIEW_HEIGHT)
    corner = area.center() - QPointF(VIEW_WIDTH, VIEW_HEIGHT) * unit / 2
    return QTransform(unit, 0, 0, unit, corner.x(), corner.y())


def bar_to_window(area: QRectF) -> QTransform:
    """As `to_window`, but keeping to the bottom of a tall window."""
    centred = to_window(area)
    return centred * QTransform.fromTranslate(0, centred.dy() - area.top())


class CabinetView:
    def __init__(self, cabinet: Cabinet) -> None:
        self._cabinet, self._menu = cabinet, cabinet.menu
        self._overlay = Overlay(Renderer(cabinet.game.maze))
        self._menu_image = QImage()
        self._menu_look: object = None

    @property
    def renderer(self) -> Renderer:
        """One for the present maze and colours."""
        palette, renderer = self._cabinet.settings.palette, self._overlay.renderer
        if (renderer.maze, renderer.palette) != (self._cabinet.game.maze, palette):
            self._overlay = Overlay(Renderer(self._cabinet.game.maze, palette))
        return self._overlay.renderer

    def tiles_from_pacman(self, point: QPointF, area: QRectF) -> QPointF:
        to_maze = self.renderer.maze_transform(_game_area(area)).inverted()[0]
        pacman = QPointF(*self._cabinet.game.state.pacman.position())
        return (to_maze.map(point) - pacman) / TILE_PIXELS

    def paint(self, painter: QPainter, area: QRectF) -> None:
        renderer, cabinet = self.renderer, self._cabinet
        background, game_area = QColor(renderer.palette.background), _game_area(area)
        painter.fillRect(QRectF(game_area.bottomLeft(), area.bottomRight()), background)
        headline = Headline(*headline_for(cabinet))
        renderer.paint(painter, game_area, cabinet.game, cabinet.shows_pause, headline)
        if cabinet.settings.show_minds:
            self._overlay.leave_out(cabinet.settings.hidden_minds)
            self._overlay.paint(painter, game_area, cabinet.game)
        if cabinet.menu.is_open:
            background.setAlpha(_VEIL_ALPHA)
            painter.fillRect(area, background)
            self._paint_menu(painter, area, renderer.palette)
        with transformed(painter, bar_to_window(area)):
            HintBar(self._cabinet).paint(painter, renderer.palette)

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


def _game_area(area: QRectF) -> QRectF:
    return area.adjusted(0, 0, 0, -round(BAR_HEIGHT * to_window(area).m11()))
