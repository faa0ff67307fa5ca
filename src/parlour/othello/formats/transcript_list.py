"""Typed text that holds games or positions: one on each line, or each over several lines."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from parlour.othello.board import NotationError, parse_move
from parlour.othello.formats import tables
from parlour.othello.formats.board_string import find_board
from parlour.othello.formats.moves_in_text import Split, read_scores, split_line
from parlour.othello.formats.particulars import (
    ABOVE,
    BELOW,
    Particular,
    adopt_particulars,
    has_words,
    is_ending,
)
from parlour.othello.formats.readers import GameReader, Notify, Playback
from parlour.othello.formats.transcript import square_label, write_transcript
from parlour.othello.formats.typed_lines import Line, play_lines, typed_games
from parlour.othello.formats.typed_text import plain_lines, squares_in
from parlour.othello.record import GameRecord
from parlour.support.translation import _

_LIKE_A_MOVE = re.compile(r"\b(?:[a-h][1-8])+\b|^\s?[a-z]\d\b", re.IGNORECASE)
_OTHER_CASE = re.compile(r"\b(?:[a-h][1-8]){3,}+\W++([A-H][1-8])\b")
_MARKED = re.compile(r"([a-h][1-8])([!?]{1,2})", re.IGNORECASE)
_SIDE_NAME = re.compile(r"(?:side|turn|player|colou?r)(?:.?to.?move)?|to.?move", re.IGNORECASE)
_LATER_NAME = re.compile("final|end|last|after|result", re.IGNORECASE)
_DOUBTFUL_MOVES = 3


def game_readers(text: str, notify: Notify) -> Iterator[GameReader]:
    """A reader for each game or position. `notify` hears of text passed over below the first."""
    if rows := tables.json_rows(text) or tables.table_rows(text):
        return (partial(_read_row, *row) for row in rows)
    return (partial(read_record, game) for game in typed_games(text, notify))


def write_record(record: GameRecord) -> str:
    """The main line. A game with no moves gives a bare board."""
    return write_transcript(record.game).removesuffix(";") or str(record.start)


def _read_row(moves: str, particulars: list[Particular], notify: Notify) -> GameRecord:
    if not squares_in(" ".join(plain_lines(moves))):
        raise NotationError(_("There are no moves in {text!r}.").format(text=moves[:20]))
    split = split_line(moves) if "\n" not in moves else None
    if not split or split.before or not is_ending(split.after):
        split = (split if split and split.board else None) or Split(
            moves=" ".join(plain_lines(moves))
        )
    side = [each for each in particulars if _SIDE_NAME.fullmatch(each[0])][:1]
    boards = [each for each in particulars if len(each[1]) >= 64 and find_board(each[1])]
    # A board is the start, unless its name says that it is another position.
    if starts := [each for each in boards if not _LATER_NAME.search(each[0])][:1]:
        found = find_board(" ".join(value for _, value in starts + side))
        split = replace(split, board=found[1] if found else starts[0][1])
        particulars = [each for each in particulars if each not in starts + side]
    return read_record([Line(split, particulars=particulars)], notify)


def read_record(lines: list[Line], notify: Notify) -> GameRecord:
    record = GameRecord.of(play_lines(lines, notify))
    if read_scores(scores := lines[0].split.scores):
        record.tags["Scores"] = scores  # not a comment, which would give a puzzle's answer away
    nodes = record.root.line()
    by_move = {node.move: node for node in nodes}
    notes, played = Playback(notify), 0
    for line in lines:
        before, after = line.split.before, line.split.after
        if notice := line.notice or _doubt(line):
            notify(notice)
        for square, mark in _MARKED.findall(line.moves):
            marked = by_move[parse_move(square)]
            marked.notes = marked.notes.with_mark(mark)
        played += len(squares_in(line.moves))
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


def _doubt(line: Line) -> str:
    """Names, ids and hashes can look like moves, and a few can be legal by chance."""
    before, moves, after = line.split.before, line.moves, line.split.after
    before = before.removeprefix(square_label(before + moves))
    is_few = moves[:1].isalpha() and 0 < len(squares_in(moves)) <= _DOUBTFUL_MOVES
    is_pairing = " - " in moves and bool(after)  # `D3 - C4 33-31`
    if found := _LIKE_A_MOVE.search(after) or (squares_in(before) and _LIKE_A_MOVE.search(before)):
        return _("{text!r} stands apart from the moves, and was not played.").format(
            text=found[0].strip()[:20]
        )
    if found := _OTHER_CASE.search(moves):
        return _("{text!r} was played, though it is written unlike the moves before it.").format(
            text=found[1]
        )
    if is_few and (has_words(before) or has_words(after) or is_pairing) and not line.has_board:
        return _("{text!r} was played, though among words it could be a name or an id.").format(
            text=moves[:20]
        )
    return ""
