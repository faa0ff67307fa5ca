"""Gamepads and arcade sticks, which may be plugged in and out at any time."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from parlour.app.pacman.commands import Command, tilt
from parlour.gui.pacman.devices.sdl import controller, pygame, sdl_environment

BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Command.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Command.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Command.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Command.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Command.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Command.BACK,
    pygame.CONTROLLER_BUTTON_START: Command.CONFIRM,
    pygame.CONTROLLER_BUTTON_X: Command.PAUSE,
    pygame.CONTROLLER_BUTTON_Y: Command.MINDS,
    pygame.CONTROLLER_BUTTON_BACK: Command.SLOW,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Command.REWIND,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Command.STEP,
}
_FULL_TILT = 32768
_PLAIN_BUTTONS = (Command.CONFIRM, Command.BACK, Command.PAUSE, Command.MINDS)


class Changes(NamedTuple):
    pressed: set[tuple[int, Command]]
    """Each with its seat: 0 for the first pad, and 1 for any other."""
    released: set[tuple[int, Command]]
    pads_added: int
    """Negative when pads were unplugged."""


class Gamepads:
    """Every connected pad. Without a driver there are simply none."""

    def __init__(self) -> None:
        self._readers: list[Callable[[], set[Command]]] = []
        self._held: set[tuple[int, Command]] = set()
        self._working = False
        with suppress(pygame.error), sdl_environment():
            pygame.display.init()
            pygame.joystick.init()
            controller.init()
            self._working = True
            self._open_all()

    def poll(self) -> Changes:
        """What has changed since the last call."""
        count, held = len(self._readers), set()
        plugging = (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED)
        if self._working and any(event.type in plugging for event in pygame.event.get()):
            self._open_all()
        for number, read in enumerate(self._readers):
            with suppress(pygame.error):  # It was unplugged a moment ago.
                held |= {(min(number, 1), command) for command in read()}
        before, self._held = self._held, held
        return Changes(held - before, before - held, len(self._readers) - count)

    def _open_all(self) -> None:
        self._readers = []
        for index in range(pygame.joystick.get_count()):
            with suppress(pygame.error):
                if controller.is_controller(index):
                    self._readers.append(partial(_read_known, controller.Controller(index)))
                else:
                    self._readers.append(partial(_read_plain, pygame.joystick.Joystick(index)))


def _read_known(pad: controller.Controller) -> set[Command]:
    axes = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
    held = {command for button, command in BUTTONS.items() if pad.get_button(button)}
    return held | tilt(*(pad.get_axis(axis) / _FULL_TILT for axis in axes))


def _read_plain(stick: pygame.joystick.JoystickType) -> set[Command]:
    """A device whose layout SDL does not know: its first stick, hat and buttons."""
    buttons = enumerate(_PLAIN_BUTTONS[: stick.get_numbuttons()])
    held = {command for button, command in buttons if stick.get_button(button)}
    if stick.get_numaxes() >= 2:
        held |= tilt(stick.get_axis(0), stick.get_axis(1))
    if stick.get_numhats():
        across, up = stick.get_hat(0)
        held |= tilt(across, 0) | tilt(0, -up)
    return held
