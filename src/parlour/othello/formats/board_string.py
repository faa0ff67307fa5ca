"""Board strings, `---...--- X`, and files that hold one on each line (OBF, Zebra scripts).

`str(board)` writes one.
"""

import re
from dataclasses import dataclass, field

from parlour.errors import ParlourError
from parlour.othello.board import Board, Colour, Move, NotationError, parse_move
from parlour.othello.formats.diagram import Diagram, bitboard, disc_symbols, find_diagrams
from parlour.othello.formats.readers import Notify, unheard
from parlour.othello.formats.typed_text import (
    MAX_CHARACTERS,
    is_underline,
    numbered_lines,
    plain_lines,
)

_EMPTY = "-._"
_SYMBOLS = frozenset(_EMPTY + "x*bow01")
_ROUND_DISCS = str.maketrans("●○・", "xo-")
_LAYOUT = re.compile(r"""[\s/|,"']""")
_SIDE_IN_WORDS = re.compile(r"(?:(b)lack|(w)hite)(?:to(?:move|play))?$")
_SCORE = re.compile(r"\b([a-z]\d|pass|pa|ps)\s*:\s*([^\s;,]*)", re.IGNORECASE)
_MARGIN = re.compile(r"[+-]?\d{1,2}")


@dataclass(frozen=True, slots=True)
class Problem:
    """A position from a file, with any final margins stated there, for the side to move."""

    board: Board
    line_number: int
    scores: dict[Move, int] = field(default_factory=dict)


def parse_board(text: str) -> Board:
    """Read 64 cells from a1 to h8 and the side to move. Raises `NotationError`.

    The rows may be set apart, or drawn as a diagram. Comments, and whatever follows a semicolon,
    are ignored.
    """
    if len(diagrams := list(find_diagrams(plain_lines(text)))) == 1:
        return diagrams[0].read(unheard).board
    symbols = _symbols(text)
    for index, symbol in enumerate(symbols):
        if symbol not in _SYMBOLS:
            raise NotationError(
                f"The board has {symbol!r} as symbol {index + 1}, where X, O or - belongs."
            )
    if len(symbols) != 65 or symbols[-1] in _EMPTY:
        raise NotationError(_shape_complaint(symbols))
    black, white = disc_symbols(symbols)
    return Board.from_discs(
        bitboard(symbols[:64], black),
        bitboard(symbols[:64], white),
        Colour.BLACK if symbols[64] in black else Colour.WHITE,
    )


def resembles_board(text: str) -> bool:
    """Whether `text` is meant as a board string, well formed or not."""
    symbols = _symbols(text)
    cells = sum(symbol in _SYMBOLS for symbol in symbols)
    return cells >= 3 and cells > 0.75 * len(symbols)


def read_problems(text: str, notify: Notify = unheard) -> list[Problem]:
    """Read a position from each line or diagram, skipping blank lines, comments and a title.

    Raises `NotationError`, naming the line of a bad position, or if there is no position.
    """
    lines = numbered_lines(text)
    for number, line in lines:
        if len(line) > MAX_CHARACTERS:
            raise NotationError(f"Line {number} has more than {MAX_CHARACTERS:,} characters.")
    if diagrams := list(find_diagrams(plain_lines(text))):
        drawn = {index + 1 for diagram in diagrams for index in diagram.lines}
        problems = [_drawn_problem(diagram, notify) for diagram in diagrams]
        problems += (
            _problem(number, line)
            for number, line in lines
            if number not in drawn and _is_whole_board(line)
        )
        return sorted(problems, key=lambda problem: problem.line_number)
    first = 0
    while first < len(lines) and _is_title(lines[first][1]):
        first += 2 if first + 1 < len(lines) and is_underline(lines[first + 1][1]) else 1
    del lines[:first]
    if not lines:
        raise NotationError("No position was found: a line needs 64 cells and the side to move.")
    if len(_symbols(lines[0][1])) == 8:  # a single board, drawn row by row
        lines = [(lines[0][0], " ".join(line for _, line in lines))]
    return [_problem(number, line) for number, line in lines]


def _drawn_problem(diagram: Diagram, notify: Notify) -> Problem:
    number = diagram.lines.start + 1
    try:
        return Problem(diagram.read(notify).board, number, _scores(diagram.sequel))
    except ParlourError as error:
        raise NotationError(f"Line {number}: {error}") from None


def _is_whole_board(line: str) -> bool:
    return len(_symbols(line)) > 32 and resembles_board(line) and not is_underline(line)


def _is_title(line: str) -> bool:
    # A damaged board must not pass for a title, and no title has so many cells in it.
    return not resembles_board(line) and sum(s in _EMPTY + "xo*" for s in _symbols(line)) < 24


def _problem(line_number: int, line: str) -> Problem:
    try:
        return Problem(parse_board(line), line_number, _scores(line.partition(";")[2]))
    except NotationError as error:
        raise NotationError(f"Line {line_number}: {error}") from None


def _scores(text: str) -> dict[Move, int]:
    if any(len(_symbols(entry)) >= 64 and resembles_board(entry) for entry in text.split(";")):
        raise NotationError("Each position needs its own line.")
    scores = {}
    for name, margin in _SCORE.findall(text):
        if not _MARGIN.fullmatch(margin) or abs(int(margin)) > 64:
            raise NotationError(f"The score of {name} must be a whole number from -64 to +64.")
        scores[parse_move(name)] = int(margin)
    return scores


def _symbols(text: str) -> str:
    position = "".join(line for _, line in numbered_lines(text)).partition(";")[0]
    return _SIDE_IN_WORDS.sub(r"\1\2", _LAYOUT.sub("", position).lower().translate(_ROUND_DISCS))


def _shape_complaint(symbols: str) -> str:
    if len(symbols) == 64:
        return "The board lacks a cell or the side to move: it needs 64 cells, then X or O."
    if len(symbols) == 65:
        return "The board must end with the side to move, X or O."
    return f"A board is 64 cells and the side to move, but this one has {len(symbols)} symbols."
