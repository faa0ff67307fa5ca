"""Drawings as plain data: a list of steps, which a canvas, `svg` and `pixels` can each paint.

A frame is recorded whole and handed over at once. What is drawn again and again is a `Picture`,
which the painting side turns into an image and keeps for as long as the picture lives.
"""

import colorsys
import itertools
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, Self

Point = tuple[float, float]
Line = tuple[float, float, float, float]
"""The x and y of its start, then of its end."""
Step = tuple[Any, ...]
"""The name of a method of `Drawing`, and its arguments."""
Path = Sequence[tuple[Any, ...]]
"""Each segment is one of these. An arc's degrees go anticlockwise from three o'clock.

("move", x, y), ("line", x, y), ("curve", toward_x, toward_y, x, y), ("close",),
("arc", x, y, radius, start, sweep), ("oval", x, y, across, down), ("box", *box, corner_radius)
"""

_LINE_SPACING = 1.17


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> Self:
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def inset(self, left: float, top: float, right: float, bottom: float) -> "Box":
        width, height = self.width - left - right, self.height - top - bottom
        return Box(self.left + left, self.top + top, width, height)

    def within(self, other: "Box") -> "Box":
        """The part that both cover. If there is none, its width or height is not positive."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(left, top, right - left, bottom - top)

    def overlaps(self, other: "Box") -> bool:
        return min(self.within(other)[2:]) > 0

    def contains(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom


class Placement(NamedTuple):
    """Where the origin of inner coordinates lies in outer ones, and how large their unit is."""

    x: float
    y: float
    scale: float

    def outer(self, x: float, y: float) -> Point:
        return self.x + x * self.scale, self.y + y * self.scale

    def inner(self, x: float, y: float) -> Point:
        return (x - self.x) / self.scale, (y - self.y) / self.scale


class Glow(NamedTuple):
    """Colours that change with the distance from a point, each at its share of `radius`."""

    x: float
    y: float
    radius: float
    colours: Sequence[tuple[float, str]]


class Drawing:
    """Colours are "#rrggbb" or "#rrggbbaa". `density` is the device's pixels to a unit."""

    def __init__(self, density: float = 1) -> None:
        self.density = density
        self.steps: list[Step] = []

    def fill(self, path: Path, colour: str | Glow) -> None:
        """Where outlines nest, every second one is a hole."""
        self.steps.append(("fill", path, colour))

    def stroke(self, path: Path, colour: str, width: float) -> None:
        """With round ends and corners."""
        self.steps.append(("stroke", path, colour, width))

    def lines(self, lines: Sequence[Line], colour: str, width: float) -> None:
        """With square ends, and many times quicker than `stroke`."""
        self.steps.append(("lines", lines, colour, width))

    def boxes(self, boxes: Sequence[Box], colour: str) -> None:
        self.steps.append(("boxes", boxes, colour))

    def cells(self, cells: bytes, columns: int, colours: Sequence[str], box: Box) -> None:
        """A grid stretched over `box`. Each byte, in reading order, chooses one of `colours`."""
        self.steps.append(("cells", cells, columns, colours, box))

    def sentence(self, text: str, box: Box, size: float, colour: str) -> None:
        """In the system's font, centred and wrapped."""
        self.steps.append(("sentence", text, box, size, colour))

    def stamp(self, picture: "Picture", x: float = 0, y: float = 0) -> None:
        """With its origin on the nearest pixel of the device, so that it stays crisp."""
        self.steps.append(("stamp", picture, x, y))

    def placed(self, x: float, y: float, scale: float = 1, opacity: float = 1) -> Self:
        """Move the origin until the end of a `with` block."""
        self.steps.append(("placed", x, y, scale, opacity))
        return self

    def clipped(self, box: Box, holes: Sequence[Point] = (), radius: float = 0) -> Self:
        """Paint only inside `box` and outside some circles, until the end of a `with` block."""
        self.steps.append(("clipped", box, holes, radius))
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, *error: object) -> None:
        self.steps.append(("restore",))


class Picture:
    """What `draw(drawing, *details)` draws inside `box`. It never changes."""

    _numbers = itertools.count()

    def __init__(self, box: Box, draw: Callable[..., None], *details: object) -> None:
        drawing = Drawing()
        draw(drawing, *details)
        self.number, self.box, self.steps = next(self._numbers), box, drawing.steps


@lru_cache(512)
def sprite(reach: float, draw: Callable[..., None], *details: Hashable) -> Picture:
    """A remembered picture that stays within `reach` of its origin."""
    return Picture(Box.around(0, 0, 2 * reach, 2 * reach), draw, *details)


def disc(x: float, y: float, radius: float) -> Path:
    return [("oval", x, y, radius, radius)]


def rounded_box(box: Box, radius: float) -> Path:
    return [("box", *box, radius)]


def polyline(points: Sequence[Point]) -> Path:
    """One point makes a dot, which needs a little length to be stroked."""
    (x, y), *rest = points
    return [("move", x, y), *(("line", *point) for point in rest or [(x, y + 0.01)])]


def wrapped(
    text: str, box: Box, size: float, width_of: Callable[[str], float]
) -> list[tuple[str, Point]]:
    """The lines of a `Drawing.sentence`, each with its middle."""
    first, *words = text.split(" ")
    lines, (x, y) = [first], box.centre
    for word in words:
        if width_of(longer := f"{lines[-1]} {word}") <= box.width:
            lines[-1] = longer
        else:
            lines.append(word)
    top = y - _LINE_SPACING * size * (len(lines) - 1) / 2
    return [(line, (x, top + _LINE_SPACING * size * row)) for row, line in enumerate(lines)]


def faded(colour: str, opacity: float) -> str:
    return f"{colour}{round(255 * opacity):02x}"


@lru_cache(64)
def shaded(colour: str, brightness: float) -> str:
    """So many times as bright. What is too bright for the screen grows paler instead."""
    hue, saturation, value = colorsys.rgb_to_hsv(*(n / 255 for n in bytes.fromhex(colour[1:])))
    value *= brightness
    shade = colorsys.hsv_to_rgb(hue, max(0, saturation - max(0, value - 1)), min(value, 1))
    return f"#{bytes(round(255 * part) for part in shade).hex()}"
