"""Reading games in whichever format they come, and writing them in a chosen one."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path

from parlour.errors import ParlourError
from parlour.othello.board import NotationError
from parlour.othello.formats import ggf, pgn, properties, sgf, transcript_list, wthor
from parlour.othello.formats.readers import GameReader, Notify, check_length, check_result
from parlour.othello.record import GameRecord
from parlour.reading import decode, read_bytes
from parlour.storage import write_atomically

MAX_FILE_BYTES = 64 << 20
MAX_GAMES_IN_FILE = 500_000
MAX_GAMES_HELD = 20_000
MAX_PROBLEMS = 1_000

WRITERS: dict[str, Callable[[GameRecord], str]] = {
    "transcript": transcript_list.write_record,
    "board": lambda record: str(record.end.board),
    "ggf": ggf.write_record,
    "sgf": sgf.write_record,
    "pgn": pgn.write_record,
}
SUFFIXES = {".txt": "transcript", ".obf": "board", ".ggf": "ggf", ".sgf": "sgf", ".pgn": "pgn"}

_UNTAGGED_PGN = re.compile(r"^\s*+1\.\s*+[a-h][1-8]", re.IGNORECASE)


class NoGamesError(NotationError):
    """Content that is in none of the formats, as opposed to holding bad games."""


@dataclass(slots=True)
class Reading:
    """What was read: the good games, and sentences fit to show.

    There is a problem for each game left out, and a notice for each assumption made.
    """

    records: list[GameRecord] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)


def read_games(text: str) -> Reading:
    """The games or positions in `text`, whose format is recognised from its content.

    Raises `NotationError` only if there is nothing like a game. Bad games become problems, so
    `records` may be empty.
    """
    return _collect(partial(text_readers, text))


def read_file(path: Path | str) -> Reading:
    """As `read_games`, and for WTHOR too. Raises `ParlourError` if the file cannot be read."""
    return _collect(partial(file_readers, Path(path)))


def write_games(records: Iterable[GameRecord], format_name: str) -> str:
    """The games as text, in one of `WRITERS`. `board` gives the end of each main line."""
    write = WRITERS.get(format_name)
    if write is None:
        raise ParlourError(f"{format_name[:20]!r} is not one of {', '.join(WRITERS)}.")
    return "".join(f"{write(record)}\n" for record in records)


def write_file(
    path: Path | str, records: Iterable[GameRecord], format_name: str | None = None
) -> None:
    """Save the games atomically, by default in the format that the file's suffix names."""
    path = Path(path)
    text = write_games(records, format_name or format_of(path))
    write_atomically(path, text.encode(errors="replace"))


def format_of(path: Path) -> str:
    """The format that a file of this name is written in. Raises `ParlourError` if none is."""
    try:
        return SUFFIXES[path.suffix.lower()]
    except KeyError:
        raise ParlourError(f"The name {path.name} must end in {', '.join(SUFFIXES)}.") from None


def file_readers(path: Path, notify: Notify) -> list[GameReader]:
    content = read_bytes(path, MAX_FILE_BYTES)
    return content_readers(content, partial(wthor.names_beside, path), notify)


def content_readers(
    content: bytes, names: Callable[[], wthor.Names], notify: Notify
) -> list[GameReader]:
    """A reader for each game in a file's content. `names` is called only for WTHOR."""
    if wthor.is_wthor(content):
        return _listed(wthor.game_readers(content, names(), notify))
    if content.startswith(b"PK\x03\x04"):
        raise NoGamesError("This is a zip file: unpack it, or import it into the library.")
    return text_readers(decode(content), notify)


def text_readers(text: str, notify: Notify) -> list[GameReader]:
    """A reader for each game in `text`. Raises `NoGamesError` if there is none."""
    if len(text) > MAX_FILE_BYTES:
        raise NotationError(f"The text is longer than the limit of {MAX_FILE_BYTES:,} characters.")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    tree, tag = properties.GAME_START.search(text), pgn.TAG_START.search(text)
    if tree and not (tag and tag.start() < tree.start()):
        games = properties.split_games(text, notify)
        return _listed(partial(_read_tree, game) for game in games)
    if tag or (_UNTAGGED_PGN.match(text) and ("{" in text or text.rstrip().endswith("*"))):
        return _listed(pgn.game_readers(text, notify))
    is_binary = "\0" in text.rstrip("\0")
    return _listed(() if is_binary else transcript_list.game_readers(text.rstrip("\0"), notify))


def read_each(
    readers: Iterable[GameReader], complain: Notify, notify: Notify
) -> Iterator[GameRecord]:
    """The good games one at a time, so that a large file need not be held. Games count from 1."""
    problems = 0
    for number, read in enumerate(readers, 1):
        if problems == MAX_PROBLEMS:
            complain(f"After {MAX_PROBLEMS:,} bad games, the rest of the file was not read.")
            return
        notices: list[str] = []
        try:
            record = read(notices.append)
        except ParlourError as error:
            problems += 1
            complain(about_game(number, str(error)))
            continue
        check_result(record, notices.append)
        for notice in notices:
            notify(about_game(number, notice))
        yield record


def about_game(number: int, sentence: str) -> str:
    """`Game 2, move 7: ...`."""
    if sentence.startswith("Move "):
        return f"Game {number}, m{sentence[1:]}"
    return f"Game {number}: {sentence}"


def _read_tree(text: str, notify: Notify) -> GameRecord:
    check_length(text)
    tree = properties.parse_tree(text)
    return ggf.read_record(tree, notify) if ggf.is_ggf(tree) else sgf.read_record(tree, notify)


def _listed(readers: Iterable[GameReader]) -> list[GameReader]:
    listed = list(islice(readers, MAX_GAMES_IN_FILE + 1))
    if len(listed) > MAX_GAMES_IN_FILE:
        raise NotationError(f"A file may hold at most {MAX_GAMES_IN_FILE:,} games.")
    if not listed:
        raise NoGamesError(
            "No game was found: Parlour reads transcripts such as f5d6c3, board strings, "
            "GGF, SGF, PGN and WTHOR."
        )
    return listed


def _collect(find_readers: Callable[[Notify], list[GameReader]]) -> Reading:
    reading = Reading()
    readers = find_readers(reading.notices.append)
    held = readers[:MAX_GAMES_HELD]
    reading.records += read_each(held, reading.problems.append, reading.notices.append)
    if len(held) < len(readers):
        reading.problems.append(
            f"Only the first {len(held):,} of {len(readers):,} games were read: "
            "import the file into the library to have them all."
        )
    return reading
