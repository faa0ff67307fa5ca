"""Reading games in whichever format they come, and writing them in a chosen one."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path

from parlour.errors import ParlourError
from parlour.othello.board import NotationError
from parlour.othello.formats import ggf, pgn, properties, sgf, transcript_list, wthor
from parlour.othello.formats.pgn_tokens import TAG_START
from parlour.othello.formats.readers import (
    MAX_GAME_CHARACTERS,
    GameReader,
    Notify,
    check_length,
    check_result,
    unheard,
)
from parlour.othello.formats.sgf_charset import declared_encoding
from parlour.othello.record import GameRecord
from parlour.support.outputs import write_output
from parlour.support.printing import notice
from parlour.support.reading import decode, read_bytes
from parlour.support.translation import _, listed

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

# Of a record's `extras`. SGF and PGN hold them all.
_HOLDS = {"transcript": (), "board": (), "ggf": ("game details", "evaluations", "times taken")}
_UNTAGGED_PGN = re.compile(r"(?:\s*+\{[^}]*+\})*+\s*+1\.\s*+[a-h][1-8]", re.IGNORECASE)
_PGN_SIGN = re.compile(r"\{|\(\d\d?\.+ ?[a-hA-H][1-8]|\$\d|\*\s*+\Z")  # what no transcript has
_WORD = re.compile(r"\d+\.+(?!\d)|([a-h][1-8]|\w+|[!?]+(?!\"))")  # but for the numbers of moves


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
    return _collect(partial(text_readers, text), MAX_GAMES_HELD)


def read_file(path: Path | str, max_games: int = MAX_GAMES_IN_FILE) -> Reading:
    """As `read_games`, and for WTHOR too. Raises `ParlourError` if the file cannot be read."""
    return _collect(partial(file_readers, Path(path)), max_games)


def write_games(records: Iterable[GameRecord], format_name: str) -> str:
    """The games as text, in one of `WRITERS`. `board` gives the end of each main line."""
    return "".join(write_each(records, format_name, unheard))


def write_file(
    path: Path | str,
    records: Iterable[GameRecord],
    format_name: str | None = None,
    notify: Notify | None = None,
) -> None:
    """Save the games atomically, by default in the format that the file's suffix names.

    A file that held anything else is first copied to `NAME.original-1`. `notify`, or else standard
    error, is told of that, and of whatever the format cannot hold. Raises `ParlourError` for more
    than could be read back.
    """
    path, notify = Path(path), notify or notice
    content = bytearray()
    for count, game in enumerate(write_each(records, format_name or format_of(path), notify), 1):
        content += game.encode(errors="replace")
        if len(content) > MAX_FILE_BYTES or count > MAX_GAMES_IN_FILE:
            raise ParlourError(
                f"{path.name} can hold only {count - 1:,} games: write fewer at once."
            )
    write_output(path, bytes(content), notify, partial(_is_earlier_draft, content))


def write_each(records: Iterable[GameRecord], format_name: str, notify: Notify) -> Iterator[str]:
    """The text of each game. `notify` hears once of each thing that the format leaves out."""
    if format_name not in WRITERS:
        raise ParlourError(
            _("{text!r} is not one of {choices}.").format(
                text=format_name[:20], choices=", ".join(WRITERS)
            )
        )
    known = set(_HOLDS.get(format_name, ()))
    for record in records:
        if format_name in _HOLDS and (lost := [it for it in record.extras if it not in known]):
            known.update(lost)
            notify(
                _("These are left out: {extras}. SGF and PGN keep everything.").format(
                    extras=listed(map(_, lost))
                )
            )
        text = WRITERS[format_name](record)
        check_length(text)
        yield f"{text}\n"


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
        raise NoGamesError(_("This is a zip file: unpack it, or import it into the library."))
    text = decode(content)
    if _is_tree(text) and (encoding := declared_encoding(content, notify)):
        text = decode(content, encoding)
    if "\ufffd" in text and "\ufffd".encode() not in content and not _is_binary(text):
        notify(_("Some characters could not be read, and are shown as �."))
    return text_readers(text, notify)


def text_readers(text: str, notify: Notify) -> list[GameReader]:
    """A reader for each game in `text`. Raises `NoGamesError` if there is none."""
    if len(text) > MAX_FILE_BYTES:
        raise NotationError(
            _("The text is longer than the limit of {most:,} characters.").format(
                most=MAX_FILE_BYTES
            )
        )
    text = text.rstrip("\0").replace("\r\n", "\n").replace("\r", "\n")
    if _is_tree(text):
        games = properties.split_games(text, notify)
        return _listed(partial(_read_tree, game) for game in games)
    is_untagged = _UNTAGGED_PGN.match(text) and _PGN_SIGN.search(text)
    if is_untagged or TAG_START.search(text):
        return _listed(pgn.game_readers(text, notify))
    if _is_binary(text):
        return _listed(())
    return _listed(transcript_list.game_readers(text, notify))


def read_each(
    readers: Iterable[GameReader], complain: Notify, notify: Notify
) -> Iterator[GameRecord]:
    """The good games one at a time, so that a large file need not be held. Games count from 1."""
    problems = 0
    for number, read in enumerate(readers, 1):
        if problems == MAX_PROBLEMS:
            complain(
                _("After {most:,} bad games, the rest of the file was not read.").format(
                    most=MAX_PROBLEMS
                )
            )
            return
        notices: list[str] = []
        try:
            record = read(notices.append)
        except ParlourError as error:
            problems += 1
            complain(about_game(number, str(error)))
            continue
        check_result(record, notices.append)
        for sentence in notices:
            notify(about_game(number, sentence))
        yield record


def about_game(number: int, sentence: str) -> str:
    """`Game 2, move 7: ...`."""
    if sentence.startswith("Move "):  # Only English runs the two together.
        return f"Game {number}, m{sentence[1:]}"
    return _("Game {number}: {sentence}").format(number=number, sentence=sentence)


def _is_binary(text: str) -> bool:
    return "\0" in text.rstrip("\0")


def _is_tree(text: str) -> bool:
    """Whether the text is SGF or GGF, and not a PGN that quotes one."""
    tree = properties.GAME_START.search(text)
    return tree is not None and not TAG_START.search(text, 0, tree.start())


def _is_earlier_draft(content: bytearray, path: Path) -> bool:
    """Whether the file's one game has grown into the one in `content`, and lost no word.

    Comparing words needs no reader to know what it missed.
    """
    try:
        texts = decode(read_bytes(path, MAX_GAME_CHARACTERS)), content.decode()
        check_length(texts[1])
        (old,), (new,) = (read_games(text).records for text in texts)
    except (ParlourError, ValueError):
        return False
    held, kept = (Counter(filter(None, _WORD.findall(text.lower()))) for text in texts)
    lines, new_lines = ({node.game() for node in it.root.walk()} for it in (old, new))
    return held <= kept and lines <= new_lines and "\ufffd" not in texts[0]


def _read_tree(text: str, notify: Notify) -> GameRecord:
    check_length(text)
    tree = properties.parse_tree(text, notify)
    return ggf.read_record(tree, notify) if ggf.is_ggf(tree) else sgf.read_record(tree, notify)


def _listed(readers: Iterable[GameReader]) -> list[GameReader]:
    found = list(islice(readers, MAX_GAMES_IN_FILE + 1))
    if len(found) > MAX_GAMES_IN_FILE:
        raise NotationError(
            _("A file may hold at most {most:,} games.").format(most=MAX_GAMES_IN_FILE)
        )
    if not found:
        raise NoGamesError(
            _(
                "No game was found: Parlour reads transcripts such as f5d6c3, board strings, "
                "GGF, SGF, PGN and WTHOR."
            )
        )
    return found


def _collect(find_readers: Callable[[Notify], list[GameReader]], max_games: int) -> Reading:
    reading = Reading()
    readers = find_readers(reading.notices.append)
    held = readers[:max_games]
    reading.records += read_each(held, reading.problems.append, reading.notices.append)
    if len(held) < len(readers):
        reading.problems.append(
            _(
                "Only the first {done:,} of {count:,} games were read: import the file into the "
                "library to have them all."
            ).format(done=len(held), count=len(readers))
        )
    return reading
