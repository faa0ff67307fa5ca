"""The overlay's curves and dashes as short straight lines, which are far quicker to paint.

A point here is a complex number, x + y*1j, since those add and scale as vectors do.
"""

import cmath
import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from parlour.support.pictures.drawing import Line

_CORNER = 2.6
_DASH = 2.2


def line(start: complex, end: complex) -> Line:
    return start.real, start.imag, end.real, end.imag


def direction(start: complex, end: complex) -> complex:
    """One unit of the way from `start` to `end`."""
    return (end - start) / (abs(end - start) or 1)


def rounded(points: Sequence[complex]) -> list[Line]:
    """Lines through the points, which cut each corner in two short steps."""
    path = [points[0]]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        back, on = direction(corner, before) * _CORNER, direction(corner, after) * _CORNER
        path += (corner + back, corner + (back + on) * 0.29, corner + on)
    return [line(*ends) for ends in pairwise((*path, points[-1]))]


def arrowhead(tip: complex, heading: complex) -> list[Line]:
    return [line(tip - 1.9 * heading * slant, tip) for slant in (1 + 1j, 1 - 1j)]


@lru_cache(16)
def dashed_line(start: complex, end: complex) -> list[Line]:
    dash, count = direction(start, end) * _DASH, round(abs(end - start) / _DASH)
    return [line(start + dash * n, start + dash * (n + 0.8)) for n in range(0, count, 2)]


@lru_cache(4)
def dashed_circle(radius: float) -> list[Line]:
    """Around the origin."""
    count = round(math.pi * radius / _DASH)
    turn = -math.tau / count
    return [
        line(cmath.rect(radius, turn * n), cmath.rect(radius, turn * (n + 0.4)))
        for n in range(count)
    ]
