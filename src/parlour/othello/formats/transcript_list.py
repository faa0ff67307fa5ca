"""Text that holds transcripts or board strings: one on each line, or each over several lines."""

import re
from collections.abc import Iterator
from functools import partial

from parlour.errors import ParlourError
from parlour.othello.board import Board, move_name
from parlour.othello.formats.board_string import resembles_board
from parlour.othello.formats.position import parse_position
from parlour.othello.formats.readers import MIRRORED_START, GameReader, Notify
from parlour.othello.formats.transcript import holds_play, write_transcript
from parlour.othello.formats.typed_text import MAX_CHARACTERS, is_underline, numbered_lines
from parlour.othello.game import Game
from parlour.othello.record import GameRecord

_SQUARE = re.compile(r"[a-h][1-8]")
_ROW = re.compile(r"(?:[-._xo*bw01][ |]*){8}", re.IGNORECASE)
_SCRAP = re.compile(r"pa|ps|--|[a-h]", re.IGNORECASE)  # a pass, or a square that is cut off
_LATER_NUMBER = re.compile(r"\W*(?:[2-9]|\d\d)\b")
_FIRST_MOVES = {
    move_name(move) for start in (Board(), MIRRORED_START) for move in start.legal_moves()
}
# So many moves are hardly ever legal from the start by chance.
_CONVINCING_MOVES = 6


def game_readers(text: str, notify: Notify) -> Iterator[GameReader]:
    """A reader for each game or position. `notify` hears of text passed over below the first."""
    blocks = _blocks(text, notify)
    lines = [line for block in blocks for line in block]
    if _is_one_game(lines):
        games = [lines]
    elif _has_a_game_a_line(lines):
        games = [[line] for line in lines]
    else:
        games = [game for block in blocks for game in _wrapped_games(block)]
    for game in games:
        yield partial(_read_record, "\n".join(game))


def write_record(record: GameRecord) -> str:
    """The main line. A game with no moves gives a bare board, which no next line can continue."""
    return write_transcript(record.game).removesuffix(";") or str(record.start)


def _read_record(text: str, notify: Notify) -> GameRecord:
    return GameRecord.of(parse_position(text, notify))


def _blocks(text: str, notify: Notify) -> list[list[str]]:
    """The runs of lines between titles, with a board that is drawn row by row as one line."""
    blocks: list[list[str]] = [[]]
    passed_over: list[str] = []
    rows = 0
    for number, whole_line in numbered_lines(text):
        line = whole_line[: MAX_CHARACTERS + 1]
        if rows == 8 or (rows and _ROW.fullmatch(line)):
            blocks[-1][-1] += f" {line}"
            rows = (rows + 1) % 9
        elif holds_play(line) or (blocks[-1] and _SCRAP.fullmatch(line)):
            blocks[-1].append(line)
            rows = 1 if _ROW.fullmatch(line) else 0
        elif any(map(str.isalpha, line)) and not is_underline(line):
            rows = 0
            if blocks[0]:
                passed_over.append(f"{number} holds no moves, and was passed over: {line[:40]!r}")
            if blocks[-1]:
                blocks.append([])
    if passed_over:
        more = f" So were {len(passed_over) - 1:,} more." if passed_over[1:] else ""
        notify(f"Line {passed_over[0]}.{more}")
    return blocks


def _is_one_game(lines: list[str]) -> bool:
    if not 1 < len(lines) < 130 or not _parse("\n".join(lines)):
        return False
    return not all(_is_whole_game(line) for line in lines)


def _is_whole_game(line: str) -> bool:
    game = _parse(line)
    return bool(game and game.moves and game.start == Board())


def _has_a_game_a_line(lines: list[str]) -> bool:
    starts = sum(resembles_board(line) or _may_open(line) for line in lines)
    return starts >= max(2, len(lines) * 2 / 3) and not any(map(_is_later_turn, lines))


def _wrapped_games(lines: list[str]) -> list[list[str]]:
    games: list[list[str]] = []
    played: set[str] = set()
    for line in lines:
        if not games or _begins_game(line, played):
            games.append([])
            played = set()
        games[-1].append(line)
        played.update(_squares(line))
    return games


def _begins_game(line: str, played: set[str]) -> bool:
    if resembles_board(line):
        return True
    squares = _squares(line)
    if len(played.intersection(squares)) >= _CONVINCING_MOVES:
        return True
    if not played or not _may_open(line) or _is_later_turn(line):
        return False
    opening = squares[:_CONVINCING_MOVES]
    return squares[0] in played or (
        len(opening) == _CONVINCING_MOVES and bool(_parse("".join(opening)))
    )


def _may_open(line: str) -> bool:
    first = _SQUARE.search(line.lower())
    return bool(first and first[0] in _FIRST_MOVES)


def _is_later_turn(line: str) -> bool:
    """Whether the line is like `7. f4 e3`, a row of a score sheet."""
    return bool(_LATER_NUMBER.match(line)) and len(_squares(line)) <= 2


def _squares(line: str) -> list[str]:
    return _SQUARE.findall(line.lower())


def _parse(text: str) -> Game | None:
    try:
        return parse_position(text)
    except ParlourError:
        return None
