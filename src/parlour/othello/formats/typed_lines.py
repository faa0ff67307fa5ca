"""Which lines of typed text make up each game, and which words belong to it."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from parlour.errors import ParlourError
from parlour.othello.board import Board, NotationError
from parlour.othello.formats.board_string import hides_board, parse_board
from parlour.othello.formats.diagram import Diagram, find_diagrams
from parlour.othello.formats.moves_in_text import Split, opens_game, split_after_board, split_line
from parlour.othello.formats.particulars import (
    ABOVE,
    BELOW,
    Particular,
    is_ending,
    named_particulars,
)
from parlour.othello.formats.readers import Notify, unheard
from parlour.othello.formats.transcript import is_only_moves, play_moves
from parlour.othello.formats.typed_text import (
    MAX_CHARACTERS,
    check_typed_length,
    is_underline,
    plain_lines,
    split_comment,
    squares_in,
    too_long,
)
from parlour.othello.game import Game
from parlour.support.translation import N_, _

FROM_BOARD = N_("The moves were played from the board above, though they fit the usual start too.")
_NOT_FROM_BOARD = N_(
    "The moves do not fit the board above, so they were played from the usual start."
)
_UNREAD_BOARD = N_("The board above these moves cannot be read: write it with X, O and -.")
_LATER_NUMBER = re.compile(r"\W*(?:[2-9]|\d\d)\b")
_JOINED_RESIGNATION = re.compile(r"(?<=[a-h][1-8])(?=resign)", re.IGNORECASE)
# So many moves are hardly ever legal from the start by chance.
_CONVINCING_MOVES = 6
_MOST_LINES_OF_A_GAME = 130


@dataclass(slots=True)
class Line:
    """A line of moves, a board string or a diagram, with what the text around it says."""

    split: Split
    number: int = 0
    comment: str = ""
    diagram: Diagram | None = None
    particulars: list[Particular] = field(default_factory=list)
    follows_title: bool = False
    notice: str = ""

    @property
    def moves(self) -> str:
        return self.split.moves

    @property
    def has_board(self) -> bool:
        return bool(self.diagram or self.split.board)


def typed_games(text: str, notify: Notify) -> list[list[Line]]:
    """The lines of each game. `notify` hears of text passed over below the first."""
    lines = _Scan(text).play(notify)
    starts = [index for index, line in enumerate(lines) if line.has_board or not index]
    games = []
    for part in (lines[start:end] for start, end in pairwise([*starts, len(lines)])):
        count = _lines_from_board(part) if part[0].has_board else 0
        games += [part[:count], *_from_usual_start(part[count:])]
    return list(filter(None, games))


def play_lines(lines: list[Line], notify: Notify) -> Game:
    """Raises `NotationError` or `IllegalMoveError`."""
    if doubt := next((line.split.doubt for line in lines if line.split.doubt), ""):
        raise NotationError(doubt)
    first, moves = lines[0], "\n".join(line.moves for line in lines)
    check_typed_length(moves)
    if first.diagram:
        game = first.diagram.read(notify)
        return play_moves(f"{game.transcript()} {moves}", game.start, notify)
    return play_moves(moves, parse_board(first.split.board) if first.has_board else None, notify)


class _Scan:
    """Sorts lines into play and words, and gives the words to the play that they are about."""

    def __init__(self, text: str) -> None:
        self._play: list[Line] = []
        self._is_below_title = False
        self._last: Line | None = None
        self._touches_last = False
        """Whether no blank line has come since `_last`."""
        self._waiting: list[Particular] = []
        self._names_above: set[str] = set()
        self._passed_over: list[str] = []
        self._unread: list[str] = []
        """The lines since `_last` that are neither play nor comments."""
        self._lines = plain_lines(text)
        self._diagrams = {each.lines.start: each for each in find_diagrams(text)}
        self._has_other_play = bool(self._diagrams) or any(
            split_line(bare[:MAX_CHARACTERS])
            for bare, _ in map(split_comment, self._lines)
            if not named_particulars(bare)
        )
        """If so, `Black: C4` names a player. If not, it is a move."""

    def play(self, notify: Notify) -> list[Line]:
        end = 0
        for index, line in enumerate(self._lines):
            if diagram := self._diagrams.get(index):
                self._waiting += [(ABOVE, text) for text in diagram.remarks(self._lines)]
                self._add(Line(split_after_board(diagram.sequel), index + 1, diagram=diagram))
                end = diagram.lines.stop
            elif index >= end:
                self._take(index + 1, line[: MAX_CHARACTERS + 1])
        if self._last:
            self._last.particulars += self._waiting
        if self._passed_over:
            more = len(self._passed_over) - 1
            words = _("{notice} So were {count:,} more.") if more else "{notice}"
            notify(words.format(notice=self._passed_over[0], count=more))
        return self._play

    def _take(self, number: int, whole_line: str) -> None:
        line, comment = split_comment(whole_line)
        self._unread.append(line and whole_line)
        if not whole_line:
            self._touches_last = False
        elif not line:
            self._waiting.append((ABOVE, comment))
        elif (named := named_particulars(whole_line)) and (
            self._has_other_play or not is_only_moves(line)
        ):
            self._take_named(named)
        elif self._last and is_ending(line):
            self._last.particulars += [(BELOW, line), (BELOW, comment)]
        elif split := split_line(_JOINED_RESIGNATION.sub(" ", line)):
            words = "\n".join([*self._unread[-_MOST_LINES_OF_A_GAME:-1], split.before])
            if not split.board and hides_board(words):
                split = replace(split, doubt=_(_UNREAD_BOARD))
            if len(whole_line) > MAX_CHARACTERS:  # It was cut, and the rest is unread.
                split = replace(split, doubt=too_long())
            self._add(Line(split, number, comment))
        elif not self._last:
            self._waiting.append((ABOVE, whole_line))
        elif any(map(str.isalnum, line)) and not is_underline(line):
            self._passed_over.append(
                _("Line {number} holds no moves, and was passed over: {text!r}.").format(
                    number=number, text=line[:40]
                )
            )
            if any(map(str.isalpha, line)):
                self._is_below_title, self._touches_last = True, False

    def _take_named(self, named: list[Particular]) -> None:
        """Names stand above every game or below every game, as they do for the first."""
        name = named[0][0].lower()
        if not self._last:
            self._names_above.add(name)
        elif self._touches_last and name not in self._names_above:
            self._last.particulars += named
            return
        self._waiting += named

    def _add(self, line: Line) -> None:
        line.particulars, self._waiting = self._waiting, []
        line.follows_title, self._is_below_title = self._is_below_title, False
        self._play.append(line)
        self._unread.clear()
        self._last, self._touches_last = line, True


def _lines_from_board(lines: list[Line]) -> int:
    """A board takes the lines below it, up to one that begins a game and does not fit."""
    for index, line in enumerate(lines[1:_MOST_LINES_OF_A_GAME], 1):
        if not opens_game(line.moves) or _is_later_turn(line):
            continue
        before, fits = _game(lines[:index]), _game(lines[: index + 1])
        is_first = not any(earlier.moves for earlier in lines[:index])
        if before == Game() and not (lines[0].diagram or lines[0].split.after):
            return index  # a list may hold a game with no moves
        if index == 1 and lines[0].moves and squares_in(line.moves)[1:] and _is_whole_game(line):
            return index  # a game on each line, as we write them
        if (is_first or fits) and before not in (None, Game()) and _game([line]):
            line.notice = _(FROM_BOARD if fits else _NOT_FROM_BOARD)
        if not fits and (before or not is_first):  # a bad board's moves are refused with it
            return index
    return min(len(lines), _MOST_LINES_OF_A_GAME)


def _from_usual_start(lines: list[Line]) -> list[list[Line]]:
    """One game, or a game on each line, or games that each take several lines."""
    is_short = 1 < len(lines) < _MOST_LINES_OF_A_GAME
    singly = [[line] for line in lines]
    if all(line.split.before and opens_game(line.moves) for line in lines):
        return singly
    if is_short and _game(lines) and not all(map(_is_whole_game, lines)):
        return [lines]
    starts = sum(opens_game(line.moves) for line in lines)
    is_list = starts >= max(2, len(lines) * 2 / 3) and not any(map(_is_later_turn, lines))
    if is_list and (not is_short or all(map(_game, singly))):
        return singly
    wrapped: list[list[Line]] = []
    played: set[str] = set()
    for line in lines:
        if not wrapped or line.follows_title or _begins_game(line, played):
            wrapped.append([])
            played = set()
        wrapped[-1].append(line)
        played.update(squares_in(line.moves))
    return singly if is_list and not all(map(_game, wrapped)) else wrapped


def _begins_game(line: Line, played: set[str]) -> bool:
    squares = squares_in(line.moves)
    if len(played.intersection(squares)) >= _CONVINCING_MOVES:
        return True
    if not played or not opens_game(line.moves) or _is_later_turn(line):
        return False
    opening = Line(Split(moves="".join(squares[:_CONVINCING_MOVES])))
    return squares[0] in played or (len(squares) >= _CONVINCING_MOVES and bool(_game([opening])))


def _is_later_turn(line: Line) -> bool:
    """Whether the line is like `7. f4 e3`, a row of a score sheet."""
    return bool(_LATER_NUMBER.match(line.moves)) and len(squares_in(line.moves)) <= 2


def _is_whole_game(line: Line) -> bool:
    game = _game([line])
    return bool(game and game.moves and game.start == Board())


def _game(lines: list[Line]) -> Game | None:
    try:
        return play_lines(lines, unheard)
    except ParlourError:
        return None
