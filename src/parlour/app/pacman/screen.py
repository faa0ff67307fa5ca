"""A page of the menus that fills the window and draws itself, as the maze editor does."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from parlour.app.pacman.art.buttons import Button
from parlour.app.pacman.commands import Command
from parlour.support.pictures.drawing import Box, Drawing, Point


class Brush(Protocol):
    """Follows one drag, after its press."""

    def drag(self, point: Point, area: Box) -> None: ...

    def release(self) -> None: ...


class Screen(Protocol):
    """Send it the mouse or a finger through `Cabinet.pointer`."""

    @property
    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        """By names such as `Ctrl+Z`. They go before the window's own."""

    @property
    def report(self) -> str:
        """What a screen reader should say besides the menu's row."""

    def buttons(self, area: Box) -> Sequence[tuple[Button, Box]]:
        """Their boxes are in the units of `units_of`."""

    def draw(self, drawing: Drawing, area: Box) -> None: ...

    def obey(self, command: Command) -> bool:
        """False leaves the command to the menu."""

    def press(self, point: Point, area: Box) -> Brush | None:
        """The pointer has gone down where there is no button."""
