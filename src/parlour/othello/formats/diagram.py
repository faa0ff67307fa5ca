"""Boards drawn row by row: a position in discs, or a whole game as a score sheet of numbers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from parlour.othello.board import PASS, Board, Colour, NotationError
from parlour.othello.formats.board_string import BLACK, EMPTY, WHITE, bitboard, disc_symbols
from parlour.othello.formats.readers import Notify, replay
from parlour.othello.formats.typed_text import indented_lines, split_comment
from parlour.othello.game import Game
from parlour.support.translation import _

_LONGEST_ROW = 200
_CAPTION_LINES = 3
_PLAIN_CELLS = str.maketrans(
    dict.fromkeys("●⚫黒", "x")
    | dict.fromkeys("○◯\u3007⚪白", "o")
    | dict.fromkeys("・·□🟩", "-")
    | dict.fromkeys("│┃║", "|")
)
_CELL = r"[-._+x*bow0]"
_CENTRE = (27, 28, 35, 36)

_LETTERS = re.compile(r"\W*(?:a\W*b\W*c\W*d\W*e\W*f\W*g\W*h|(h\W*g\W*f\W*e\W*d\W*c\W*b\W*a))(.*)")
_SPACED_LETTERS = re.compile(r"( *)a( +)b\2c\2d\2e\2f\2g\2h *")
_BESIDE_BLANKS = r" ++(?![-.xo*] )(?:(?:black|white)  )?(.*)"  # Zebra heads each side's count
_RULE = re.compile(r"[-+=_|\u2500-\u257f]{9,60}")
_DECORATION = re.compile(r"[(\[]([xo*bw])[)\]]|(?<=\s)([xo])[+-]\d+(?!\S)")  # `(X)`, `X+15`
_BLANK_CELL = re.compile(r"(?<=\|) +(?=\|)")
_DISC_ROW = re.compile(
    rf"(?:(?P<label>[1-8])[ \t:)]*)?[ \t|]*(?P<cells>(?:{_CELL}[ \t|,]*){{7}}{_CELL})"
    r"(?:[ \t|]*(?P=label)\b|[ \t]*\|)?(?P<beside>[\s;].*)?"
)
_BARE_ROW = re.compile(rf"(?:(?:{_CELL}|1)[ |]*){{8}}")
_ALL_CELLS = re.compile(rf"(?:{_CELL}|1){{64}}")  # Zebra puts the side to move on the next line
_SHEET_CELL = re.compile(r"\d\d?|[^\s\d|,]{1,2}")
_DAMAGED_ROW = re.compile(rf"([1-8])[ \t|:)]*(?:{_CELL}[ \t|]*){{5,12}}\1?$")
_NAME = r"(?<![\w-])(black|white|[xo*bw])(?![\w-])"
_SIDE = re.compile(
    rf"{_NAME}\)?(?:'s (?:turn|move)| (?:is )?to (?:move|play))"
    rf"|(?:to (?:move|play)|turn|next)\s*[:=]?\s*{_NAME}"
    r"|([xo])の?手?番"
    r"|^\W?(black|white|[xo*bw01])\)?\s*(?:;|\]?$|\d+ discs)"
)
_BEFORE_MOVES = re.compile(r"(to move|to play|^[xo*])[:,. ]+(?=(?:1\. ?)?[a-h][1-8])")
_SWAPPED_LEGEND = re.compile(r"white \(x\)|black \(o\)|\bx (?:is|=) white|\bo (?:is|=) black")
_ROW_START = re.compile(r"^(?:(?:[XOBW]++|[xobw]++)(?![A-Za-z])|[\W_\d])*")
_REMARK = re.compile(r"(?i)\b(?!black|white|move|play|turn|next|game|over|discs|abc|hgf)[a-z]{3,}")
_CAPTION = re.compile(r"(?:=\d* )?game over|black \(x\) \d+, white \(o\) \d+")


@dataclass(frozen=True, slots=True)
class _Row:
    label: str
    cells: list[str]
    beside: str = ""


@dataclass(frozen=True, slots=True)
class Diagram:
    """A drawn board, well formed or not."""

    lines: range
    """The indexes of its lines, with the column letters and the side to move."""
    rows: list[_Row]
    captions: list[str]
    """The text around and beside the rows, in lower case."""

    def remarks(self, lines: list[str]) -> list[str]:
        """What its part of `lines` says besides the position, such as `White to play and win`."""
        own = lines[self.lines.start : self.lines.stop]
        said = (_ROW_START.sub("", line) for line in own if len(line) < _LONGEST_ROW)
        return [text for text in said if _REMARK.search(text)]

    @property
    def sequel(self) -> str:
        """What follows a semicolon, as after a board string: moves, or scores."""
        return " ".join(self.captions).partition(";")[2]

    def read(self, notify: Notify) -> Game:
        """The position, or a score sheet's game. Raises `NotationError` or `IllegalMoveError`."""
        cells = self._cells()
        if any(cell.isdecimal() and int(cell) > 1 for cell in cells):
            return _sheet_game(cells, notify)
        if any(map(_SWAPPED_LEGEND.search, self.captions)):
            raise NotationError(_("In a diagram, X must be Black and O must be White."))
        if odd := set(cells) - set(f"{BLACK}{WHITE}{EMPTY}+0"):
            raise NotationError(
                _("The diagram has {text!r} where X, O or - belongs.").format(text=min(odd))
            )
        blacks, whites = disc_symbols("".join(cells))
        # Beside X, a star marks a legal move, as on Parlour's own terminal board.
        marks = [square for square, cell in enumerate(cells) if cell == "*" and "x" in cells]
        black = bitboard(cells, blacks.replace("*", "") if marks else blacks)
        white = bitboard(cells, whites)
        boards = [Board.from_discs(black, white, side) for side in self._sides(blacks)]
        if marks:
            boards = [board for board in boards if board.legal_moves() == marks]
        if not boards:
            raise NotationError(
                _("The * could be discs or legal moves: write all of Black's as X.")
            )
        return Game.of(start=boards[0] if len(boards) == 1 else self._guess(boards, notify))

    def _cells(self) -> list[str]:
        """From a1 to h8, whichever way the coordinates run."""
        labels = "".join(row.label for row in self.rows)
        if len(self.rows) != 8 or labels not in ("", "12345678", "87654321"):
            raise NotationError(_("A diagram needs 8 rows, numbered from 1 to 8 if at all."))
        for number, row in enumerate(self.rows, 1):
            if len(row.cells) != 8:
                raise NotationError(
                    _("Row {number} of the diagram needs 8 cells.").format(
                        number=row.label or number
                    )
                )
        turned = any(found[1] for found in map(_LETTERS.match, self.captions) if found)
        rows = sorted(self.rows, key=lambda row: row.label)
        return [cell for row in rows for cell in (row.cells[::-1] if turned else row.cells)]

    def _sides(self, blacks: str) -> list[Colour]:
        """The stated side to move, or both."""
        stated = {
            Colour.BLACK if "".join(name)[0] in BLACK + blacks else Colour.WHITE
            for caption in self.captions
            for name in _SIDE.findall(caption)
        }
        if len(stated) > 1:
            raise NotationError(
                _("The text by the diagram gives the move to both Black and White.")
            )
        return list(stated or Colour)

    def _guess(self, boards: list[Board], notify: Notify) -> Board:
        black, white = boards
        if black.is_over():
            return white if black.empties % 2 else black
        if not self.rows[0].label:
            raise NotationError(
                _("The board lacks a cell or the side to move: add `Black to move`.")
            )
        able = [board for board in boards if board.legal_moves() != [PASS]]
        board = able[0] if len(able) == 1 else boards[black.empties % 2]
        notify(
            _(
                "The diagram does not say who is to move, so {colour} is assumed. "
                "If that is wrong, add `{line}`."
            ).format(colour=_(board.turn.value), line=f"{board.turn.opponent.value} to move")
        )
        return board


def find_diagrams(text: str) -> Iterator[Diagram]:
    """In order. Column letters over rows that cannot be read make a diagram too, to be refused."""
    if len(lines := indented_lines(text)) < 2:
        return
    short = (line.expandtabs() if len(line.strip()) < _LONGEST_ROW else "?" for line in lines)
    lines = _with_blanks_filled([line.lower().translate(_PLAIN_CELLS) for line in short])
    lines = [_BEFORE_MOVES.sub(r"\1; ", line) for line in lines]
    free = index = 0
    while index < len(lines):
        rows, end = _rows_from(lines, index)
        # Fewer rows with no numbers may be anything, such as the underline of a title.
        is_whole = len(rows) >= (6 if rows and rows[0].label else 8)
        if not is_whole and not (
            lines[index][:1] == "1"
            and any(map(_SPACED_LETTERS.match, lines[max(free, index - 2) : index]))
        ):
            index += 1
            continue
        end = max(end, index + 1)
        start = index - _caption_count(lines[max(free, index - 8) : index][::-1], [])
        captions = [*lines[start:index], *(row.beside.strip() for row in rows)]
        index = free = end + _caption_count(lines[end : end + 8], captions)
        captions = [split_comment(line)[0] for line in (*captions, *lines[end:free])]
        yield Diagram(range(start, free), rows, captions)


def _with_blanks_filled(lines: list[str]) -> list[str]:
    """Where empty squares are blank, as in Zebra, a disc's column is that of the letter above."""
    for top, line in enumerate(lines):
        if not (letters := _SPACED_LETTERS.fullmatch(line)):
            continue
        cells = letters[2].join(["([xo* ])"] * 8)
        for at in range(top + 1, min(top + 10, len(lines))):
            # Pasting may lose the letters' indentation. Zebra's rows begin 3 after their numbers.
            left = len(letters[1]) or len(lines[at]) - len(lines[at].lstrip()) + 3
            shape = rf"(?= *([1-8]))[ 1-8]{{{left}}}{cells}{_BESIDE_BLANKS}"
            if row := re.fullmatch(shape, lines[at].ljust(_LONGEST_ROW)):
                label, *discs, beside = row.groups()
                lines[at] = f"{label} {''.join(discs).replace(' ', '-')} {beside}"
    return [line.strip() for line in lines]


def _rows_from(lines: list[str], start: int) -> tuple[list[_Row], int]:
    """The rows that begin at `start`, and the index after the last."""
    if _ALL_CELLS.fullmatch(cells := lines[start]) and len(set(cells)) > 1:
        return [_Row("", list(cells[first : first + 8])) for first in range(0, 64, 8)], start + 1
    rows: list[_Row] = []
    end = start
    for index in range(start, min(start + 24, len(lines))):
        if row := _row(lines[index]):
            rows.append(row)
            end = index + 1
        elif not rows or (lines[index] and not _RULE.fullmatch(lines[index])):
            break
        # A ninth bare row is taken, and refused: any one of the nine could be an underline.
        follows = "".join(lines[index + 1 : index + 2])
        if len(rows) >= 8 and (
            rows[-1].label or rows[-1].beside or not _BARE_ROW.fullmatch(follows)
        ):
            break
    return rows, end


def _row(line: str) -> _Row | None:
    if _BARE_ROW.fullmatch(line):
        return _Row("", re.findall(r"[^ |]", line))
    line = _BLANK_CELL.sub("-", _DECORATION.sub(r"\1\2", line))
    if found := _DISC_ROW.fullmatch(line):
        cells, beside = re.findall(_CELL, found["cells"]), found["beside"] or ""
        # A symbol after the last row of a bare board is the side to move, not a ninth cell.
        if not (found["label"] and re.fullmatch(rf"(?:\s+{_CELL})+(?:\s+\d)?", beside)):
            return _Row(found["label"] or "", cells, beside)
    return _Row(line[0], []) if _DAMAGED_ROW.match(line) else _sheet_row(line)


def _sheet_row(line: str) -> _Row | None:
    words = re.findall(r"[^\s|,]+", line)
    label, cells = ("", words) if len(words) <= 8 else (words[0], words[1:9])
    is_row = 8 <= len(words) <= 10 and all(map(_SHEET_CELL.fullmatch, cells))
    return _Row(label, cells) if is_row and re.search(r"\d", line) else None


def _caption_count(outward: list[str], known: list[str]) -> int:
    """How many lines, going away from the rows, belong to the diagram."""
    count = 0
    has_side = any(map(_SIDE.search, known))
    for place, line in enumerate(outward[: 2 * _CAPTION_LINES], 1):
        line = split_comment(line)[0]
        if _SIDE.search(line) and not re.search(r"[a-h][1-8][a-h][1-8]", line.partition(";")[0]):
            if has_side:  # the next diagram's
                break
            count, has_side = place, True
        elif (
            (_LETTERS.match(line) and not (known and any(map(_row, outward[place : place + 2]))))
            or _RULE.fullmatch(line)
            or _CAPTION.match(line)
            or _SWAPPED_LEGEND.search(line)
        ):
            count = place
        elif line:
            break
    return count


def _sheet_game(cells: list[str], notify: Notify) -> Game:
    numbered = sorted(
        (int(cell), square)
        for square, cell in enumerate(cells)
        if cell.isdecimal() and int(cell) and square not in _CENTRE
    )
    for expected, (number, _square) in enumerate(numbered, 1):
        if number != expected:
            if number < expected:
                raise NotationError(
                    _("The score sheet has move {number} twice.").format(number=number)
                )
            raise NotationError(_("The score sheet lacks move {number}.").format(number=expected))
    if not numbered or any(
        cell in ("x", "o") for square, cell in enumerate(cells) if square not in _CENTRE
    ):
        raise NotationError(_("A diagram may have discs or the numbers of moves, but not both."))
    return replay([square for _number, square in numbered], None, notify)
