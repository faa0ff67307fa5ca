"""Drags and shortcuts, while the maze editor or a list of mazes is on show."""

from collections.abc import Callable
from functools import partial

from parlour.app.pacman.cabinet import Cabinet
from parlour.support.pictures.drawing import Box, Point
from parlour.views.browser import Browser
from parlour.views.dom import Child, h
from parlour.views.pacman.canvas import Canvas


class Surface:
    """It lies over the canvas while a `Screen` is on show, so that a drag is no swipe."""

    def __init__(self, browser: Browser, cabinet: Cabinet, canvas: Canvas) -> None:
        self._browser, self._cabinet, self._canvas = browser, cabinet, canvas
        self._shortcuts: list[str] = []
        browser.listeners["shortcut"] = self._take_shortcut

    def render(self, is_covered: bool) -> Child:
        screen, pointer = None if is_covered else self._cabinet.menu.screen, self._cabinet.pointer
        if (names := list(screen.shortcuts) if screen else []) != self._shortcuts:
            self._shortcuts = names
            self._browser.effect("shortcuts", names)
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

    def _take_shortcut(self, name: str) -> None:
        if (screen := self._cabinet.menu.screen) and name in screen.shortcuts:
            self._cabinet.perform(screen.shortcuts[name])
