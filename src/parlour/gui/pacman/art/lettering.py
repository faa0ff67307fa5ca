"""Lettering drawn in strokes: crisp at any size, and needing no fonts and no display."""

from functools import lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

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
    "9": "16364541301001021343", "!": "2023 2626", ".": "2626", ",": "2617", ":": "2222 2525",
    "-": "1333", "+": "0343 2125", "/": "0640", "'": "2021", "(": "30212536", ")": "10212516",
    "%": "0640 0101 4545", "<": "311335", ">": "113315", "?": "01103041422324 2626", " ": "",
    "_": "0646", "=": "0242 0444", "[": "30101636", "]": "10303616", ";": "2222 2517", "\\": "0046",
    "`": "1021", "*": "2125 0244 0442", "…": "0606 2626 4646", "·": "2323",
    "←": "4303 210325", "→": "0343 214325", "↑": "2620 022042", "↓": "2026 042644",
}  # fmt: skip


def round_pen(colour: QColor | str, width: float) -> QPen:
    pen = QPen(QColor(colour), width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return pen


def draw_text(
    painter: QPainter, text: str, at: QPointF, height: float, colour: str, align: float = CENTRED
) -> None:
    """Write capitals whose middle is at `at.y()`. What has no glyph shows as a question mark."""
    painter.save()
    painter.translate(at)
    painter.scale(height / _HEIGHT, height / _HEIGHT)
    painter.translate(-align * text_width(text, _HEIGHT), -_HEIGHT / 2)
    painter.strokePath(_strokes(text.upper()), round_pen(colour, 1))
    painter.restore()


def text_width(text: str, height: float) -> float:
    return ((len(text) - 1) * _ADVANCE + _WIDTH) * height / _HEIGHT


def can_draw(text: str) -> bool:
    return all(letter in _GLYPHS for letter in text.upper())


@lru_cache(256)
def _strokes(text: str) -> QPainterPath:
    path = QPainterPath()
    for place, letter in enumerate(text):
        for stroke in _GLYPHS.get(letter, _GLYPHS["?"]).split():
            pairs = zip(stroke[::2], stroke[1::2], strict=True)
            points = [QPointF(place * _ADVANCE + int(x), int(y)) for x, y in pairs]
            points[-1] += QPointF(0, 0.01)  # Qt drops a stroke of no length, such as a full stop.
            path.addPolygon(QPolygonF(points))
    return path
