"""The synthesiser's sounds, played by script/sound.ts."""

import base64
from collections.abc import Callable

from parlour.app.pacman.synth import SAMPLE_HERTZ, SOUNDS, samples


class Speaker:
    working = True

    def __init__(self, effect: Callable[..., None]) -> None:
        self._effect, self._unsent = effect, list(SOUNDS)
        self._drone: str | None = None

    def prepare(self) -> None:
        """Compute one more sound. A long one would hold up a game in play."""
        if self._unsent:
            self._send(self._unsent[0])

    def set_gain(self, gain: float) -> None:
        self._effect("gain", gain)

    def play(self, name: str) -> None:
        self._send(name)
        self._effect("play", name)

    def set_drone(self, name: str | None) -> None:
        if name != self._drone:
            self._drone = name
            self._send(name)
            self._effect("drone", name)

    def hush(self) -> None:
        self._drone = None
        self._effect("hush")

    def _send(self, name: str | None) -> None:
        if name and name in self._unsent:
            self._unsent.remove(name)
            self._effect("learnSound", name, base64.b64encode(samples(name)).decode(), SAMPLE_HERTZ)
