"""Lettering drawn in strokes: crisp at any size, and needing no fonts and no display."""

from functools import lru_cache

from parlour.support.pictures.drawing import Box, Drawing, Path, Picture, polyline

LEFT_ALIGNED, CENTRED, RIGHT_ALIGNED = 0.0, 0.5, 1.0

_WIDTH, _HEIGHT, _ADVANCE = 4, 6, 6
# A stroke is a run of points, each two digits: x from 0 to 4, then y from 0 (top) to 6.
_GLYPHS = {
    "A": "060110304146 0343", "B": "06003041423303 3344453606", "C": "4130100105163645",
    "D": "00304145360600", "E": "40000646 0333", "F": "400006 0333", "G": "41301001051636454323",
    "H": "0006 4046 0343", "I": "1030 2026 1636", "J": "4045361605", "K": "0006 401346 0313",
    "L": "000646", "M": "0600234046", "N": "06004640", "O": "103041453616050110",
    "P": "06003041423303", "Q": "103041453616050110 2446", "R": "06003041423303 2346",
    "S": "413010010213334445361605", "T": "0040 2026", "U": "000516364540", "V": "002640",
    "W": "0006234640", "X": "0046 4006", "Y": "002340 2326", "Z": "00400646",
    "0": "103041453616050110", "1": "112026 1636", "2": "01103041420646",
    "3": "01103041423323 334445361605", "4": "36300444", "5": "400002324345361605",
    "6": "30100105163645443303", "7": "004016", "8": "13020110304142331304051636454433",
    "9": "16364541301001021343", "!": "2023 26", ".": "26", ",": "2617", ":": "22 25",
    "-": "1333", "+": "0343 2125", "/": "0640", "?": "01103041422324 26", " ": "", "·": "23",
}  # fmt: skip


def draw_text(
    drawing: Drawing,
    text: str,
    x: float,
    y: float,
    height: float,
    colour: str,
    align: float = CENTRED,
) -> None:
    """Write capitals whose middle is at `y`. What has no glyph shows as a question mark."""
    if text:
        drawing.stamp(_lettered(text, height, colour, align), x, y)


def can_stroke(text: str) -> bool:
    return set(text.upper()) <= _GLYPHS.keys()


def stroke_text(
    drawing: Drawing,
    text: str,
    x: float,
    y: float,
    height: float,
    colour: str,
    align: float = CENTRED,
) -> None:
    """As `draw_text`, for part of a picture: slower, but not moved to a whole pixel."""
    left = x - align * text_width(text, height)
    with drawing.placed(left, y - height / 2, height / _HEIGHT):
        drawing.stroke(_strokes(text.upper()), colour, 1)


def text_width(text: str, height: float) -> float:
    return ((len(text) - 1) * _ADVANCE + _WIDTH) * height / _HEIGHT


@lru_cache(64)
def _lettered(text: str, height: float, colour: str, align: float) -> Picture:
    width = text_width(text, height)
    box = Box.around((0.5 - align) * width, 0, width + height / 2, 1.6 * height)
    return Picture(box, stroke_text, text, 0, 0, height, colour, align)


@lru_cache(256)
def _strokes(text: str) -> Path:
    strokes = (
        [(place * _ADVANCE + int(x), int(y)) for x, y in zip(run[::2], run[1::2], strict=True)]
        for place, letter in enumerate(text)
        for run in _GLYPHS.get(letter, _GLYPHS["?"]).split()
    )
    return [segment for points in strokes for segment in polyline(points)]
