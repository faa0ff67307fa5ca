"""Drawing a game. It changes nothing in the game."""

import math
from collections import deque
from functools import cache

from parlour.app.pacman.art.backdrop import Backdrop
from parlour.app.pacman.art.camera import SCREEN_WIDTH, Shot, frame
from parlour.app.pacman.art.fruit import fruit
from parlour.app.pacman.art.lettering import draw_text
from parlour.app.pacman.art.minimap import Minimap
from parlour.app.pacman.art.scoreboard import draw_scoreboard
from parlour.pacman.grid import HALF_TILE, UP, centre_pixel
from parlour.pacman.maze.maze import Maze
from parlour.pacman.pictures import sprites
from parlour.pacman.pictures.palette import Palette
from parlour.pacman.rules.game import PAUSE_TICKS, Game, ghost_points
from parlour.pacman.rules.levels import FLASH_TICKS
from parlour.pacman.rules.state import (
    BLINKY,
    GHOST_NAMES,
    WAITING,
    Event,
    EventKind,
    Ghost,
    Phase,
    State,
)
from parlour.support.pictures.drawing import Box, Drawing, Point, disc

_FREEZE_TICKS = 40
"""How long everything stands still before a death or a cleared maze is animated."""
_SHRIVEL_TICKS, _BURST_TICKS = 70, 20
_CHOMP_PIXELS = 16
_FLOAT_TICKS = 100
_FLOATING = (EventKind.FRUIT_EATEN, EventKind.EXTRA_LIFE)


class Renderer:
    """Draws games. It is ready for one maze, and takes up another when a tour moves on.

    A bare one draws the maze alone, for a page that has the scores in HTML.
    """

    def __init__(self, maze: Maze, palette: Palette | None = None, is_bare: bool = False) -> None:
        self.palette, self.is_bare = palette or Palette(), is_bare
        self._take_up(maze, 1)
        self._focus: Point = 0, 0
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

    def draw(self, drawing: Drawing, area: Box, game: Game) -> None:
        """Fill `area`. A maze whose tiles would be too small scrolls to follow Pac-Man."""
        stop = game.state.level if game.options.tour else 1
        if (game.maze, stop) != (self.maze, self._stop):
            self._take_up(game.maze, stop)
        self._focus = game.state.pacman.position()
        shot = self.shot(area)
        drawing.boxes([area], self.palette.background)
        with drawing.clipped(shot.view):
            backdrop = self._lit_backdrop if self._walls_lit(game.state) else self._backdrop
            backdrop.draw(drawing, shot, game.state.dots)
            with drawing.placed(*shot.maze):
                self._draw_food(drawing, game, shot.seen)
                self._draw_actors(drawing, game)
                if game is self._observed:
                    self._draw_floaters(drawing, game.state)
        if shot.following:
            self._minimap().draw(drawing, shot, game.state)
        if not self.is_bare:
            left = area.centre[0] - SCREEN_WIDTH * shot.unit / 2
            with drawing.placed(left, shot.view.top, shot.unit):
                draw_scoreboard(drawing, self.palette, game, shot.view.height / shot.unit)

    def shot(self, area: Box) -> Shot:
        """Where `draw` puts the maze in `area`, for the game that it drew last."""
        return frame(self.maze, area, self._focus, self.is_bare)

    def _take_up(self, maze: Maze, stop: int) -> None:
        """`stop` is the level of a tour, which colours the walls."""
        self.maze, self._stop, colours = maze, stop, self.palette.on_tour(stop)
        self._backdrop = Backdrop(maze, colours, colours.wall_edge)
        self._lit_backdrop = Backdrop(maze, colours, colours.wall_flash)
        self._minimap = cache(lambda: Minimap(maze, colours))
        x, y = centre_pixel(maze.fruit_tile)
        self._fruit_pixel = x + maze.shift_pixels(maze.fruit_tile), y

    def _walls_lit(self, state: State) -> bool:
        if state.phase is not Phase.CLEARED:
            return False
        beats = _animation_ticks(state) // FLASH_TICKS
        return beats > 0 if self.palette.steady else beats % 2 == 1

    def _draw_floaters(self, drawing: Drawing, state: State) -> None:
        for ticks, event in self._floaters:
            progress = (state.ticks - ticks) / _FLOAT_TICKS
            if 0 <= progress < 1:
                text, rise = (str(event.points), 0) if event.points else ("1up", 8)
                with drawing.placed(*centre_pixel(event.tile), opacity=min(1, 3 * (1 - progress))):
                    draw_text(drawing, text, 0, -rise - 7 * progress, 5, self.palette.door)

    def _draw_food(self, drawing: Drawing, game: Game, seen: Box) -> None:
        state = game.state
        pulse = 0 if self.palette.steady else 0.5 * math.sin(state.ticks * 0.2)
        near = seen.inset(*[-HALF_TILE] * 4)
        for x, y in map(centre_pixel, self.maze.energizers & state.dots):
            if near.contains(x, y):
                drawing.fill(disc(x, y, sprites.ENERGIZER_RADIUS + pulse), self.palette.dot)
        if state.fruit_ticks and not game.over:
            drawing.stamp(fruit(game.level.fruit), *self._fruit_pixel)

    def _draw_actors(self, drawing: Drawing, game: Game) -> None:
        state = game.state
        if game.over:
            return
        for x, y in self._wrapped(*state.pacman.position()):
            with drawing.placed(x, y):
                self._draw_pacman(drawing, state)
        if state.phase in (Phase.DYING, Phase.CLEARED) and _animation_ticks(state):
            return
        for ghost in reversed(state.ghosts):
            if state.phase is Phase.GHOST_EATEN and ghost.eaten and ghost.tile == state.pacman.tile:
                continue
            bob = 2 * math.sin(state.clock * 0.15) * (1 if ghost.seat else -1)
            opacity = 0.5 if ghost.harmless_until > state.clock else 1
            for x, y in self._wrapped(*ghost.position(self.maze)):
                with drawing.placed(x, y + bob if ghost.activity is WAITING else y, 1, opacity):
                    self._draw_ghost(drawing, game, ghost)
                    if ghost.number == BLINKY and state.ghost_wish is not None:
                        drawing.stamp(sprites.pointer(self.palette.text, state.ghost_wish))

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

    def _draw_pacman(self, drawing: Drawing, state: State) -> None:
        colour, ticks = self.palette.pacman, _animation_ticks(state)
        if state.phase is Phase.GHOST_EATEN:
            points = str(ghost_points(state.ghosts_eaten))
            rise = 4 * (1 - state.pause_ticks / PAUSE_TICKS[state.phase])
            draw_text(drawing, points, 0, -rise, 5, self.palette.points)
        elif state.phase is not Phase.DYING or not ticks:
            chomp = abs(math.cos(state.pacman.pixels_moved * math.pi / _CHOMP_PIXELS))
            drawing.stamp(sprites.pacman(colour, state.pacman.heading, 3 + 45 * chomp))
        elif ticks < _SHRIVEL_TICKS:
            drawing.stamp(sprites.pacman(colour, UP, 20 + 160 * ticks / _SHRIVEL_TICKS))
        elif ticks < _SHRIVEL_TICKS + _BURST_TICKS:
            sprites.draw_burst(drawing, colour, (ticks - _SHRIVEL_TICKS) / _BURST_TICKS)

    def _draw_ghost(self, drawing: Drawing, game: Game, ghost: Ghost) -> None:
        palette, state = self.palette, game.state
        flashing = palette.shows_white(game.level, state.fright_ticks)
        for part in sprites.ghost(palette, ghost, state.ticks, flashing):
            drawing.stamp(part)
        if palette.lettered_ghosts and not (ghost.frightened or ghost.eaten):
            initial = GHOST_NAMES[ghost.personality][0]
            draw_text(drawing, initial, 0, 2.7, 2.8, palette.background)


def _animation_ticks(state: State) -> int:
    return max(0, PAUSE_TICKS.get(state.phase, 0) - state.pause_ticks - _FREEZE_TICKS)
