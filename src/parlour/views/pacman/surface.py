"""Drags and shortcuts, while the maze editor or a list of mazes is on show."""

from collections.abc import Callable
from functools import partial

from parlour.app.pacman.cabinet import Cabinet
from parlour.support.pictures.drawing import Box, Point
from parlour.views.dom import Child, h
from parlour.views.pacman.canvas import Canvas


class Surface:
    """It lies over the canvas while a `Screen` is on show, so that a drag is no swipe."""

    def __init__(self, cabinet: Cabinet, canvas: Canvas) -> None:
        self._cabinet, self._canvas = cabinet, canvas

    def render(self, is_covered: bool) -> Child:
        screen, pointer = None if is_covered else self._cabinet.menu.screen, self._cabinet.pointer
        return h(
            "div",
            class_="surface",
            hidden=not screen,
            captures=True,
            on_pointerdown=partial(self._point, pointer.press),
            on_pointermove=partial(self._point, pointer.drag),
            on_pointerup=partial(self._point, pointer.release),
            on_pointercancel=lambda *_: pointer.cancel(),
        )

    def _point(self, act: Callable[[Point, Box], None], across: float, down: float) -> None:
        area = self._canvas.area
        act((across * area.width, down * area.height), area)
