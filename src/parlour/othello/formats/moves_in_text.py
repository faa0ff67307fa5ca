"""Finding the moves on a line that has other text too: labels, names, scores, a web address."""

import re
from dataclasses import dataclass, replace
from urllib.parse import unquote_plus

from parlour.othello.board import (
    PASS,
    Board,
    IllegalMoveError,
    Move,
    NotationError,
    move_name,
    parse_move,
)
from parlour.othello.formats.board_string import find_board
from parlour.othello.formats.readers import MIRRORED_START
from parlour.othello.formats.results import parse_result
from parlour.othello.formats.transcript import is_only_moves, square_label
from parlour.othello.formats.typed_text import (
    ADDRESS,
    PASS_WORD,
    SCORE,
    SQUARE,
    is_underline,
    squares_in,
)
from parlour.support.translation import _

FIRST_MOVES = {
    move_name(move) for start in (Board(), MIRRORED_START) for move in start.legal_moves()
}

_SCRAP = re.compile(  # passes, or a square that is cut off
    rf"(?:\d{{1,3}}\W{{1,3}})?(?:(?:{PASS_WORD}|--)[ ,;.]*){{1,2}}|[a-h]", re.IGNORECASE
)
# Chinese and Japanese put no space between words, so their characters end one.
_WORD = re.compile(rf"[^\W_\u3000-\uffff]+|{PASS_WORD}|[^\W_]")
_MOVE_WORD = re.compile(rf"\d{{0,2}}(?:[a-h][1-8]|{PASS_WORD})+", re.IGNORECASE)
_DAMAGED_WORD = re.compile(r"(?:[a-h][1-8]){2}|[a-h][1-8]\w{1,3}[a-h][1-8]", re.IGNORECASE)
_TYPO = re.compile(
    r"(?i:[^\W\d]\d\d?|\d[a-z]|[a-h][1-8]\w\w?|\w\d[a-h][1-8])\b(?!:)"
    r"|(?:[a-h][a-z]?|[A-H][A-Z]?)\b(?=\W*$|\W+[a-hA-H][1-8])"
)
_JOINED = re.compile(r"(?:[a-h][1-8]){3}", re.IGNORECASE)
_COLUMN_GAP = re.compile(r"[,;:\t|/]|  ")
_MOVE_GAP = re.compile(r"[^&=#{}<]*")
_MOVE_NUMBER = re.compile(r"\W*\d{1,3}\W*")
_FIGURES_AFTER = re.compile(r"(?<=[a-z][1-8])(?:\s*--)*+(\W[\W\d]*)$", re.IGNORECASE)
_MOST_RUNS = 50


@dataclass(frozen=True, slots=True)
class Split:
    """A line as the text before its play, a board string and moves, and the text after them."""

    before: str = ""
    moves: str = ""
    after: str = ""
    doubt: str = ""
    """Why the moves cannot be told from the rest, if so."""
    board: str = ""
    scores: str = ""
    """What follows a board in OBF: `G8:+18; H1:+12;`."""


def opens_game(text: str) -> bool:
    """Whether the first square in `text` can be a game's first move."""
    first = SQUARE.search(text)
    return bool(first and first[0].lower() in FIRST_MOVES)


def split_line(line: str) -> Split | None:
    """The line's board string and moves, right or wrong. None if it is only words."""
    if is_underline(line):
        return None
    line = ADDRESS.sub(lambda address: unquote_plus(address[0]), line)
    if found := find_board(line):
        before, board, rest = found
        split = split_after_board(rest)
        return replace(split, before=before + split.before, board=board)
    return _split_moves(line)


def _split_moves(line: str) -> Split | None:
    if label := square_label(line):
        split = _split_moves(line.removeprefix(label).strip())
        return split and replace(split, before=f"{label} {split.before}")
    if SQUARE.search(line) and is_only_moves(line) and not _has_square_as_column(line):
        figures = _FIGURES_AFTER.search(line)
        if figures and re.search(r"\d(?!\.$)", figures[1]):
            return Split("", line[: figures.start(1)], figures[1])
        return Split(moves=line)
    if (scrap := _SCRAP.match(line)) and parse_result(line[scrap.end() :]) and len(scrap[0]) > 1:
        return Split("", scrap[0], line[scrap.end() :])
    if _SCRAP.fullmatch(line):
        return Split(moves=line)
    if runs := _runs(line):
        return _choose(line, runs)
    # Such as `z9`, or `F 5 D 6 x`: meant as moves, so it is for the reader to say what is wrong.
    return Split(moves=line) if re.match(r"[\W\d]*(?:[a-h] [1-8]\b|[a-z]\d$)", line, re.I) else None


def split_after_board(text: str) -> Split:
    """What follows a board on its line: scores, or moves that go on from it, or a remark."""
    if find_board(text.lstrip("; ")) and len(text) > 64:
        return Split(doubt=_("Each position needs its own line."))
    if SCORE.search(text):
        return Split(scores=text.strip("; "))
    bare = re.sub(r"""(?i)^[\s,;:|"]*(?:moves\W+)?""", "", text)
    if not (SQUARE.search(bare) or _SCRAP.fullmatch(bare)) or not (split := _split_moves(bare)):
        return Split(after=text)
    # A lone square in a column, or with a figure, is more likely the best move than the next.
    has_figure = re.search(r"\d", split.after) and not parse_result(split.after)
    is_column = has_figure or re.match(r'[ "]*[,\t|]|.*\d;', text)
    return Split(after=text) if is_column and len(squares_in(bare)) == 1 else split


def read_scores(text: str) -> dict[Move, int]:
    scores = {}
    for name, margin in SCORE.findall(text):
        if not re.fullmatch(r"[+-]?\d\d?", margin) or abs(int(margin)) > 64:
            raise NotationError(
                _("The score of {name} must be a whole number from -64 to +64.").format(name=name)
            )
        scores[parse_move(name)] = int(margin)
    return scores


def _has_square_as_column(line: str) -> bool:
    """Whether a lone square, such as an id or a best move, stands by moves that are joined up."""
    cells = [cell.strip() for cell in re.split(r"[,;\t|]", line)]
    games = [cell for cell in cells if _JOINED.search(cell)]
    return len(games) == 1 and opens_game(games[0]) and any(map(SQUARE.fullmatch, cells))


def _runs(line: str) -> list[slice]:
    """The stretches of moves. A mistyped move stays in its stretch, so that it is refused."""
    # Where moves are joined up, a comma parts columns. Elsewhere it may part the moves.
    joined = bool(_JOINED.search(line))
    runs: list[slice] = []
    is_open = False
    for word in _WORD.finditer(line):
        text = word[0]
        gap = line[runs[-1].stop : word.start()] if is_open else ""
        if len(gap) > 20 or not _MOVE_GAP.fullmatch(gap) or (joined and _COLUMN_GAP.search(gap)):
            is_open = False
        is_pass_word = not (is_open or SQUARE.search(text))  # such as initials, before any move
        is_move = (_MOVE_WORD.fullmatch(text) and not is_pass_word) or _DAMAGED_WORD.search(text)
        is_typo = _TYPO.match(line, word.start()) and (is_open or not joined)
        if is_move or is_typo:
            runs.append(slice(runs.pop().start if is_open else word.start(), word.end()))
            is_open = True
        elif not text.isdigit():
            is_open = False
    return [run for run in runs if SQUARE.search(line[run])]


def _choose(line: str, runs: list[slice]) -> Split | None:
    runs = sorted(runs, key=lambda run: -len(squares_in(line[run])))[:_MOST_RUNS]
    if len(runs) > 1:
        runs.sort(key=lambda run: -_legal_length(line[run]))
    best, *others = runs
    before, moves, after = line[: best.start], line[best], line[best.stop :]
    count = len(squares_in(moves))
    is_numbered = bool(_MOVE_NUMBER.fullmatch(before))
    if _is_sentence(before, moves, after):
        return None
    for other in (line[run] for run in others):
        is_rival = _legal_length(other) > 1 and not moves.lower().startswith(other.lower())
        if is_rival or _legal_length(moves + other) > count or _legal_length(other + moves) > count:
            doubt = _(
                "Both {text!r} and {other!r} could be moves of the game. Put each game, "
                "unbroken, on its own line."
            ).format(text=moves[:20], other=other[:20])
            return Split(moves=moves, doubt=doubt)
    return (
        Split("", before + moves, after)
        if is_numbered and is_only_moves(before)
        else Split(before, moves, after)
    )


def _is_sentence(before: str, moves: str, after: str) -> bool:
    """Whether the line only mentions a few squares, as in `lost it at g2, h4 was better`."""
    count = len(squares_in(moves))
    if count == 1 and not before:  # `d3 was better` must not pass for one more move
        return len(re.findall(r"[^\W\d]+", after)) > 1 and not parse_result(after)
    if count > 3 or not re.search(r"[^\W\d]", before):
        return False
    if not opens_game(moves):
        return not _JOINED.search(moves) and not re.search(r"\d\W*[.:)]\s*$", before)
    is_set_off = bool(re.search(r"[,;:\t|=][\W\d]*$", before))
    if count == 1:
        is_numbered = is_set_off and bool(re.search(r"\d", before))  # `Game 2: f5`, not `Room: C4`
        return not is_numbered or bool(re.search(r"\w", after))
    return not is_set_off and not _MOVE_WORD.fullmatch(moves) and any(map(str.isalpha, after))


def _legal_length(text: str) -> int:
    """How many of the squares in `text` can be played, in order, from the start."""
    names = squares_in(text)
    board = MIRRORED_START if parse_move(names[0]) in MIRRORED_START.legal_moves() else Board()
    for count, name in enumerate(names):
        try:
            board = (board.play(PASS) if board.must_pass() else board).play(parse_move(name))
        except IllegalMoveError:
            return count
    return len(names)
