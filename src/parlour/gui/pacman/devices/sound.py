"""Which sound goes with which moment, and playing it. With no audio device there is silence."""

import numpy as np

from parlour.app.pacman.synth import SAMPLE_HERTZ, SIREN_STAGES, SOUNDS
from parlour.gui.pacman.devices.sdl import drivers_hushed, pygame, sdl_environment
from parlour.pacman import Game
from parlour.pacman.rules.state import PLAYING, EventKind

_EFFECTS = {
    EventKind.ENERGIZER: "energizer",
    EventKind.GHOST_EATEN: "ghost",
    EventKind.FRUIT_EATEN: "fruit",
    EventKind.EXTRA_LIFE: "extra life",
    EventKind.CAUGHT: "death",
    EventKind.CLEARED: "cleared",
}
_CHOMPS = ("chomp down", "chomp up")
_BUFFER_SAMPLES, _CHANNELS = 512, 16


def effects_for(game: Game) -> list[str]:
    """The sounds of the latest tick."""
    effects = {**_EFFECTS, EventKind.DOT: _CHOMPS[len(game.state.dots) % 2]}
    return [effects[event.kind] for event in game.events if event.kind in effects]


def drone_for(game: Game) -> str | None:
    """The sound that runs under play. The siren climbs as the dots run out."""
    state = game.state
    if state.phase is not PLAYING or not state.ghosts:
        return None
    if any(ghost.eaten for ghost in state.ghosts):
        return "eyes"
    if state.fright_ticks:
        return "fright"
    eaten = len(game.maze.dots) - len(state.dots)
    return f"siren {eaten * SIREN_STAGES // len(game.maze.dots)}"


class Speaker:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._drone: str | None = None
        try:
            with sdl_environment(), drivers_hushed():
                # SDL converts for the device, so the samples can always be 16-bit mono.
                pygame.mixer.init(SAMPLE_HERTZ, -16, 1, _BUFFER_SAMPLES, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        pygame.mixer.set_num_channels(_CHANNELS)
        for name, make in SOUNDS.items():
            samples = (make() * np.iinfo(np.int16).max).astype(np.int16)
            self._sounds[name] = pygame.mixer.Sound(buffer=samples.tobytes())

    @property
    def working(self) -> bool:
        return bool(self._sounds)

    def set_volume(self, percent: int) -> None:
        for sound in self._sounds.values():
            sound.set_volume((percent / 100) ** 1.5)  # Even steps to the ear.

    def play(self, name: str) -> None:
        if self.working:
            self._sounds[name].play()

    def set_drone(self, name: str | None) -> None:
        """Loop this sound in place of the one before."""
        if self.working and name != self._drone:
            if self._drone:
                self._sounds[self._drone].stop()
            if name:
                self._sounds[name].play(loops=-1)
            self._drone = name

    def hush(self) -> None:
        self._drone = None
        for sound in self._sounds.values():
            sound.stop()
