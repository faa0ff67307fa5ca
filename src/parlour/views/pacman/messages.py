"""The messages of Pac-Man's scripts, which script/devices.js lists."""

from collections.abc import Callable

from parlour.views.channel import Effects, Events


class CanvasEffects(Effects):
    def watch_canvas(self) -> None: ...
    def learn_picture(
        self, number: int, box: tuple[float, float, float, float], steps: str
    ) -> None: ...
    def forget_pictures(self, numbers: list[int]) -> None: ...
    def paint(self, steps: str, scale: float) -> None: ...
    def full_screen(self, is_wanted: bool) -> None: ...

    def work_menu(self, command: str) -> None:
        """Move the focus `up`, `down`, `left` or `right`, or else `confirm` or go `back`."""


class DeviceEvents(Events):
    screen: Callable[[bool, bool], object]
    """Whether it is a touch screen, and whether a page may fill it."""
    resize: Callable[[float, float, float], object]
    """The canvas's width and height, and the pixels for each unit."""
    full_screen: Callable[[bool], object]
    gamepad: Callable[[list[list[int]], list[list[float]]], object]
    """For each pad, the buttons held and its stick."""
    plugged: Callable[[bool], object]


class InputEvents(Events):
    key_down: Callable[[str, str], object]
    """The key's name, and its code."""
    key_up: Callable[[str], object]
    blur: Callable[[], object]
    mouse: Callable[[float, float], object]
    tap: Callable[[], object]
    swipe: Callable[[float, float, int], object]
    brush_down: Callable[[float, float], object]
    brush_move: Callable[[float, float], object]
    brush_up: Callable[[bool], object]
    """Whether the stroke was meant."""
    pinch: Callable[[tuple[float, float], tuple[float, float], float], object]
