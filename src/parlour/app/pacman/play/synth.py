"""Every sound of the game, computed from its pitch over time."""

from array import array
from collections.abc import Callable
from functools import cache
from itertools import accumulate, pairwise
from math import sin, tau

SAMPLE_HERTZ = 44_100
SIREN_STAGES = 5

Wave = list[float]
"""Samples from -1 to 1."""

_FADE_SAMPLES = 176
_FULL_SCALE = 32_767


@cache
def samples(name: str) -> bytes:
    """One of `SOUNDS` as 16-bit mono, computed when it is first wanted."""
    level, make = SOUNDS[name]
    return array("h", [int(_FULL_SCALE * level * sample) for sample in make()]).tobytes()


def _line(start: float, end: float, count: int) -> list[float]:
    return [start + (end - start) * step / count for step in range(count)]


def _hum(seconds: float, *hertz: float) -> Wave:
    """A pitch that glides through `hertz`. It holds whole cycles, so it loops without a click."""
    count = round(seconds * SAMPLE_HERTZ)
    legs = list(pairwise(hertz if hertz[1:] else hertz * 2))
    each = -(-count // len(legs))
    sums = list(accumulate([pitch for leg in legs for pitch in _line(*leg, each)][:count]))
    scale = tau * round(sums[-1] / SAMPLE_HERTZ) / sums[-1]
    phases = [scale * total for total in sums]
    # Odd harmonics, weaker than a square wave's: the voice of an old sound chip without its rasp.
    return [0.8 * sin(phase) + 0.16 * sin(3 * phase) + 0.06 * sin(5 * phase) for phase in phases]


def _blip(seconds: float, *hertz: float) -> Wave:
    """A `_hum` that starts and ends in silence."""
    wave, fade = _hum(seconds, *hertz), _FADE_SAMPLES
    levels = _line(0, 1, fade) + _line(1, 0.6, len(wave) - 4 * fade) + _line(0.6, 0, 3 * fade)
    return [sample * level for sample, level in zip(wave, levels, strict=True)]


def _rest(seconds: float) -> Wave:
    return [0.0] * round(seconds * SAMPLE_HERTZ)


def _tune(beat_seconds: float, *semitones: int | None) -> Wave:
    """Notes counted from middle C. None is a rest."""
    hertz = {note: 261.63 * 2 ** (note / 12) for note in semitones if note is not None}
    waves = {None: _rest(beat_seconds)} | {note: _blip(beat_seconds, hertz[note]) for note in hertz}
    return [sample for note in semitones for sample in waves[note]]


def _overture() -> Wave:
    melody = _tune(0.11, 9, 12, 16, 21, 19, 16, 19, None, 17, 14, 17, 21, 23, 19, 24, None)
    bass = _tune(0.22, -15, -3, -12, 0, -10, 2, -5, -12)
    return [0.55 * high + 0.4 * low for high, low in zip(melody, bass, strict=True)]


def _death() -> Wave:
    """It waits out the moment for which the picture freezes."""
    wave = _rest(0.66)
    for wail in range(8):
        top = 880 * (300 / 880) ** (wail / 7)
        wave += _blip(0.145, top, top * 1.12, top * 0.72)
    return wave + _blip(0.13, 120, 900) * 2


def _siren(stage: int) -> Callable[[], Wave]:
    low = 330 + 70 * stage
    return lambda: _hum(0.46 - 0.045 * stage, low, low * 1.8, low)


SOUNDS: dict[str, tuple[float, Callable[[], Wave]]] = {
    "overture": (1, _overture),
    "chomp down": (0.55, lambda: _blip(0.1, 520, 169)),
    "chomp up": (0.55, lambda: _blip(0.1, 171, 520)),
    "energizer": (0.6, lambda: _blip(0.22, 160, 700, 300, 1000)),
    "ghost": (0.7, lambda: _blip(0.5, 90, 420, 1500)),
    "fruit": (0.7, lambda: _blip(0.36, 760, 160, 1100)),
    "extra life": (0.6, lambda: _tune(0.09, *(24, 31, None) * 4)),
    "death": (0.7, _death),
    "cleared": (0.6, lambda: _tune(0.09, 12, 16, 19, 14, 17, 21, 16, 19, 23, 24, None, 24)),
    "menu": (0.35, lambda: _blip(0.04, 660)),
    "fright": (0.25, lambda: _hum(0.14, 140, 520)),
    "eyes": (0.18, lambda: _hum(0.26, 1900, 520)),
    **{f"siren {stage}": (0.2, _siren(stage)) for stage in range(SIREN_STAGES)},
}
"""Each sound's loudness, and how to make its wave."""
