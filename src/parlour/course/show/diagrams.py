"""Heat maps and trees as SVG, read from the text that a terminal shows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from xml.etree.ElementTree import Element, SubElement

from parlour.course.exercise import HEAT_LETTERS
from parlour.pacman.pictures.stills import PALETTE

TREE_WIDTH = 380

_COLD, _GOOD, _BAD = (27, 31, 45), (22, 128, 88), (176, 48, 66)
_INK, _BRANCH, _LATEST = "#eceef4", "#566079", "#ffd23f"
_ARROW_DEGREES = {"^": 0, ">": 90, "v": 180, "<": 270}
_LEVEL, _LABEL_ROOM = 58, 46
_NODE = re.compile(r"((?:\|  )*)(\S+)  (\d+(?:\.\d+)?)/(\d+)( \*)?")


def add_heat(svg: Element, lines: Sequence[str], cell: int) -> list[str]:
    """Gives the rows of the maze that is to be drawn over it."""
    rows = [[it[n : n + HEAT_LETTERS] for n in range(0, len(it), HEAT_LETTERS)] for it in lines]
    cells = {(x, y): text for y, row in enumerate(rows) for x, text in enumerate(row)}
    found = {place: re.search(r"-?\d+(\.\d+)?", text[1:]) for place, text in cells.items()}
    numbers = {place: float(match[0]) for place, match in found.items() if match}
    largest = max(map(abs, numbers.values()), default=0)
    for (x, y), number in numbers.items():
        tile = SubElement(svg, "g", transform=f"translate({cell * (x + 0.5)} {cell * (y + 0.5)})")
        side, corner = str(cell - 1), str(0.5 - cell / 2)
        shade = _mixed(_COLD, _GOOD if number > 0 else _BAD, sqrt(abs(number) / max(largest, 1)))
        SubElement(tile, "rect", x=corner, y=corner, width=side, height=side, rx="3", fill=shade)
        symbol, label = cells[x, y][0], cells[x, y][1:].strip()
        if symbol in _ARROW_DEGREES:
            turned = f"translate(0 -4.5) rotate({_ARROW_DEGREES[symbol]})"
            SubElement(tile, "path", d="M0-5 4 4 0 2-4 4z", fill=_LATEST, transform=turned)
        elif symbol == ".":
            SubElement(tile, "circle", cy="-4.5", r="4", fill=PALETTE.dot)
        if symbol not in "PG":
            _label(tile, label, 0, 3 if symbol == " " else 9.5, 8)
            rows[y][x] = " "
    return ["".join(text[0] for text in row) for row in rows]


@dataclass(eq=False)
class _Node:
    name: str
    wins: float
    visits: int
    is_latest: bool
    children: list["_Node"] = field(default_factory=list)

    @property
    def leaves(self) -> int:
        return sum(child.leaves for child in self.children) or 1


def add_tree(svg: Element, lines: Sequence[str]) -> int:
    """With the root at the top. Gives its height."""
    way, depth = [top := _Node("", 0, 0, False)], 0
    for match in filter(None, map(_NODE.fullmatch, lines)):
        del way[match[1].count("|") + 1 :]
        way[-1].children.append(
            node := _Node(match[2], float(match[3]), int(match[4]), bool(match[5]))
        )
        way.append(node)
        depth = max(depth, len(way) - 1)
    branches, nodes = SubElement(svg, "g"), SubElement(svg, "g")

    def place(node: _Node, left: float, width: float, y: float) -> None:
        x, radius = left + width / 2, min(2 + 1.5 * sqrt(node.visits), 12)
        shade = _mixed((255, 120, 120), (110, 225, 140), node.wins / max(node.visits, 1))
        SubElement(nodes, "circle", cx=f"{x:.1f}", cy=str(y), r=f"{radius:.1f}", fill=shade)
        if width >= _LABEL_ROOM:
            _label(nodes, node.name, x, y + radius + 11, 11)
            _label(nodes, f"{node.wins:g}/{node.visits}", x, y + radius + 22, 11)
        for child in node.children:
            share = width * child.leaves / node.leaves
            if node in top.children:  # The moves being chosen between all need room for a label.
                share = (share + width / len(node.children)) / 2
            line = f"M{x:.1f} {y}L{left + share / 2:.1f} {y + _LEVEL}"
            SubElement(branches, "path", d=line, stroke=_LATEST if child.is_latest else _BRANCH)
            place(child, left, share, y + _LEVEL)
            left += share

    for root in top.children:
        place(root, 0, TREE_WIDTH, 14)
    return _LEVEL * max(depth, 5) - 10  # so that the picture keeps its size while the tree is young


def _mixed(first: Sequence[int], second: Sequence[int], share: float) -> str:
    return "#" + "".join(
        f"{round(a + (b - a) * share):02x}" for a, b in zip(first, second, strict=True)
    )


def _label(svg: Element, text: str, x: float, y: float, size: int) -> None:
    look = {"font-family": "sans-serif", "font-size": str(size), "text-anchor": "middle"}
    SubElement(svg, "text", look, x=f"{x:.1f}", y=f"{y:.1f}", fill=_INK).text = text
