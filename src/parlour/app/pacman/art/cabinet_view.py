"""One whole frame: the game or the demo, its overlay, the menu and the hints."""

from parlour.app.pacman.art.camera import SCREEN_HEIGHT, SCREEN_WIDTH
from parlour.app.pacman.art.hint_bar import BAR_HEIGHT, HintBar, hint_bar
from parlour.app.pacman.art.menu_view import MenuView
from parlour.app.pacman.art.overlay import Overlay
from parlour.app.pacman.art.renderer import Renderer
from parlour.app.pacman.art.scoreboard import Headline
from parlour.app.pacman.cabinet import Cabinet
from parlour.app.pacman.commands import Command
from parlour.app.pacman.hints import headline_for, hints_for, key_for
from parlour.pacman.grid import TILE_PIXELS
from parlour.pacman.rules.state import BLINKY
from parlour.support.pictures.drawing import Box, Drawing, Picture, Placement, Point, faded

VIEW_WIDTH, VIEW_HEIGHT = SCREEN_WIDTH, SCREEN_HEIGHT + BAR_HEIGHT


class CabinetView:
    """With `touch`, menus grow to fit a finger, and the front end offers the hints as buttons."""

    def __init__(self, cabinet: Cabinet) -> None:
        self._cabinet, self._menu, self.touch = cabinet, cabinet.menu, False
        self._overlay = Overlay(Renderer(cabinet.game.maze))
        self._menu_look: object = None

    @property
    def renderer(self) -> Renderer:
        """One for the present maze and colours."""
        palette, renderer = self._cabinet.settings.palette, self._overlay.renderer
        if (renderer.maze, renderer.palette) != (self._cabinet.game.maze, palette):
            self._overlay = Overlay(Renderer(self._cabinet.game.maze, palette))
        return self._overlay.renderer

    @property
    def hint_bar(self) -> HintBar:
        hints = tuple((hint, key_for(hint, self._cabinet)) for hint in hints_for(self._cabinet))
        return hint_bar(hints, self._cabinet.settings.palette)

    def menu_view(self, area: Box) -> MenuView:
        height = area.height / self.screen(area).scale
        return MenuView(self._menu.page, height if self.touch else None)

    def screen(self, area: Box) -> Placement:
        """Where the screen units of menus lie."""
        (x, y), height = area.centre, SCREEN_HEIGHT if self.touch else VIEW_HEIGHT
        unit = min(area.width / VIEW_WIDTH, area.height / height)
        return Placement(x - VIEW_WIDTH * unit / 2, y - height * unit / 2, unit)

    def bar(self, area: Box) -> Placement:
        """As `screen`, but keeping to the bottom of a tall area."""
        x, y, unit = self.screen(area)
        return Placement(x, 2 * y - area.top, unit)

    def point_at(self, point: Point, area: Box) -> Command | None:
        """Select the menu's row at `point`, and give what a click there would ask for."""
        if self._menu.screen:
            return None
        if self._menu.is_open and not self._menu.key_taker:
            hit = self.menu_view(area).hit(*self.screen(area).inner(*point))
            if hit:
                self._menu.select(hit[0])
                return (Command.LEFT, Command.CONFIRM, Command.RIGHT)[hit[1] + 1]
        return None if self.touch else self.hint_bar.hit(*self.bar(area).inner(*point))

    def steer_toward(self, point: Point, area: Box) -> None:
        x, y = self.renderer.shot(self._game_area(area)).maze.inner(*point)
        game, session = self._cabinet.game, self._cabinet.session
        his_x, his_y = game.state.pacman.position()
        if session and session.setup.versus and (session.setup.agent or session.pacmans_seat):
            his_x, his_y = game.state.ghosts[BLINKY].position(game.maze)
        self._cabinet.controls.steer_toward((x - his_x) / TILE_PIXELS, (y - his_y) / TILE_PIXELS)

    def draw(self, drawing: Drawing, area: Box) -> None:
        if screen := self._menu.screen:
            screen.draw(drawing, area)
            return
        renderer, cabinet, game_area = self.renderer, self._cabinet, self._game_area(area)
        background, headline = renderer.palette.background, Headline(*headline_for(cabinet))
        drawing.boxes([area.inset(0, game_area.height, 0, 0)], background)
        renderer.draw(drawing, game_area, cabinet.game, cabinet.shows_pause, headline)
        if cabinet.settings.show_minds:
            self._draw_overlay(drawing, game_area)
        if cabinet.menu.is_open:
            drawing.boxes([area], faded(background, 0.275))
            with drawing.placed(*self.screen(area)):
                drawing.stamp(self._menu_picture(area))
        if not self.touch:
            with drawing.placed(*self.bar(area)):
                drawing.stamp(self.hint_bar.picture)

    def _draw_overlay(self, drawing: Drawing, area: Box) -> None:
        self._overlay.leave_out(self._cabinet.settings.hidden_minds)
        try:
            self._overlay.draw(drawing, area, self._cabinet.game)
        except Exception as error:
            self._cabinet.drop_overlay(error)

    def _menu_picture(self, area: Box) -> Picture:
        menu, palette = self._menu, self._cabinet.settings.palette
        if (look := (menu.page, menu.selected, area, palette, self.touch)) != self._menu_look:
            view, self._menu_look = self.menu_view(area), look
            box = view.panel.inset(-1, -1, -1, -1)
            self._last_menu = Picture(box, view.draw, palette, menu.selected)
        return self._last_menu

    def _game_area(self, area: Box) -> Box:
        return area.inset(0, 0, 0, 0 if self.touch else round(BAR_HEIGHT * self.screen(area).scale))
