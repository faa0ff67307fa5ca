"""Starting pygame quietly beside Qt. Parlour uses it for sound and gamepads alone."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_ENVIRONMENT = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    # Gamepad events need a video driver, but the window, its focus and the signals are Qt's.
    "SDL_VIDEODRIVER": "dummy",
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    "SDL_NO_SIGNAL_HANDLERS": "1",
}
_STDERR = 2


@contextmanager
def sdl_environment() -> Iterator[None]:
    """Give SDL its settings, without leaving them for other programs to inherit."""
    before = {name: os.environ[name] for name in _ENVIRONMENT if name in os.environ}
    os.environ.update(_ENVIRONMENT)
    try:
        yield
    finally:
        for name in _ENVIRONMENT:
            del os.environ[name]
        os.environ.update(before)


@contextmanager
def drivers_hushed() -> Iterator[None]:
    """Hide the page of complaints that ALSA prints when there is no sound card."""
    if sys.stderr is None:
        yield
        return
    saved, null = os.dup(_STDERR), os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(null, _STDERR)
        yield
    finally:
        os.dup2(saved, _STDERR)
        os.close(saved)
        os.close(null)


with sdl_environment():
    import pygame
    from pygame._sdl2 import controller

__all__ = ["controller", "drivers_hushed", "pygame", "sdl_environment"]
