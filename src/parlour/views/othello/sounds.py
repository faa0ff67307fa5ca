"""Othello's sounds, each a few struck notes."""

import math
from array import array
from functools import cache

HERTZ = 22_050

_LOUDNESS = 9_000
_NOTES: dict[str, list[tuple[float, int, float]]] = {
    "move": [(0, 330, 0.012), (0, 1150, 0.006), (0.07, 520, 0.008)],
    "won": [(0.25, 523, 0.09), (0.37, 659, 0.09), (0.49, 784, 0.16)],
    "over": [(0.25, 392, 0.1), (0.43, 311, 0.16)],
    "right": [(0, 659, 0.06), (0.1, 880, 0.1)],
    "wrong": [(0, 196, 0.07)],
}
"""When each begins, its pitch in hertz, and how many seconds it takes to fade to a third."""
_FADES_HEARD = 5


@cache
def samples(name: str) -> bytes:
    notes = _NOTES[name]
    seconds = max(start + _FADES_HEARD * fade for start, _pitch, fade in notes)
    sound = array("h", bytes(2 * (math.ceil(seconds * HERTZ) + 1)))
    for start, pitch, fade in notes:
        for step in range(int(_FADES_HEARD * fade * HERTZ)):
            time = step / HERTZ
            wave = math.sin(math.tau * pitch * time) * math.exp(-time / fade)
            sound[int(start * HERTZ) + step] += int(_LOUDNESS * wave)
    return sound.tobytes()


NAMES = tuple(_NOTES)
