"""Undoing what editors, chat programs and keyboards do to typed text."""

import re
import unicodedata

_COMMENT = re.compile(r"[%#].*")
_PLAIN_FORMS = str.maketrans(
    {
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
    """The lines that say something, numbered from 1, in plain characters and without comments."""
    plain = unicodedata.normalize("NFKC", text).translate(_PLAIN_FORMS)
    lines = (_COMMENT.sub("", line).strip() for line in re.split(r"\r\n?|\n", plain))
    return [(number, line) for number, line in enumerate(lines, 1) if line]


def is_underline(line: str) -> bool:
    """Whether the line is a rule under a title, and not an empty row or board."""
    return len(set(line)) == 1 and line[0] in "-=_*" and len(line) not in (8, 64, 65)
