"""Undoing what editors, chat programs and keyboards do to typed text."""

import re

from parlour.othello.board import NotationError
from parlour.support.translation import _

MAX_LINES = 500_000
MAX_CHARACTERS = 100_000
"""Of one transcript, or one line of a list."""
SQUARE = re.compile(r"[a-h][1-8]", re.IGNORECASE)
PASS_WORD = "pass|pa|ps|pp|パス|\uff8a\uff9f\uff7d"
"""A pattern. The last is in half-width letters."""
SCORE = re.compile(rf"\b([a-z]\d|{PASS_WORD})\s*:\s*([+-]?\d[^\s;,]*)", re.IGNORECASE)
"""After a board in OBF: `G8:+18`."""
ADDRESS = re.compile(r"(?:https?://|www\.)\S*")

_SIGN_OR_ADDRESS = re.compile(rf"{ADDRESS.pattern}|(?P<sign>[%#]|(?<!\S)//)")
_PLAY = re.compile(r"[a-h][1-8](?:[\W\d]{0,8}[a-h][1-8]|\W{0,8}$)|[-._xo*bw01]{24}", re.IGNORECASE)
_LONGEST_LABEL = 200
_FULL_WIDTH_FORMS = {chr(code + 0xFEE0): chr(code) for code in range(ord("!"), ord("~") + 1)}
_ODD_SPACES = "\xa0\u2002\u2003\u2007\u2009\u200a\u202f\u3000"
_PLAIN_FORMS = str.maketrans(
    {
        **_FULL_WIDTH_FORMS,
        **dict.fromkeys(_ODD_SPACES, " "),
        "\N{HORIZONTAL ELLIPSIS}": "...",
        "\N{EN DASH}": "-",
        "\N{MINUS SIGN}": "-",
        "\N{IDEOGRAPHIC COMMA}": ",",
        "\N{VARIATION SELECTOR-16}": None,  # follows a disc drawn as an emoji
        "\N{LEFT DOUBLE QUOTATION MARK}": '"',
        "\N{RIGHT DOUBLE QUOTATION MARK}": '"',
        "\N{ZERO WIDTH SPACE}": None,
        "\N{ZERO WIDTH NO-BREAK SPACE}": None,
        "\N{SUBSTITUTE}": None,  # ends files written under DOS
    }
)


def too_long() -> str:
    return _("A game may have at most {most:,} characters.").format(most=MAX_CHARACTERS)


def check_typed_length(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise NotationError(too_long())


def squares_in(text: str) -> list[str]:
    return SQUARE.findall(text.lower())


def indented_lines(text: str) -> list[str]:
    """Every line, in plain characters. Raises `NotationError` past `MAX_LINES`."""
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise NotationError(
            _("A list of games or positions may have at most {most:,} lines.").format(
                most=MAX_LINES
            )
        )
    return re.split(r"\r\n?|\n", text.translate(_PLAIN_FORMS))


def plain_lines(text: str) -> list[str]:
    return [line.strip() for line in indented_lines(text)]


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """The `plain_lines` that say something, numbered from 1 and without comments."""
    lines = (split_comment(line)[0] for line in plain_lines(text))
    return [(number, line) for number, line in enumerate(lines, 1) if line]


def split_comment(line: str) -> tuple[str, str]:
    """The line, and its comment after `#`, `%` or `//`.

    The sign is ordinary text in a web address, and in a label before the moves: `Game #1: f5`.
    """
    for found in _SIGN_OR_ADDRESS.finditer(line):
        if found["sign"] and not _is_in_label(line, found.start()):
            return line[: found.start()].strip(), line[found.start() :].lstrip("#%/ ")
    return line, ""


def _is_in_label(line: str, place: int) -> bool:
    return (
        0 < place < _LONGEST_LABEL
        and not _PLAY.search(line[:place])
        and not re.match(r" . \D", line[place - 1 : place + 3])
        and bool(SQUARE.search(line, place, 2 * _LONGEST_LABEL))
    )


def is_underline(line: str) -> bool:
    """Whether the line is a rule under a title, and not an empty row or board."""
    return len(set(line)) == 1 and line[0] in "-=_*" and len(line) not in (8, 64, 65)
