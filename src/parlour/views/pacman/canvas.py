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
        script.watch_canvas()

    def resize(self, width: float, height: float, density: float) -> None:
        self.area, self._density = Box(0, 0, width, height), density

    def show(self, scene: Callable[[Drawing, Box], None]) -> None:
        if min(self.area.width, self.area.height) < 1:
            return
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
