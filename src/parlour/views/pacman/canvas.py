"""Sends drawings to script/canvas.ts: one batch for a frame, and each picture only once."""

import weakref
from collections.abc import Callable

import msgspec

from parlour.support.pictures.drawing import Box, Drawing, Picture


class Canvas:
    def __init__(self, effect: Callable[..., None]) -> None:
        self.area, self._density = Box(0, 0, 0, 0), 1.0
        self._effect, self._encoder = effect, msgspec.json.Encoder(enc_hook=self._number)
        self._sent: set[int] = set()
        self._dead: list[int] = []
        effect("watchCanvas")

    def resize(self, width: float, height: float, density: float) -> None:
        self.area, self._density = Box(0, 0, width, height), density

    def show(self, scene: Callable[[Drawing, Box], None]) -> None:
        if min(self.area.width, self.area.height) < 1:
            return
        drawing = Drawing(self._density)
        scene(drawing, self.area)
        self._effect("paint", self._encoder.encode(drawing.steps).decode(), self._density)
        if self._dead:
            dead = self._dead.copy()
            del self._dead[: len(dead)]
            self._sent.difference_update(dead)
            self._effect("forgetPictures", dead)

    def _number(self, picture: Picture) -> int:
        if picture.number not in self._sent:
            self._sent.add(picture.number)
            weakref.finalize(picture, self._dead.append, picture.number)
            steps = self._encoder.encode(picture.steps).decode()
            self._effect("learnPicture", picture.number, picture.box, steps)
        return picture.number
