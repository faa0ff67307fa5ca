"""Keys, pointers and gamepads as the script reports them, passed on to the cabinet's controls."""

from parlour.app.pacman.art.cabinet_view import CabinetView
from parlour.app.pacman.cabinet import Cabinet
from parlour.app.pacman.commands import Command, tilt
from parlour.views.pacman.canvas import Canvas
from parlour.views.pacman.messages import InputEvents

_KEYS = {
    "Escape": "Esc",
    "Enter": "Return",
    "Delete": "Del",
    "PageUp": "PgUp",
    "PageDown": "PgDown",
}
_BUTTONS = {
    0: Command.CONFIRM,
    1: Command.BACK,
    2: Command.PAUSE,
    3: Command.MINDS,
    4: Command.REWIND,
    5: Command.STEP,
    8: Command.SLOW,
    9: Command.CONFIRM,
    12: Command.UP,
    13: Command.DOWN,
    14: Command.LEFT,
    15: Command.RIGHT,
}
"""By their numbers in the Gamepad API's standard layout."""
_POINTER = "pointer"


def key_name(key: str) -> str:
    """The browser's name for a key, as the settings have it."""
    return _KEYS.get(key, key.removeprefix("Arrow"))


class Inputs:
    def __init__(self, cabinet: Cabinet, view: CabinetView, canvas: Canvas) -> None:
        self._cabinet, self._controls = cabinet, cabinet.controls
        self._view, self._canvas = view, canvas
        self._buttons: set[tuple[int, Command]] = set()

    def listen(self, on: InputEvents) -> None:
        controls = self._controls
        on.key_down = lambda key, code: controls.press_key(key_name(key), code)
        on.press = lambda command: controls.press(Command(command), _POINTER)
        on.key_up, on.release = controls.release, lambda: controls.release(_POINTER)
        on.mouse, on.tap, on.swipe = self._mouse, self._tap, controls.steer_toward
        on.gamepad, on.plugged, on.blur = self._gamepad, controls.plug_gamepad, controls.lose_focus

    def _mouse(self, x: float, y: float, is_held: bool, is_click: bool) -> None:
        command = self._view.point_at((x, y), self._canvas.area)
        if command and is_click:
            self._controls.press(command, _POINTER)
        elif is_held and not command:
            self._view.steer_toward((x, y), self._canvas.area)

    def _tap(self, x: float, y: float) -> None:
        """In play it does nothing, since it is most likely a swipe that fell short."""
        command = self._view.point_at((x, y), self._canvas.area)
        if command := command or (Command.PAUSE if self._cabinet.shows_pause else None):
            self._controls.press(command, _POINTER)
            self._controls.release(_POINTER)

    def _gamepad(self, buttons: list[list[int]], sticks: list[list[float]]) -> None:
        """Both have an entry for each pad. Any pad but the first is the second player's."""
        held = set()
        for pad, (numbers, stick) in enumerate(zip(buttons, sticks, strict=True)):
            commands = {_BUTTONS[number] for number in numbers if number in _BUTTONS}
            held |= {(min(pad, 1), command) for command in commands | tilt(*stick)}
        before, self._buttons = self._buttons, held
        for source in before - held:
            self._controls.release(source)
        for seat, command in sorted(held - before):
            self._controls.press_button(command, (seat, command), seat)
