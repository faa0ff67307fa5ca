"""Sends drawings to script/canvas.js: one batch for a frame, and each picture only once."""

import weakref
from collections.abc import Callable

import msgspec

from parlour.support.pictures.drawing import Box, Drawing, Picture
from parlour.views.pacman.messages import CanvasEffects


class Canvas:
    def __init__(self, script: CanvasEffects) -> None:
        self.area, self._density = Box(0, 0, 0, 0), 1.0
        self._script, self._encoder = script, msgspec.json.Encoder(enc_hook=self._number)
        self._sent: set[int] = set()
        self._dead: list[int] = []
        self._look: object = None

    def watch(self) -> None:
        """Call it for a screen that has a canvas, which has no area until the script reports it."""
        self.area = Box(0, 0, 0, 0)
        self._script.watch_canvas()

    def resize(self, width: float, height: float, density: float) -> None:
        self.area, self._density = Box(0, 0, width, height), density
        self._look = None

    def show(self, scene: Callable[[Drawing, Box], None], look: object) -> None:
        """Paint, unless `look` is as it was the last time."""
        if min(self.area.width, self.area.height) < 1 or look == self._look:
            return
        self._look = look
        drawing = Drawing(self._density)
        scene(drawing, self.area)
        self._script.paint(self._encoder.encode(drawing.steps).decode(), self._density)
        if self._dead:
            dead = self._dead.copy()
            del self._dead[: len(dead)]
            self._sent.difference_update(dead)
            self._script.forget_pictures(dead)

    def _number(self, picture: Picture) -> int:
        if picture.number not in self._sent:
            self._sent.add(picture.number)
            weakref.finalize(picture, self._dead.append, picture.number)
            steps = self._encoder.encode(picture.steps).decode()
            self._script.learn_picture(picture.number, picture.box, steps)
        return picture.number
