"""Games in the rows of a spreadsheet with a header, or in JSON."""

import csv
import json
import re
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import TypeAlias

from parlour.othello.board import NotationError
from parlour.othello.formats.moves_in_text import opens_game
from parlour.othello.formats.particulars import ABOVE, Particular
from parlour.othello.formats.transcript import is_only_moves
from parlour.othello.formats.typed_text import plain_lines, squares_in
from parlour.support.translation import _

Row: TypeAlias = tuple[str, list[Particular]]
"""A game's moves, and all else that is said of it."""

_SEPARATORS = ",;\t|"
_MOVES_NAME = re.compile(
    r"(?:game.?)?moves|move.?list|transcript|sequence|kifu|棋譜", re.IGNORECASE
)
_AROUND_JSON = re.compile(r"^(?:```.*|//(.*))", re.MULTILINE)
_MOVE_KEYS = ("m", "move", "square")
_TITLE_LINES = 10
_SAMPLE_ROWS = 20
_SAMPLE_CHARACTERS = 100_000
_DEEPEST_JSON = 8


def table_rows(text: str) -> list[Row]:
    """The games of a table that has one on each row. Empty if `text` is no such table."""
    head = text[:_SAMPLE_CHARACTERS]
    lines = list(takewhile(lambda line: len(squares_in(line)) < 2, plain_lines(head)))
    # A title may have separators too, so a line that names the moves is tried first.
    headers = sorted(
        enumerate(lines[:_TITLE_LINES]), key=lambda each: not _MOVES_NAME.search(each[1])
    )
    for index, line in headers:
        for separator in (separator for separator in _SEPARATORS if separator in line):
            sample = list(islice(_cells(head, index, separator), _SAMPLE_ROWS))
            header = sample[0] if sample else []
            if (column := _moves_column(header, sample)) is not None:
                cells = _cells(text, index, separator)
                rows = [_row(header, column, row) for row in cells if row != header]
                rows[0][1].extend((ABOVE, title) for title in lines[:index] if title[:4] != "sep=")
                return rows
    return []


def _cells(text: str, skipped: int, separator: str) -> Iterator[list[str]]:
    rows = csv.reader(
        text.splitlines(keepends=True)[skipped:], delimiter=separator, skipinitialspace=True
    )
    try:
        for row in rows:
            if any(map(str.isalnum, "".join(row))) and (
                rows.line_num == 1 or not re.match("[#%](?!\\d)", row[0])
            ):
                yield [cell.strip() for cell in row]
    except csv.Error as error:
        raise NotationError(
            _("Line {number} cannot be read: {error}.").format(
                number=skipped + rows.line_num, error=error
            )
        ) from None


def _moves_column(header: list[str], sample: list[list[str]]) -> int | None:
    """The column in which most rows begin a game: the one named so, or else the longest."""
    sample = [row for row in sample if row != header]
    fitting = [row for row in sample if len(row) == len(header)]
    if len(fitting) <= len(sample) / 2:
        return None
    ranks = []
    for column, name in enumerate(header):
        cells = [" ".join(plain_lines(row[column])) for row in fitting]
        games = [cell for cell in cells if opens_game(cell) and is_only_moves(cell)]
        length = max((len(squares_in(game)) for game in games), default=0)
        is_named = bool(_MOVES_NAME.fullmatch(name))
        # One or two moves on each row are more likely the turns of a single game.
        is_long = length > 2 and not _is_one_game(cells)
        if (is_named and len(games) == len(cells)) or (
            is_long and (is_named or len(games) > len(cells) / 2)
        ):
            ranks.append((is_named, length, column))
    return max(ranks)[-1] if ranks else None


def _is_one_game(cells: list[str]) -> bool:
    return len(cells) > 2 and sum(map(opens_game, cells)) == 1


def _row(header: list[str], column: int, row: list[str]) -> Row:
    names = header + [""] * (len(row) - len(header))
    cells = [(name or ABOVE, cell) for name, cell in zip(names, row, strict=False)]
    return "".join(row[column : column + 1]), cells[:column] + cells[column + 1 :]


def json_rows(text: str) -> list[Row]:
    """The games in JSON, or in JSON on each line: objects that have `moves` or the like."""
    remarks = [(ABOVE, remark) for remark in _AROUND_JSON.findall(text) if remark]
    text = _AROUND_JSON.sub("", text)
    if not re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        return []
    for document in (text, f"[{','.join(filter(str.strip, text.split(chr(10))))}]"):
        try:
            rows = _json_games(json.loads(document), 0)
        except (ValueError, RecursionError):
            continue
        return [(moves, remarks + own) for moves, own in rows[:1]] + rows[1:]
    raise NotationError(_("This looks like JSON, but is cut off or damaged."))


def _json_games(value: object, depth: int) -> list[Row]:
    if depth > _DEEPEST_JSON or not isinstance(value, dict | list):
        return []
    if isinstance(value, list):
        return [row for item in value for row in _json_games(item, depth + 1)]
    rows: list[Row] = []
    particulars: list[Particular] = []
    for key, item in value.items():
        if _MOVES_NAME.fullmatch(key) and isinstance(item, str | list):
            rows.append(_json_moves([item] if isinstance(item, str) else item))
        elif key == "players" and isinstance(item, list) and len(item) == 2:
            particulars += _json_players(item)
        elif inner := _json_games(item, depth + 1):
            rows += inner
        elif item is not None:
            particulars.append((key, _json_name(item)))
    return [(moves, particulars + own) for moves, own in rows]


def _json_moves(items: list[object]) -> Row:
    moves: list[str] = []
    remarks: list[Particular] = []
    for item in items:
        if isinstance(item, dict):
            remarks += [
                (k, v) for k, v in item.items() if k not in _MOVE_KEYS and isinstance(v, str)
            ]
            item = next((item[key] for key in _MOVE_KEYS if key in item), "")
        moves.append("pass" if item == "-" else item if isinstance(item, str) else f"?{item}")
    return " ".join(moves), remarks


def _json_players(players: list[object]) -> list[Particular]:
    """Black comes first, unless the first is said to be White."""
    first = players[0] if isinstance(players[0], dict) else {}
    is_white = str(first.get("color", first.get("colour"))).lower() in ("white", "w")
    names = ("White", "Black") if is_white else ("Black", "White")
    return list(zip(names, map(_json_name, players), strict=True))


def _json_name(value: object) -> str:
    if isinstance(value, dict) and "name" in value:
        value = value["name"] or ""
    return value.strip() if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
