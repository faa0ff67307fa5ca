"""What the page shows at one of its addresses."""

from collections.abc import Callable

from parlour.app.pacman.commands import Command
from parlour.views.pacman.messages import InputEvents
from parlour.views.page import Page, Screen

TITLE, MORE = "pacman", "pacman/more"
MENU = "pacman column"
"""The style of a screen that is a list. One with a canvas is `pacman with-maze`."""


class Subpage(Page):
    def listen(self, on: InputEvents) -> None: ...

    def press_button(self, command: Command, seat: int) -> bool:
        """Of a gamepad. False leaves it to move the focus."""
        return False

    def release_button(self, command: Command, seat: int) -> None: ...

    def pause(self) -> None:
        """The player has been called away."""


class Plain(Subpage):
    """One that is only rendered."""

    def __init__(self, render: Callable[[], Screen]) -> None:
        self._render = render

    def render(self) -> Screen:
        return self._render()
