"""The bonus fruit, drawn around the origin from a few thick, round strokes."""

from parlour.support.pictures.drawing import Drawing, Picture, polyline, sprite

_RED, _GREEN, _BROWN, _GOLD = "#f5273c", "#3fd45a", "#c98d4b", "#ffd21f"
_WHITE, _PEACH, _PURPLE, _BLUE, _STEEL = "#fff4e8", "#ffa04d", "#a463f2", "#3d6bff", "#9adcf5"

_Stroke = tuple[str, float, list[tuple[float, float]]]
"""Colour, width and points. One point makes a disc."""


def _discs(colour: str, width: float, *centres: tuple[float, float]) -> list[_Stroke]:
    return [(colour, width, [centre]) for centre in centres]


_LEAF: _Stroke = (_GREEN, 1.6, [(0.8, -3.8), (2.8, -4.4)])
_STALK: _Stroke = (_BROWN, 0.8, [(0, -2.5), (0.3, -4.8)])
_FRUIT: dict[str, list[_Stroke]] = {
    "cherry": [
        (_BROWN, 0.7, [(-2.4, 1), (0, -2.6), (3.4, -4.4), (2, -1.5), (2.2, 2)]),
        *_discs(_RED, 4.8, (-2.6, 1.6), (2.3, 2.7)),
        *_discs(_WHITE, 0.9, (-3.5, 0.8), (1.4, 1.9)),
    ],
    "strawberry": [
        (_RED, 4.6, [(-1.9, -0.8), (1.9, -0.8), (0, 2.7), (-1.9, -0.8)]),
        (_GREEN, 1.4, [(-2.6, -3.2), (0, -2.4), (0, -4.6), (0, -2.4), (2.6, -3.2)]),
        *_discs(_WHITE, 0.7, (-2.2, -0.5), (0, 0), (2.2, -0.5), (-1.1, 1.8), (1.1, 1.8), (0, 3.5)),
    ],
    "peach": [*_discs(_PEACH, 8.4, (0, 0.8)), _STALK, _LEAF],
    "apple": [(_RED, 7, [(-1, 0.8), (1, 0.8)]), _STALK, _LEAF, *_discs(_WHITE, 1, (-2.4, -0.4))],
    "grapes": [
        _STALK,
        _LEAF,
        *_discs(_PURPLE, 2.9, (-2.9, -1.4), (0, -1.4), (2.9, -1.4), (-1.5, 1.1), (1.5, 1.1)),
        *_discs(_PURPLE, 2.9, (0, 3.6)),
    ],
    "galaxian": [
        (_BLUE, 1.5, [(-4.2, -3), (-4.2, 0), (0, 2.6), (4.2, 0), (4.2, -3)]),
        (_GOLD, 1.6, [(-2.2, -1), (0, 0.6), (0, 4.4), (0, 0.6), (2.2, -1)]),
        (_RED, 1.8, [(-1.4, -2), (0, -3.6), (1.4, -2)]),
    ],
    "bell": [
        *_discs(_STEEL, 2.4, (0, 3.8)),
        (_GOLD, 5.6, [(0, -1.8), (0, 0.6)]),
        (_GOLD, 2.2, [(-3.3, 2.3), (3.3, 2.3)]),
    ],
    "key": [
        (_WHITE, 1.2, [(2, 1.6), (0, 1.6), (0, -1), (0, 4.2), (2, 4.2)]),
        (_STEEL, 1.5, [(-2.2, -4), (2.2, -4), (2.2, -1.4), (-2.2, -1.4), (-2.2, -4)]),
    ],
}


def fruit(name: str) -> Picture:
    return sprite(6, _draw_fruit, name)


def _draw_fruit(drawing: Drawing, name: str) -> None:
    for colour, width, points in _FRUIT[name]:
        drawing.stroke(polyline(points), colour, width)
