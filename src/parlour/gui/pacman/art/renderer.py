"""Painting a game onto any paint device. It needs no display, and changes nothing in the game."""

import math
from collections import deque
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from parlour.app.pacman.palette import Palette
from parlour.gui.pacman.art import sprites
from parlour.gui.pacman.art.backdrop import Backdrop
from parlour.gui.pacman.art.camera import SCREEN_WIDTH, Shot, frame, screen_unit
from parlour.gui.pacman.art.fruit import draw_fruit
from parlour.gui.pacman.art.lettering import draw_text, text_width
from parlour.gui.pacman.art.minimap import Minimap
from parlour.gui.pacman.art.scoreboard import Headline, paint_scoreboard
from parlour.gui.pacman.art.sprites import placed, transformed
from parlour.pacman.grid import HALF_TILE, TILE_PIXELS, UP, Direction, centre_pixel
from parlour.pacman.maze.maze import Maze
from parlour.pacman.rules.game import PAUSE_TICKS, Game, ghost_points
from parlour.pacman.rules.levels import FLASH_TICKS
from parlour.pacman.rules.state import GHOST_NAMES, WAITING, Event, EventKind, Ghost, Phase, State

_FREEZE_TICKS = 40
"""How long everything stands still before a death or a cleared maze is animated."""
_SHRIVEL_TICKS, _BURST_TICKS = 70, 20
_CHOMP_PIXELS = 16
_FLOAT_TICKS = 100
_BANNER_HEIGHT = 6.5
_FLOATING = (EventKind.FRUIT_EATEN, EventKind.EXTRA_LIFE)


class Renderer:
    """Paints games on one maze."""

    def __init__(self, maze: Maze, palette: Palette | None = None) -> None:
        self.maze, self.palette = maze, palette or Palette()
        self._backdrop = Backdrop(maze, self.palette, self.palette.wall_edge)
        self._lit_backdrop = Backdrop(maze, self.palette, self.palette.wall_flash)
        self._focus = QPointF()
        self._floaters: deque[tuple[int, Event]] = deque(maxlen=4)
        self._observed: Game | None = None

    def observe(self, game: Game) -> None:
        """Call this after each tick, and the points for fruit float up from where it was."""
        if game is not self._observed:
            self._observed = game
            self._floaters.clear()
        ticks = game.state.ticks
        while self._floaters and self._floaters[-1][0] >= ticks:  # The game was wound back.
            self._floaters.pop()
        self._floaters.extend((ticks, event) for event in game.events if event.kind in _FLOATING)

    def image(self, game: Game, width: int, height: int) -> QImage:
        image = QImage(width, height, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            self.paint(painter, QRectF(image.rect()), game)
        return image

    def paint(
        self,
        painter: QPainter,
        area: QRectF,
        game: Game,
        paused: bool = False,
        headline: Headline | None = None,
    ) -> None:
        """Fill `area` with the maze, between the score and the lives.

        A maze whose tiles would be too small scrolls to follow Pac-Man.
        """
        self._focus = QPointF(*game.state.pacman.position())
        shot, unit = self.shot(area), screen_unit(area)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(area, QColor(self.palette.background))
        painter.save()
        painter.setClipRect(shot.view.toAlignedRect())
        backdrop = self._lit_backdrop if self._walls_lit(game.state) else self._backdrop
        backdrop.paint(painter, shot.to_area, shot.view, game.state.dots)
        with transformed(painter, shot.to_area):
            self._paint_food(painter, game)
            self._paint_actors(painter, game)
            if game is self._observed:
                self._paint_floaters(painter, game.state)
        painter.restore()
        if shot.following:
            self._minimap.paint(painter, shot, unit, game.state)
        banner = self._banner(game)
        if banner and not shot.following and self._has_room_below_house(game, banner[0]):
            self._paint_banner(painter, shot, *banner)
            banner = None
        if paused:
            banner = "paused", self.palette.pacman
        left = area.center().x() - SCREEN_WIDTH * unit / 2
        with transformed(painter, QTransform(unit, 0, 0, unit, left, shot.view.top())):
            bottom = shot.view.height() / unit
            paint_scoreboard(painter, self.palette, game.state, bottom, banner, headline)

    def shot(self, area: QRectF) -> Shot:
        """Where `paint` puts the maze in `area`, for the game that it painted last."""
        return frame(self.maze, area, self._focus)

    def maze_transform(self, area: QRectF) -> QTransform:
        """From maze pixels to where `paint` puts them in `area`."""
        return self.shot(area).to_area

    @cached_property
    def _minimap(self) -> Minimap:
        return Minimap(self.maze, self.palette)

    def _walls_lit(self, state: State) -> bool:
        if state.phase is not Phase.CLEARED:
            return False
        beats = _animation_ticks(state) // FLASH_TICKS
        return beats > 0 if self.palette.steady else beats % 2 == 1

    def _banner(self, game: Game) -> tuple[str, str] | None:
        if game.over:
            return "game over", self.palette.alarm
        return ("ready!", self.palette.pacman) if game.state.phase is Phase.READY else None

    def _has_room_below_house(self, game: Game, text: str) -> bool:
        """Whether a banner there would hide no actor. If not, it goes above the maze."""
        if not self.maze.house:
            return False
        state, (x, y) = game.state, self._fruit_pixel
        actors = [state.pacman.position(), *(ghost.position(self.maze) for ghost in state.ghosts)]
        across = text_width(text, _BANNER_HEIGHT) / 2 + HALF_TILE
        return game.over or not any(
            abs(actor_x - x) <= across and abs(actor_y - y) <= TILE_PIXELS
            for actor_x, actor_y in actors
        )

    def _paint_banner(self, painter: QPainter, shot: Shot, text: str, colour: str) -> None:
        """Below the house, as in the arcade."""
        with transformed(painter, shot.to_area):
            draw_text(painter, text, QPointF(*self._fruit_pixel), _BANNER_HEIGHT, colour)

    @cached_property
    def _fruit_pixel(self) -> tuple[int, int]:
        x, y = centre_pixel(self.maze.fruit_tile)
        return x + self.maze.shift_pixels(self.maze.fruit_tile), y

    def _paint_floaters(self, painter: QPainter, state: State) -> None:
        for ticks, event in self._floaters:
            progress = (state.ticks - ticks) / _FLOAT_TICKS
            if 0 <= progress < 1:
                with placed(painter, *centre_pixel(event.tile)):
                    painter.setOpacity(min(1, 3 * (1 - progress)))
                    text, rise = (str(event.points), 0) if event.points else ("1up", 8)
                    draw_text(painter, text, QPointF(0, -rise - 7 * progress), 5, self.palette.door)

    def _paint_food(self, painter: QPainter, game: Game) -> None:
        state = game.state
        radius = 3 if self.palette.steady else 3 + 0.5 * math.sin(state.ticks * 0.2)
        for tile in self.maze.energizers & state.dots:
            sprites.draw_disc(painter, QPointF(*centre_pixel(tile)), radius, self.palette.dot)
        if state.fruit_ticks and not game.over:
            with placed(painter, *self._fruit_pixel):
                draw_fruit(painter, game.level.fruit)

    def _paint_actors(self, painter: QPainter, game: Game) -> None:
        state = game.state
        if game.over:
            return
        for x, y in self._wrapped(*state.pacman.position()):
            with placed(painter, x, y):
                self._paint_pacman(painter, state)
        if state.phase in (Phase.DYING, Phase.CLEARED) and _animation_ticks(state):
            return
        for ghost in reversed(state.ghosts):
            if state.phase is Phase.GHOST_EATEN and ghost.eaten and ghost.tile == state.pacman.tile:
                continue
            for x, y in self._wrapped(*ghost.position(self.maze)):
                with placed(painter, x, y):
                    self._paint_ghost(painter, game, ghost)

    def _wrapped(self, x: int, y: int) -> list[tuple[int, int]]:
        """Where to draw an actor: twice while it straddles the two ends of a tunnel."""
        width, height = self.maze.size_pixels
        reach = HALF_TILE  # Any more, and one beside the border would show on the far side too.
        return [
            (copy_x, copy_y)
            for copy_x in (x - width, x, x + width)
            if -reach < copy_x < width + reach
            for copy_y in (y - height, y, y + height)
            if -reach < copy_y < height + reach
        ]

    def _paint_pacman(self, painter: QPainter, state: State) -> None:
        colour, ticks = self.palette.pacman, _animation_ticks(state)
        if state.phase is Phase.GHOST_EATEN:
            points = str(ghost_points(state.ghosts_eaten))
            rise = 4 * (1 - state.pause_ticks / PAUSE_TICKS[state.phase])
            draw_text(painter, points, QPointF(0, -rise), 5, self.palette.points)
        elif state.phase is not Phase.DYING or not ticks:
            chomp = abs(math.cos(state.pacman.pixels_moved * math.pi / _CHOMP_PIXELS))
            sprites.draw_pacman(painter, colour, state.pacman.heading, 3 + 45 * chomp)
        elif ticks < _SHRIVEL_TICKS:
            sprites.draw_pacman(painter, colour, UP, 20 + 160 * ticks / _SHRIVEL_TICKS)
        elif ticks < _SHRIVEL_TICKS + _BURST_TICKS:
            sprites.draw_burst(painter, colour, (ticks - _SHRIVEL_TICKS) / _BURST_TICKS)

    def _paint_ghost(self, painter: QPainter, game: Game, ghost: Ghost) -> None:
        palette, state = self.palette, game.state
        if ghost.activity is WAITING:
            painter.translate(0, 2 * math.sin(state.clock * 0.15) * (1 if ghost.seat else -1))
        if ghost.harmless_until > state.clock:
            painter.setOpacity(0.5)
        if ghost.frightened:
            flashing = palette.shows_white(game.level, state.fright_ticks)
            body = palette.flashing if flashing else palette.frightened
            sprites.draw_ghost_body(painter, body, state.ticks)
            face = palette.flashing_face if flashing else palette.frightened_face
            sprites.draw_frightened_face(painter, face)
            return
        if not ghost.eaten:
            sprites.draw_ghost_body(painter, palette.ghosts[ghost.personality], state.ticks)
            if palette.lettered_ghosts:
                initial = GHOST_NAMES[ghost.personality][0]
                draw_text(painter, initial, QPointF(0, 2.7), 2.8, palette.background)
        sprites.draw_eyes(painter, palette, _gaze(ghost))


def _animation_ticks(state: State) -> int:
    return max(0, PAUSE_TICKS.get(state.phase, 0) - state.pause_ticks - _FREEZE_TICKS)


def _gaze(ghost: Ghost) -> Direction:
    """A ghost glances toward a turn just before taking it."""
    return ghost.plan if ghost.offset < 0 else ghost.heading
