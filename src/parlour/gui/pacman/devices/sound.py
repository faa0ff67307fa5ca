"""Playing the game's sounds. With no audio device there is silence."""

from contextlib import suppress

from parlour.app.pacman.synth import SAMPLE_HERTZ, samples
from parlour.gui.pacman.devices.sdl import drivers_hushed, pygame, sdl_environment

_BUFFER_SAMPLES, _CHANNELS = 512, 16


class Speaker:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._drone: str | None = None
        self._gain, self.working = 1.0, False
        with suppress(pygame.error, NotImplementedError), sdl_environment(), drivers_hushed():
            # SDL converts for the device, so the samples can always be 16-bit mono.
            pygame.mixer.init(SAMPLE_HERTZ, -16, 1, _BUFFER_SAMPLES, allowedchanges=0)
            pygame.mixer.set_num_channels(_CHANNELS)
            self.working = True

    def set_gain(self, gain: float) -> None:
        self._gain = gain
        for sound in self._sounds.values():
            sound.set_volume(gain)

    def play(self, name: str, loops: int = 0) -> None:
        if self.working:
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(buffer=samples(name))
                self._sounds[name].set_volume(self._gain)
            self._sounds[name].play(loops)

    def set_drone(self, name: str | None) -> None:
        if self.working and name != self._drone:
            if self._drone:
                self._sounds[self._drone].stop()
            if name:
                self.play(name, loops=-1)
            self._drone = name

    def hush(self) -> None:
        self._drone = None
        for sound in self._sounds.values():
            sound.stop()
