"""Painting a drawing as pixels, with Pillow. It needs no display and no system font."""

import io
import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from weakref import WeakKeyDictionary

from PIL import Image, ImageChops, ImageDraw, ImageFont

from parlour.support.pictures.drawing import (
    Box,
    Glow,
    Line,
    Path,
    Picture,
    Placement,
    Point,
    Step,
    disc,
    wrapped,
)
from parlour.support.pictures.outlines import outlines

_FINE = 4
"""Pillow's edges are jagged, so each shape is traced this many times larger and then reduced."""
_GRADIENT_REACH = 181
"""The grey of `Image.radial_gradient` at the middle of each edge. Its centre is 0."""

_Bounds = tuple[int, int, int, int]
"""Left, top, right and bottom, in whole pixels."""
_stamps: WeakKeyDictionary[Picture, dict[float, Image.Image]] = WeakKeyDictionary()


def image_of(picture: Picture, scale: float = 1) -> Image.Image:
    """As RGBA, with `scale` pixels to each of the picture's units."""
    left, top, right, bottom = _bounds(picture.box, Placement(0, 0, scale))
    painter = _Painter((right - left, bottom - top), Placement(-left, -top, scale))
    return painter.follow(picture.steps)


def png_of(picture: Picture, scale: float = 1) -> bytes:
    content = io.BytesIO()
    image_of(picture, scale).save(content, "PNG")
    return content.getvalue()


class _Painter:
    """It has a method for each kind of step."""

    def __init__(self, size: tuple[int, int], place: Placement) -> None:
        self._image, self._place, self._opacity = Image.new("RGBA", size), place, 1.0
        self._endings: list[Callable[[], None]] = []

    def follow(self, steps: Iterable[Step]) -> Image.Image:
        for name, *arguments in steps:
            getattr(self, name)(*arguments)
        return self._image

    def fill(self, path: Path, colour: str | Glow) -> None:
        self._cover(outlines(path), colour, 0, _trace_insides)

    def stroke(self, path: Path, colour: str, width: float) -> None:
        self._cover(outlines(path), colour, width, _trace_round_lines)

    def lines(self, lines: Sequence[Line], colour: str, width: float) -> None:
        self._cover([[line[:2], line[2:]] for line in lines], colour, width, _trace_square_lines)

    def boxes(self, boxes: Sequence[Box], colour: str) -> None:
        for box in boxes:
            (x, y), scale = self._place.outer(*box[:2]), self._place.scale
            edges = x, y, x + box.width * scale, y + box.height * scale
            left, top, right, bottom = map(round, edges)
            if edges != (left, top, right, bottom):
                corners = [(box.left, box.top), (box.right, box.bottom)]
                self._cover([corners], colour, 0, _trace_boxes)
            elif right > left and bottom > top:
                self._lay(Image.new("RGBA", (right - left, bottom - top), colour), left, top)

    def cells(self, cells: bytes, columns: int, colours: Sequence[str], box: Box) -> None:
        grid = Image.frombytes("P", (columns, len(cells) // columns), cells)
        grid.putpalette(b"".join(bytes.fromhex(colour[1:7]) for colour in colours))
        left, top, right, bottom = _bounds(box, self._place)
        size = right - left, bottom - top
        self._lay(grid.convert("RGBA").resize(size, Image.Resampling.BOX), left, top)

    def sentence(self, text: str, box: Box, size: float, colour: str) -> None:
        font, scale = _font(size * self._place.scale), self._place.scale
        layer = Image.new("RGBA", self._image.size, f"{colour[:7]}00")
        for line, middle in wrapped(text, box, size, lambda words: font.getlength(words) / scale):
            ImageDraw.Draw(layer).text(self._place.outer(*middle), line, colour, font, "mm")
        self._lay(layer, 0, 0)

    def stamp(self, picture: Picture, x: float, y: float) -> None:
        scale, images = self._place.scale, _stamps.setdefault(picture, {})
        if scale not in images:
            images[scale] = image_of(picture, scale)
        left, top, *_ = _bounds(picture.box, Placement(0, 0, scale))
        x, y = self._place.outer(x, y)
        self._lay(images[scale], round(x) + left, round(y) + top)

    def placed(self, x: float, y: float, scale: float, opacity: float) -> None:
        before = self._place, self._opacity

        def end() -> None:
            self._place, self._opacity = before

        self._endings.append(end)
        self._place = Placement(*self._place.outer(x, y), self._place.scale * scale)
        self._opacity *= opacity

    def clipped(self, box: Box, holes: Sequence[Point], radius: float) -> None:
        """Everything is painted, and at the end what was outside is put back."""
        outside = Image.new("L", self._image.size, 255)
        outside.paste(0, _bounds(box, self._place))
        for hole in holes:
            if traced := self._mask(outlines(disc(*hole, radius)), 0, _trace_insides):
                outside.paste(255, traced[1], traced[0])
        before = self._image.copy()
        self._endings.append(lambda: self._image.paste(before, mask=outside))

    def restore(self) -> None:
        self._endings.pop()()

    def _cover(
        self, runs: list[list[Point]], colour: str | Glow, width: float, trace: "_Trace"
    ) -> None:
        if traced := self._mask(runs, width, trace):
            mask, bounds = traced
            if isinstance(colour, Glow):
                layer = self._gradient(colour, bounds)
            else:
                layer = Image.new("RGBA", mask.size, colour)
            layer.putalpha(ImageChops.multiply(mask, layer.getchannel("A")))
            self._lay(layer, *bounds[:2])

    def _mask(
        self, runs: list[list[Point]], width: float, trace: "_Trace"
    ) -> tuple[Image.Image, _Bounds] | None:
        """How much of each pixel a shape covers, and where. None if it is out of sight."""
        if not runs:
            return None
        xs, ys = zip(*(point for run in runs for point in run), strict=True)
        box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(*[-width] * 4)
        left, top, right, bottom = _bounds(box, self._place)
        left, top = max(left, 0), max(top, 0)
        right, bottom = min(right, self._image.width), min(bottom, self._image.height)
        if right <= left or bottom <= top:
            return None
        x, y, scale = self._place
        fine = Placement((x - left) * _FINE, (y - top) * _FINE, scale * _FINE)
        mask = Image.new("L", ((right - left) * _FINE, (bottom - top) * _FINE))
        trace(mask, [[complex(*fine.outer(*at)) for at in run] for run in runs], width * fine.scale)
        return mask.reduce(_FINE), (left, top, right, bottom)

    def _gradient(self, glow: Glow, bounds: _Bounds) -> Image.Image:
        left, top, right, bottom = bounds
        (x, y), source = self._place.outer(glow.x, glow.y), Image.radial_gradient("L")
        half = source.width / 2
        shrink = half / (glow.radius * self._place.scale)
        lookup = shrink, 0, half + (left - x) * shrink, 0, shrink, half + (top - y) * shrink
        size = right - left, bottom - top
        distances = source.transform(size, Image.Transform.AFFINE, lookup, fillcolor=255)
        distances.putpalette(_ramp(tuple(glow.colours)), "RGBA")
        return distances.convert("RGBA")

    def _lay(self, layer: Image.Image, left: int, top: int) -> None:
        if self._opacity < 1:
            layer = layer.copy()
            layer.putalpha(layer.getchannel("A").point(lambda alpha: alpha * self._opacity))
        self._image.alpha_composite(layer, (left, top))


_Trace = Callable[[Image.Image, list[list[complex]], float], None]
"""Draws runs of points in white on a mask, given the width of a line."""


def _trace_insides(mask: Image.Image, runs: list[list[complex]], width: float) -> None:
    _polygon(ImageDraw.Draw(mask), runs[0])
    for run in runs[1:]:
        inside = Image.new("L", mask.size)
        _polygon(ImageDraw.Draw(inside), run)
        mask.paste(ImageChops.difference(mask, inside))


def _trace_boxes(mask: Image.Image, runs: list[list[complex]], width: float) -> None:
    for near, far in runs:
        mask.paste(255, (round(near.real), round(near.imag), round(far.real), round(far.imag)))


def _trace_round_lines(mask: Image.Image, runs: list[list[complex]], width: float) -> None:
    pen, reach = ImageDraw.Draw(mask), _reach(width)
    for run in runs:
        for start, end in pairwise(run):
            _bar(pen, start, end, reach, 0)
        for at in run:
            pen.ellipse((at.real - reach, at.imag - reach, at.real + reach, at.imag + reach), 255)


def _trace_square_lines(mask: Image.Image, runs: list[list[complex]], width: float) -> None:
    pen, reach = ImageDraw.Draw(mask), _reach(width)
    for start, end in runs:
        _bar(pen, start, end, reach, reach)


def _reach(width: float) -> float:
    """From a line's middle to its edge. Pillow fills the pixels on both edges, which adds one."""
    return max(0, width - 1) / 2


def _bar(pen: ImageDraw.ImageDraw, start: complex, end: complex, reach: float, cap: float) -> None:
    along = (end - start) / abs(end - start) if end != start else 1
    start, end, side = start - along * cap, end + along * cap, along * reach * 1j
    _polygon(pen, [start + side, end + side, end - side, start - side])


def _polygon(pen: ImageDraw.ImageDraw, corners: list[complex]) -> None:
    if len(corners) > 2:
        pen.polygon([(corner.real, corner.imag) for corner in corners], 255)


def _bounds(box: Box, place: Placement) -> _Bounds:
    """The whole pixels that a box touches. A rounding error does not count as touching."""
    corners = *place.outer(box.left, box.top), *place.outer(box.right, box.bottom)
    left, top, right, bottom = (round(each, 3) for each in corners)
    return math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom)


@lru_cache(64)
def _ramp(stops: tuple[tuple[float, str], ...]) -> bytes:
    """A gradient's colour at each grey of `Image.radial_gradient`."""
    ramp = Image.new("RGBA", (256, 1), stops[0][1])
    for (near, inner), (far, outer) in pairwise(stops):
        for grey in range(round(near * _GRADIENT_REACH), 256):
            share = min(max((grey / _GRADIENT_REACH - near) / (far - near), 0), 1)
            parts = zip(*(bytes.fromhex(f"{it}ff"[1:9]) for it in (inner, outer)), strict=True)
            ramp.putpixel((grey, 0), tuple(round(a + (b - a) * share) for a, b in parts))
    return ramp.tobytes()


@lru_cache(16)
def _font(pixels: float) -> ImageFont.FreeTypeFont:
    """Matplotlib's, since Pillow's own has no minus sign and few accents."""
    from matplotlib import get_data_path

    return ImageFont.truetype(f"{get_data_path()}/fonts/ttf/DejaVuSans.ttf", pixels)
