"""The page's part of the maze editor: drags and shortcuts in, files and links out."""

from collections.abc import Callable
from functools import partial

from parlour.app.drawing import Box, Point
from parlour.app.pacman.cabinet import Cabinet
from parlour.web.page.browser import Browser
from parlour.web.page.dom import Child, h
from parlour.web.page.pacman.canvas import Canvas


class Surface:
    """It lies over the canvas while a `Screen` is on show, so that a drag is no swipe."""

    def __init__(self, browser: Browser, cabinet: Cabinet, canvas: Canvas) -> None:
        self._browser, self._cabinet, self._canvas = browser, cabinet, canvas
        self._shortcuts: list[str] = []
        cabinet.maze_pages.outlets = self

    def save_file(self, name: str, text: str) -> None:
        self._browser.download(name, text.encode())
        self._cabinet.notify(f"Downloaded the maze as {name}.")

    def copy_link(self, fragment: str) -> None:
        self._browser.effect("copy", self._browser.site + fragment)
        self._cabinet.notify("Copied a link to this maze.")

    def render(self) -> Child:
        screen = self._cabinet.menu.screen
        if (names := list(screen.shortcuts) if screen else []) != self._shortcuts:
            self._shortcuts = names
            self._browser.effect("shortcuts", names)
            self._browser.listeners["shortcut"] = self._take_shortcut
        return screen and h(
            "div",
            class_="surface",
            key="surface",
            captures=True,
            on_pointerdown=partial(self._point, screen.press),
            on_pointermove=partial(self._point, screen.drag),
            on_pointerup=lambda *_: self._cabinet.perform(screen.release),
            on_pointercancel=lambda *_: self._cabinet.perform(screen.release),
        )

    def _point(self, act: Callable[[Point, Box], None], across: float, down: float) -> None:
        area = self._canvas.area
        self._cabinet.perform(partial(act, (across * area.width, down * area.height), area))

    def _take_shortcut(self, name: str) -> None:
        if (screen := self._cabinet.menu.screen) and name in screen.shortcuts:
            self._cabinet.perform(screen.shortcuts[name])
