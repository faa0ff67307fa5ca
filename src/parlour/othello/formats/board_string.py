"""Board strings, `---...--- X`, and finding one on a line of text. `str(board)` writes one."""

import re
from collections import Counter
from collections.abc import Sequence

from parlour.othello.board import Board, Colour, NotationError
from parlour.othello.formats.typed_text import is_underline, numbered_lines
from parlour.support.translation import _

BLACK, WHITE, EMPTY = "x*b", "ow1", "-._"

_SYMBOLS = frozenset(f"{BLACK}{WHITE}{EMPTY}0")
_ROUND_DISCS = str.maketrans("●○・", "xo-")
_LAYOUT = re.compile(r"""[\s/|,"'\[\]]""")
_SIDE_IN_WORDS = re.compile(r"(?:(b)lack|(w)hite)(?:to(?:move|play))?$")

_CELL, _GAP = "[-._x*bow01●○・]", r"""[ \t/|,"']{1,4}"""
_BOARD = re.compile(
    rf"(?:(?:bo)?\[8 +)?(?<![-\w*.●○・])(?P<cells>{_CELL}{{64}}"  # GGS puts the size first
    rf"|(?:{_CELL}{{8}}{_GAP}){{7}}{_CELL}{{8}}|(?<!{_CELL}[ ,])(?:{_CELL}{_GAP}){{63}}{_CELL})"
    r"""[ \t/|,;"'(\]]*+(?:(?:side|turn|player|to move)["':= ]+)?"""
    r"(?P<side>(?:black|white|[x*bow01●○](?=[a-h][1-8]|[^-\w*]|$))(?: to (?:move|play))?)[)\]]?",
    re.IGNORECASE,
)
_FEN = re.compile(r"(?P<cells>(?:[1-8pP]{1,8}/){7}[1-8pP]+) +(?P<side>[bw])\b(?: -[- \d]*)?")
# A board that is damaged, or in symbols that we do not know: a long run of few kinds of sign.
_LONG_RUN = re.compile(
    r"(?<!\S)(?:(?:[1-8pxobw]{1,8}/){7}|\S{40,}|(?:[^\s/]{7,9}[ /]){5,}\S+|(?:\S[ ,]){40,})",
    re.IGNORECASE,
)
_BITBOARDS = re.compile(r"0x[\da-f]{8,16}\b.{1,20}0x[\da-f]{8,16}\b", re.IGNORECASE | re.DOTALL)
_WORD_OR_RULE = re.compile(r"(?i)(?![xobw]+\b)[a-z]{2,}|([^\w\s])\1{11,}")


def parse_board(text: str) -> Board:
    """Read 64 cells from a1 to h8 and the side to move. Raises `NotationError`.

    The rows may be set apart. Comments, and whatever follows a semicolon, are ignored.
    Edax's FEN is read too: it lists row 8 first, with `p` for Black and `P` for White.
    """
    if (fen := _FEN.fullmatch(text.strip())) and "p" in text.lower():
        rows = re.sub("[1-8]", lambda run: "-" * int(run[0]), fen["cells"]).split("/")
        if set(map(len, rows)) != {8}:
            raise NotationError(_("A FEN needs eight rows of eight squares, then b or w."))
        text = "".join(reversed(rows)).translate(str.maketrans("pP", "XO")) + fen["side"]
    symbols = _symbols(text)
    for index, symbol in enumerate(symbols):
        if symbol not in _SYMBOLS:
            raise NotationError(
                _("The board has {symbol!r} as symbol {number}, where X, O or - belongs.").format(
                    symbol=symbol, number=index + 1
                )
            )
    if len(symbols) != 65 or symbols[-1] in EMPTY:
        raise NotationError(_shape_complaint(symbols))
    black, white = disc_symbols(symbols)
    turn = Colour.BLACK if symbols[64] in black else Colour.WHITE
    return Board.from_discs(bitboard(symbols[:64], black), bitboard(symbols[:64], white), turn)


def find_board(line: str) -> tuple[str, str, str] | None:
    """The text before a board string, the board, and the text after it. None if there is none.

    What only looks like a board is given too, so that it is refused and never passed over.
    """
    found = _BOARD.search(line) or _FEN.search(line)
    if found and not resembles_board(line[: found.start()], 8):
        return line[: found.start()], f"{found['cells']} {found['side']}", line[found.end() :]
    head, _, rest = line.partition(";")
    if resembles_board(head, 8) and not re.search(r"[2-9]|[a-h]1|^[-| ]*[+:][-+:| ]*$", head):
        return "", head, rest
    run = next((run for run in _LONG_RUN.findall(line) if _has_few_kinds(run)), None)
    return ("", run, "") if run else None


def resembles_board(text: str, least_cells: int = 3) -> bool:
    """Whether all of `text` is meant as a board string, well formed or not."""
    symbols = _symbols(text)
    cells = sum(symbol in _SYMBOLS for symbol in symbols)
    return cells >= least_cells and cells > 0.75 * len(symbols) and not is_underline(text)


def hides_board(text: str) -> bool:
    """Whether text that was not read as a board has one, in whatever signs and layout."""
    runs = (re.sub("[ \n]", "", run) for run in _WORD_OR_RULE.sub("\0", text).split("\0"))
    stretches = (run[at : at + 56] for run in runs for at in range(0, len(run) - 55, 8))
    return bool(_BITBOARDS.search(text)) or any(map(_is_like_cells, stretches))


def _is_like_cells(signs: str) -> bool:
    """Few kinds of sign, of which two, each seen twice or more, may be discs."""
    counts = Counter(signs)
    discs = [
        it for it in counts if counts[it] > 1 and not re.match(r"[-+=:_.~,;|\t\u2500-\u257f]", it)
    ]
    return 3 <= len(counts) <= 7 and len(discs) >= 2


def disc_symbols(symbols: str) -> tuple[str, str]:
    """Black's symbols and White's: 0 is White in Zebra's X and 0, Black in Egaroucid's 0 and 1."""
    used = set(symbols)
    if "0" not in used:
        return BLACK, WHITE
    if "1" in used and not used & set(BLACK):
        return "0", WHITE
    if "1" not in used and used & set(BLACK):
        return BLACK, WHITE + "0"
    raise NotationError(_("The 0 in this board could be either colour: write X and O instead."))


def bitboard(cells: Sequence[str], wanted: str) -> int:
    return sum(1 << square for square, cell in enumerate(cells) if cell in wanted)


def _has_few_kinds(run: str) -> bool:
    signs = _LAYOUT.sub("", run)
    stretches = (set(signs[start : start + 40]) for start in range(0, len(signs) - 39, 8))
    return run.endswith("/") or any(3 <= len(it) <= 4 and it - set("-=+:_.~") for it in stretches)


def _symbols(text: str) -> str:
    position = "".join(line for _, line in numbered_lines(text)).partition(";")[0]
    return _SIDE_IN_WORDS.sub(r"\1\2", _LAYOUT.sub("", position).lower().translate(_ROUND_DISCS))


def _shape_complaint(symbols: str) -> str:
    if len(symbols) == 64:
        return _("The board lacks a cell or the side to move: it needs 64 cells, then X or O.")
    if len(symbols) == 65:
        return _("The board must end with the side to move, X or O.")
    return _("A board is 64 cells and the side to move, but this one has {count} symbols.").format(
        count=len(symbols)
    )
