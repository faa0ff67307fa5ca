"""Sounds that Python computes, played by script/sound.js."""

from collections.abc import Callable, Iterable

from parlour.views.channel import Channel, Effects


class SoundEffects(Effects):
    def learn_sound(self, name: str, samples: bytes, hertz: int) -> None:
        """The samples are of 16 bits."""

    def gain(self, value: float) -> None: ...
    def play(self, name: str) -> None: ...
    def drone(self, name: str | None) -> None: ...
    def hush(self) -> None: ...


class Speaker:
    working = True

    def __init__(
        self, channel: Channel, names: Iterable[str], samples: Callable[[str], bytes], hertz: int
    ) -> None:
        self._script, self._unsent = SoundEffects(channel), list(names)
        self._samples, self._hertz = samples, hertz
        self._drone: str | None = None

    def prepare(self) -> None:
        """Compute one more sound. A long one would hold up a game in play."""
        if self._unsent:
            self._send(self._unsent[0])

    def set_gain(self, gain: float) -> None:
        self._script.gain(gain)

    def play(self, name: str) -> None:
        self._send(name)
        self._script.play(name)

    def set_drone(self, name: str | None) -> None:
        if name != self._drone:
            self._drone = name
            self._send(name)
            self._script.drone(name)

    def hush(self) -> None:
        self._drone = None
        self._script.hush()

    def _send(self, name: str | None) -> None:
        if name and name in self._unsent:
            self._unsent.remove(name)
            self._script.learn_sound(name, self._samples(name), self._hertz)
