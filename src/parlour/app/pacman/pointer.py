"""The mouse or a finger on a `Screen`."""

from functools import partial
from typing import TYPE_CHECKING

from parlour.app.pacman.art.buttons import Button, units_of
from parlour.app.pacman.screen import Brush
from parlour.support.pictures.drawing import Box, Point

if TYPE_CHECKING:
    from parlour.app.pacman.cabinet import Cabinet


class Pointer:
    """A button acts when it is let go: only then may a page copy a link or ask for a file."""

    def __init__(self, cabinet: "Cabinet") -> None:
        self._menu, self._perform = cabinet.menu, cabinet.perform
        self._pressed: Box | None = None
        self._brush: Brush | None = None

    @property
    def is_down(self) -> bool:
        return bool(self._pressed or self._brush)

    def button_at(self, point: Point, area: Box) -> tuple[Button, Box] | None:
        screen, inner = self._menu.screen, units_of(area)[0].inner(*point)
        buttons = screen.buttons(area) if screen else ()
        return next(((button, box) for button, box in buttons if box.contains(*inner)), None)

    def press(self, point: Point, area: Box) -> None:
        self.cancel()
        if hit := self.button_at(point, area):
            self._pressed = hit[1]
        elif screen := self._menu.screen:
            self._perform(lambda: setattr(self, "_brush", screen.press(point, area)))

    def drag(self, point: Point, area: Box) -> None:
        if self._brush:
            self._perform(partial(self._brush.drag, point, area))

    def release(self, point: Point, area: Box) -> None:
        self.drag(point, area)
        pressed, hit = self._pressed, self._pressed and self.button_at(point, area)
        self.cancel()
        if hit and hit[1] == pressed and hit[0].act:
            self._perform(hit[0].act)

    def cancel(self) -> None:
        """Let go of a button without pressing it. What has been painted stays."""
        brush, self._brush, self._pressed = self._brush, None, None
        if brush:
            self._perform(brush.release)
