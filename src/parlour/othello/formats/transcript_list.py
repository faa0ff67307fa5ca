"""Typed text that holds games or positions: one on each line, or each over several lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from parlour.errors import ParlourError
from parlour.othello.board import Board, NotationError
from parlour.othello.formats import tables
from parlour.othello.formats.board_string import read_problems, resembles_board
from parlour.othello.formats.diagram import Diagram, find_diagrams
from parlour.othello.formats.moves_in_text import Split, opens_game, split_line
from parlour.othello.formats.particulars import (
    ABOVE,
    BELOW,
    Particular,
    adopt_particulars,
    has_words,
    is_ending,
    named_particulars,
)
from parlour.othello.formats.readers import GameReader, Notify, Playback, unheard
from parlour.othello.formats.transcript import is_only_moves, parse_transcript, write_transcript
from parlour.othello.formats.typed_text import (
    MAX_CHARACTERS,
    is_underline,
    plain_lines,
    split_comment,
    squares_in,
)
from parlour.othello.game import Game
from parlour.othello.record import GameRecord

_LATER_NUMBER = re.compile(r"\W*(?:[2-9]|\d\d)\b")
_STATED_SCORE = re.compile(r";\s*\w{2,4}\s*:\s*[+-]?\d")
_LIKE_A_MOVE = re.compile(r"\b(?:[a-h][1-8])+\b|^\s?[a-z]\d\b", re.IGNORECASE)
_OTHER_CASE = re.compile(r"\b(?:[a-h][1-8]){3,}+\W++([A-H][1-8])\b")
_START_NAME = re.compile("start|initial|setup", re.IGNORECASE)
_JOINED_RESIGNATION = re.compile(r"(?<=[a-h][1-8])(?=resign)", re.IGNORECASE)
# So many moves are hardly ever legal from the start by chance.
_CONVINCING_MOVES = 6
_DOUBTFUL_MOVES = 3
_MOST_LINES_OF_A_GAME = 130


@dataclass(slots=True)
class _Line:
    """A line of moves, a board string or a diagram, with what the text around it says."""

    split: Split
    comment: str = ""
    diagram: Diagram | None = None
    particulars: list[Particular] = field(default_factory=list)

    @property
    def moves(self) -> str:
        return self.split.moves


def game_readers(text: str, notify: Notify) -> Iterator[GameReader]:
    """A reader for each game or position. `notify` hears of text passed over below the first."""
    if rows := tables.json_rows(text) or tables.table_rows(text):
        return (partial(_read_row, *row) for row in rows)
    blocks = _Scan(text).blocks(notify)
    return (partial(_read_record, game) for game in _games(blocks))


def write_record(record: GameRecord) -> str:
    """The main line. A game with no moves gives a bare board, which no next line can continue."""
    return write_transcript(record.game).removesuffix(";") or str(record.start)


def parse_play(text: str, notify: Notify | None = None) -> Game:
    """A transcript, or a board string with or without scores, and nothing else."""
    if not (_STATED_SCORE.search(text) and resembles_board(text)):
        return parse_transcript(text, notify)
    problems = read_problems(text)
    if len(problems) > 1:
        raise NotationError(f"One position is needed, but there are {len(problems)}.")
    return Game.of(start=problems[0].board)


class _Scan:
    """Sorts lines into play and words, and gives the words to the play that they are about."""

    def __init__(self, text: str) -> None:
        self._blocks: list[list[_Line]] = [[]]
        self._last: _Line | None = None
        self._touches_last = False
        """Whether no blank line has come since `_last`."""
        self._waiting: list[Particular] = []
        self._names_above: set[str] = set()
        self._passed_over: list[str] = []
        self._lines = plain_lines(text)
        self._diagrams = {each.lines.start: each for each in find_diagrams(self._lines)}
        self._has_other_play = bool(self._diagrams) or any(
            split_line(bare[:MAX_CHARACTERS])
            for bare, _ in map(split_comment, self._lines)
            if not named_particulars(bare)
        )
        """If so, `Black: C4` names a player. If not, it is a move."""

    def blocks(self, notify: Notify) -> list[list[_Line]]:
        """The runs of play between titles."""
        end = 0
        for index, line in enumerate(self._lines):
            if diagram := self._diagrams.get(index):
                self._waiting += [(ABOVE, text) for text in diagram.remarks(self._lines)]
                self._add(_Line(Split(), diagram=diagram))
                end = diagram.lines.stop
            elif index >= end:
                self._take(index + 1, line[: MAX_CHARACTERS + 1])
        if self._last:
            self._last.particulars += self._waiting
        if self._passed_over:
            more = len(self._passed_over) - 1
            notify(f"Line {self._passed_over[0]}." + (f" So were {more:,} more." if more else ""))
        return self._blocks

    def _take(self, number: int, whole_line: str) -> None:
        line, comment = split_comment(whole_line)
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
            self._add(_Line(split, comment))
        elif not self._last:
            self._waiting.append((ABOVE, whole_line))
        elif any(map(str.isalnum, line)) and not is_underline(line):
            self._passed_over.append(f"{number} holds no moves, and was passed over: {line[:40]!r}")
            if self._blocks[-1] and any(map(str.isalpha, line)):
                self._blocks.append([])
                self._touches_last = False

    def _take_named(self, named: list[Particular]) -> None:
        """Names stand above every game or below every game, as they do for the first."""
        name = named[0][0].lower()
        if not self._last:
            self._names_above.add(name)
        elif self._touches_last and name not in self._names_above:
            self._last.particulars += named
            return
        self._waiting += named

    def _add(self, line: _Line) -> None:
        line.particulars, self._waiting = self._waiting, []
        self._blocks[-1].append(line)
        self._last, self._touches_last = line, True


def _read_row(moves: str, particulars: list[Particular], notify: Notify) -> GameRecord:
    if not squares_in(" ".join(plain_lines(moves))):
        raise NotationError(f"There are no moves in {moves[:20]!r}.")
    split = split_line(moves) if "\n" not in moves else None
    if not split or split.before or not is_ending(split.after):
        split = Split(moves=moves)
    for name, value in particulars:
        if len(value) > 64 and resembles_board(value):
            if not _START_NAME.match(name):
                notify(f"The board under {name[:20]!r} is not named start, so it was not used.")
                continue
            split = replace(split, moves=f"{value};{split.moves}")
            particulars = [each for each in particulars if each != (name, value)]
    return _read_record([_Line(split, particulars=particulars)], notify)


def _read_record(lines: list[_Line], notify: Notify) -> GameRecord:
    record = GameRecord.of(_read_game(lines, notify))
    nodes = record.root.line()
    notes, played = Playback(notify), 0
    for line in lines:
        before, after = line.split.before, line.split.after
        _mention_doubts(line.split, notify)
        played += 0 if _STATED_SCORE.search(line.moves) else len(squares_in(line.moves))
        empties = record.start.empties - played
        node = next((node for node in nodes if node.board.empties == empties), record.end)
        if line is not lines[-1] and re.search(r"\w", after):  # a running score is no result
            notes.comment(node, after.strip())
            after = ""
        if line is lines[-1] and is_ending(line.comment):
            line.particulars.append((BELOW, line.comment))
        else:
            notes.comment(node, line.comment)
        adopt_particulars(record, [*line.particulars, (ABOVE, before), (BELOW, after)], notes)
    notes.finish(record)
    return record


def _mention_doubts(split: Split, notify: Notify) -> None:
    """Names, ids and hashes can look like moves, and a few can be legal by chance."""
    before, moves, after = split.before, split.moves, split.after
    is_few = moves[:1].isalpha() and 0 < len(squares_in(moves)) <= _DOUBTFUL_MOVES
    is_pairing = " - " in moves and bool(after)  # `D3 - C4 33-31`
    has_text = has_words(before) or has_words(after) or is_pairing
    if found := _LIKE_A_MOVE.search(after) or (squares_in(before) and _LIKE_A_MOVE.search(before)):
        notify(f"{found[0].strip()[:20]!r} stands apart from the moves, and was not played.")
    elif found := _OTHER_CASE.search(moves):
        notify(f"{found[1]!r} was played, though it is written unlike the moves before it.")
    elif is_few and has_text and not resembles_board(moves):
        notify(f"{moves[:20]!r} was played, though among words it could be a name or an id.")


def _read_game(lines: list[_Line], notify: Notify) -> Game:
    if doubt := next((line.split.doubt for line in lines if line.split.doubt), ""):
        raise NotationError(doubt)
    text = "\n".join(line.moves for line in lines)
    if not (diagram := lines[0].diagram):
        return parse_play(text, notify)
    game = diagram.read(notify)
    text = f"{diagram.sequel} {text}".strip()
    return parse_play(f"{game.start};{game.transcript()} {text}") if text else game


def _games(blocks: list[list[_Line]]) -> list[list[_Line]]:
    lines = [line for block in blocks for line in block]
    is_short = 1 < len(lines) < _MOST_LINES_OF_A_GAME
    singly = [[line] for line in lines]
    if all(line.split.before and opens_game(line.moves) for line in lines):
        return singly
    if is_short and not any(line.diagram for line in lines) and _is_one_game(lines):
        return [lines]
    is_list = _has_a_game_a_line(lines)
    if is_list and (not is_short or all(map(_is_legal, singly))):
        return singly
    wrapped = [game for block in blocks for game in _wrapped_games(block)]
    return singly if is_list and not all(map(_is_legal, wrapped)) else wrapped


def _is_legal(lines: list[_Line]) -> bool:
    try:
        _read_game(lines, unheard)
    except ParlourError:
        return False
    return True


def _is_one_game(lines: list[_Line]) -> bool:
    return _is_legal(lines) and not all(_is_whole_game(line.moves) for line in lines)


def _is_whole_game(line: str) -> bool:
    game = _parse(line)
    return bool(game and game.moves and game.start == Board())


def _has_a_game_a_line(lines: list[_Line]) -> bool:
    starts = sum(opens_game(line.moves) or _is_board(line) for line in lines)
    return starts >= max(2, len(lines) * 2 / 3) and not any(map(_is_later_turn, lines))


def _wrapped_games(lines: list[_Line]) -> list[list[_Line]]:
    games: list[list[_Line]] = []
    played: set[str] = set()
    for line in lines:
        if not games or _begins_game(line, played) or _is_game_below_diagram(line, games[-1]):
            games.append([])
            played = set()
        games[-1].append(line)
        played.update(squares_in(line.moves))
    return games


def _begins_game(line: _Line, played: set[str]) -> bool:
    if line.diagram or _is_board(line):
        return True
    squares = squares_in(line.moves)
    if len(played.intersection(squares)) >= _CONVINCING_MOVES:
        return True
    if not played or not opens_game(line.moves) or _is_later_turn(line):
        return False
    opening = squares[:_CONVINCING_MOVES]
    return squares[0] in played or (
        len(opening) == _CONVINCING_MOVES and bool(_parse("".join(opening)))
    )


def _is_game_below_diagram(line: _Line, game: list[_Line]) -> bool:
    """Moves go on from a diagram only if they cannot be played from the start."""
    return bool(game[-1].diagram) and _is_whole_game(line.moves)


def _is_board(line: _Line) -> bool:
    # `11. b1` is all made of a board's symbols.
    return not squares_in(line.moves.partition(";")[0]) and resembles_board(line.moves)


def _is_later_turn(line: _Line) -> bool:
    """Whether the line is like `7. f4 e3`, a row of a score sheet."""
    return bool(_LATER_NUMBER.match(line.moves)) and len(squares_in(line.moves)) <= 2


def _parse(text: str) -> Game | None:
    try:
        return parse_play(text)
    except ParlourError:
        return None
