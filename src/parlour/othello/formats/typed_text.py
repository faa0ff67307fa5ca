"""Undoing what editors, chat programs and keyboards do to typed text."""

import re

from parlour.othello.board import NotationError

MAX_LINES = 500_000
MAX_CHARACTERS = 100_000
"""Of one transcript, or one line of a list."""

_COMMENT = re.compile(r"[%#].*")
_FULL_WIDTH_FORMS = {chr(code + 0xFEE0): chr(code) for code in range(ord("!"), ord("~") + 1)}
_ODD_SPACES = "\xa0\u2002\u2003\u2007\u2009\u200a\u202f\u3000"
_PLAIN_FORMS = str.maketrans(
    {
        **_FULL_WIDTH_FORMS,
        **dict.fromkeys(_ODD_SPACES, " "),
        "\N{HORIZONTAL ELLIPSIS}": "...",
        "\N{EN DASH}": "-",
        "\N{MINUS SIGN}": "-",
        "\N{LEFT DOUBLE QUOTATION MARK}": '"',
        "\N{RIGHT DOUBLE QUOTATION MARK}": '"',
        "\N{ZERO WIDTH SPACE}": None,
        "\N{ZERO WIDTH NO-BREAK SPACE}": None,
        "\N{SUBSTITUTE}": None,  # ends files written under DOS
    }
)


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """The lines that say something, numbered from 1, in plain characters and without comments.

    Raises `NotationError` past `MAX_LINES`.
    """
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise NotationError(f"A list of games or positions may have at most {MAX_LINES:,} lines.")
    plain = text.translate(_PLAIN_FORMS)
    lines = (_COMMENT.sub("", line).strip() for line in re.split(r"\r\n?|\n", plain))
    return [(number, line) for number, line in enumerate(lines, 1) if line]


def is_underline(line: str) -> bool:
    """Whether the line is a rule under a title, and not an empty row or board."""
    return len(set(line)) == 1 and line[0] in "-=_*" and len(line) not in (8, 64, 65)
