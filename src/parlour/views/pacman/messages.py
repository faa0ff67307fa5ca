"""The messages of Pac-Man's devices: canvas.js, keyboard.js, touch.js and gamepad.js."""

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


class CanvasEvents(Events):
    resize: Callable[[float, float, float, bool], object]
    """The width, the height, the pixels for each unit, and whether it is a touch screen."""
    full_screen: Callable[[bool], object]


class InputEvents(Events):
    key_down: Callable[[str, str], object]
    """The key's name, and its code."""
    key_up: Callable[[str], object]
    blur: Callable[[], object]
    press: Callable[[str], object]
    release: Callable[[], object]
    mouse: Callable[[float, float, bool, bool], object]
    tap: Callable[[float, float], object]
    swipe: Callable[[float, float, int], object]
    gamepad: Callable[[list[list[int]], list[list[float]]], object]
    plugged: Callable[[bool], object]
