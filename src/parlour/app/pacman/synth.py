"""Every sound of the game, computed from its pitch over time."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

SAMPLE_HERTZ = 44_100
SIREN_STAGES = 5

Wave = NDArray[np.float64]
"""Samples from -1 to 1."""

_FADE_SECONDS = 0.004
# Odd harmonics, weaker than a square wave's: the voice of an old sound chip without its rasp.
_HARMONICS = ((1, 0.8), (3, 0.16), (5, 0.06))


def _hum(seconds: float, *hertz: float) -> Wave:
    """A pitch that glides through `hertz`. It holds whole cycles, so it loops without a click."""
    progress = np.linspace(0, 1, round(seconds * SAMPLE_HERTZ))
    cycles = np.cumsum(np.interp(progress, np.linspace(0, 1, len(hertz)), hertz)) / SAMPLE_HERTZ
    phase = 2 * np.pi * cycles * round(cycles[-1]) / cycles[-1]
    wave: Wave = np.sum([level * np.sin(multiple * phase) for multiple, level in _HARMONICS], 0)
    return wave


def _blip(seconds: float, *hertz: float) -> Wave:
    """A `_hum` that starts and ends in silence."""
    wave = _hum(seconds, *hertz)
    times = (0, _FADE_SECONDS, seconds - 3 * _FADE_SECONDS, seconds)
    return wave * np.interp(np.linspace(0, seconds, len(wave)), times, (0, 1, 0.6, 0))


def _rest(seconds: float) -> Wave:
    return np.zeros(round(seconds * SAMPLE_HERTZ))


def _tune(beat_seconds: float, *semitones: int | None) -> Wave:
    """Notes counted from middle C. None is a rest."""
    return np.concatenate(
        [
            _rest(beat_seconds) if note is None else _blip(beat_seconds, 261.63 * 2 ** (note / 12))
            for note in semitones
        ]
    )


def _overture() -> Wave:
    melody = _tune(0.11, 9, 12, 16, 21, 19, 16, 19, None, 17, 14, 17, 21, 23, 19, 24, None)
    bass = _tune(0.22, -15, -3, -12, 0, -10, 2, -5, -12)
    return 0.55 * melody + 0.4 * bass


def _death() -> Wave:
    """It waits out the moment for which the picture freezes."""
    wails = [_blip(0.145, top, top * 1.12, top * 0.72) for top in np.geomspace(880, 300, 8)]
    return np.concatenate([_rest(0.66), *wails, _blip(0.13, 120, 900), _blip(0.13, 120, 900)])


def _siren(stage: int) -> Callable[[], Wave]:
    low = 330 + 70 * stage
    return lambda: 0.2 * _hum(0.46 - 0.045 * stage, low, low * 1.8, low)


SOUNDS: dict[str, Callable[[], Wave]] = {
    "overture": _overture,
    "chomp down": lambda: 0.55 * _blip(0.1, 520, 170),
    "chomp up": lambda: 0.55 * _blip(0.1, 170, 520),
    "energizer": lambda: 0.6 * _blip(0.22, 160, 700, 300, 1000),
    "ghost": lambda: 0.7 * _blip(0.5, 90, 420, 1500),
    "fruit": lambda: 0.7 * _blip(0.36, 760, 160, 1100),
    "extra life": lambda: 0.6 * _tune(0.09, *(24, 31, None) * 4),
    "death": lambda: 0.7 * _death(),
    "cleared": lambda: 0.6 * _tune(0.09, 12, 16, 19, 14, 17, 21, 16, 19, 23, 24, None, 24),
    "menu": lambda: 0.35 * _blip(0.04, 660),
    "fright": lambda: 0.25 * _hum(0.14, 140, 520),
    "eyes": lambda: 0.18 * _hum(0.26, 1900, 520),
    **{f"siren {stage}": _siren(stage) for stage in range(SIREN_STAGES)},
}
