"""Painting a drawing as SVG, without `cells` or `clipped`.

A `Glow` is painted flat, in its middle colour. So a picture holds no ids, and any number of them
can share a page.
"""

import math
from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from parlour.support.pictures.drawing import Box, Glow, Line, Path, Picture, Step, wrapped

_LETTER_WIDTH = 0.5
"""A guess, as a share of the size, since the reader's font is unknown."""


def svg_of(picture: Picture, label: str = "", scale: float = 1) -> Element:
    """`label` is read aloud in its place. Without one, it is taken for decoration."""
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=_numbers(*picture.box))
    svg.set("width", _numbers(picture.box.width * scale))
    svg.set("height", _numbers(picture.box.height * scale))
    svg.attrib |= {"role": "img", "aria-label": label} if label else {"aria-hidden": "true"}
    add_shapes(svg, picture.steps)
    return svg


def add_shapes(parent: Element, steps: Iterable[Step]) -> None:
    painter = _Painter(parent)
    for name, *arguments in steps:
        getattr(painter, name)(*arguments)


def markup(element: Element) -> str:
    return tostring(element, "unicode")


class _Painter:
    """It has a method for each kind of step."""

    def __init__(self, parent: Element) -> None:
        self._groups = [parent]

    def fill(self, path: Path, colour: str | Glow) -> None:
        if isinstance(colour, Glow):
            _, colour = colour.colours[len(colour.colours) // 2]
        outline = _outline(path)
        rule = {"fill-rule": "evenodd"} if outline.count("M") > 1 else {}
        self._add("path", {"d": outline} | _ink("fill", colour) | rule)

    def stroke(self, path: Path, colour: str, width: float, cap: str = "round") -> None:
        pen = {"stroke-width": _numbers(width), "stroke-linecap": cap, "stroke-linejoin": "round"}
        self._add("path", {"d": _outline(path), "fill": "none"} | _ink("stroke", colour) | pen)

    def lines(self, lines: Sequence[Line], colour: str, width: float) -> None:
        path = [part for line in lines for part in (("move", *line[:2]), ("line", *line[2:]))]
        self.stroke(path, colour, width, "square")

    def boxes(self, boxes: Sequence[Box], colour: str) -> None:
        self._add("path", {"d": _outline([("box", *it, 0) for it in boxes])} | _ink("fill", colour))

    def sentence(self, text: str, box: Box, size: float, colour: str) -> None:
        font = {"font-family": "sans-serif", "font-size": _numbers(size), "text-anchor": "middle"}
        for line, (x, y) in wrapped(text, box, size, lambda it: len(it) * size * _LETTER_WIDTH):
            place = {"x": _numbers(x), "y": _numbers(y), "dy": ".35em"}
            self._add("text", place | font | _ink("fill", colour)).text = line

    def stamp(self, picture: Picture, x: float, y: float) -> None:
        self.placed(x, y, 1, 1)
        add_shapes(self._groups.pop(), picture.steps)

    def placed(self, x: float, y: float, scale: float, opacity: float) -> None:
        transform = f"translate({_numbers(x, y)})" + f" scale({scale:g})" * (scale != 1)
        fading = {"opacity": _numbers(opacity)} if opacity < 1 else {}
        self._groups.append(self._add("g", {"transform": transform} | fading))

    def restore(self) -> None:
        self._groups.pop()

    def _add(self, tag: str, attributes: dict[str, str]) -> Element:
        return SubElement(self._groups[-1], tag, attributes)


def _ink(use: str, colour: str) -> dict[str, str]:
    """Many drawing programs cannot read an opacity as part of a colour."""
    opacity = {f"{use}-opacity": _numbers(int(colour[7:], 16) / 255)} if colour[7:] else {}
    return {use: colour[:7]} | opacity


def _outline(path: Path) -> str:
    return "".join(map(_segment, path))


def _segment(segment: Step) -> str:
    match segment:
        case "move" | "line" | "curve" as kind, *numbers:
            return {"move": "M", "line": "L", "curve": "Q"}[kind] + _numbers(*numbers)
        case "arc", x, y, radius, start, sweep:
            angles = (math.radians(start + sweep * share) for share in (0, 0.5, 1))
            first, *rest = (
                _numbers(x + radius * math.cos(it), y - radius * math.sin(it)) for it in angles
            )
            bend = f"A{_numbers(radius, radius)} 0 0 {int(sweep < 0)} "
            return f"L{first}" + "".join(bend + end for end in rest)
        case "oval", x, y, across, down:
            half = f"a{_numbers(across, down)} 0 1 0"
            there, back = _numbers(2 * across, 0), _numbers(-2 * across, 0)
            return f"M{_numbers(x - across, y)}{half} {there}{half} {back}z"
        case "box", left, top, width, height, 0:
            return f"M{_numbers(left, top)}h{_numbers(width)}v{_numbers(height)}H{_numbers(left)}z"
        case "box", left, top, width, height, radius:
            r = min(radius, width / 2, height / 2)
            across, down, bend = width - 2 * r, height - 2 * r, f"a{_numbers(r, r)} 0 0 1 "
            sides = ("h", across, r, r), ("v", down, -r, r), ("h", -across, -r, -r)
            turns = (
                f"{way}{_numbers(length)}{bend}{_numbers(x, y)}"
                for way, length, x, y in (*sides, ("v", -down, r, -r))
            )
            return f"M{_numbers(left + r, top)}{''.join(turns)}z"
        case ("close",):
            return "z"
    raise ValueError(f"{segment} is no part of a path.")


def _numbers(*numbers: float) -> str:
    return " ".join(f"{round(number, 2):g}" for number in numbers)
