"""A game on the canvas, with as much of the ghosts' thoughts as is wanted."""

from collections.abc import Collection
from functools import partial

from parlour.app.pacman.art.layers import Layer
from parlour.app.pacman.art.overlay import Overlay
from parlour.app.pacman.art.renderer import Renderer
from parlour.pacman import Game
from parlour.pacman.pictures.palette import Palette
from parlour.support.pictures.drawing import Point
from parlour.views.pacman.canvas import Canvas

EVERYTHING = frozenset(layer.value for layer in Layer)
DETAILS = EVERYTHING - {Layer.TARGETS.value, Layer.ROUTES.value, Layer.SCORES.value}


class GamePicture:
    def __init__(self, canvas: Canvas, game: Game, palette: Palette) -> None:
        self._canvas = canvas
        self.overlay = Overlay(Renderer(game.maze, palette, is_bare=True))
        self._has_failed = False
        canvas.watch()

    def observe(self, game: Game) -> None:
        self.overlay.renderer.observe(game)

    def show(self, game: Game, palette: Palette, hidden: Collection[str]) -> None:
        """`hidden` is as in the settings: the layers and the ghosts to leave out."""
        if palette != self.overlay.renderer.palette:
            self.overlay.renderer = Renderer(game.maze, palette, is_bare=True)
        self.overlay.leave_out(EVERYTHING if self._has_failed else hidden)
        look = game, game.state.ticks, game.steering, palette, hidden
        try:
            self._canvas.show(partial(self.overlay.draw_with_game, game=game), look)
        except Exception:  # The overlay asks the ghosts, who may be someone's work in progress.
            self._has_failed = True
            raise

    def maze_pixel(self, x: float, y: float) -> Point:
        """At a point of the canvas."""
        return self.overlay.renderer.shot(self._canvas.area).maze.inner(x, y)
