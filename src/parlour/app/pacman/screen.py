"""A page of the menus that fills the window and draws itself, as the maze editor does."""

from collections.abc import Callable, Mapping
from typing import Protocol

from parlour.app.drawing import Box, Drawing, Point
from parlour.app.pacman.commands import Command


class Screen(Protocol):
    """Send it input through `Cabinet.perform`."""

    @property
    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        """By names such as `Ctrl+Z`. They go before the window's own."""

    def draw(self, drawing: Drawing, area: Box) -> None: ...

    def obey(self, command: Command) -> bool:
        """False leaves the command to the menu."""

    def press(self, point: Point, area: Box) -> None:
        """A mouse's button or a finger has gone down."""

    def drag(self, point: Point, area: Box) -> None: ...

    def release(self) -> None: ...
