"""Replays: recorded games, their files and their playback. docs/replays.md gives the format."""

import gzip
import json
import zlib
from bisect import bisect_right
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Final, TypeVar

from parlour.errors import ParlourError
from parlour.pacman.maze.maze import Maze
from parlour.pacman.maze.text import MAX_FILE_BYTES as MAX_MAZE_BYTES
from parlour.pacman.maze.text import parse_maze
from parlour.pacman.replay.tape import Observer, Tape, TapeDeck
from parlour.pacman.rules.game import Game
from parlour.pacman.rules.levels import TICKS_PER_SECOND
from parlour.pacman.rules.options import Options
from parlour.pacman.rules.steering import PRESETS
from parlour.support.reading import decode, read_bytes
from parlour.support.storage import write_atomically

SUFFIX: Final = ".replay"
FORMAT: Final = "parlour-replay"
FORMAT_VERSION: Final = 1
RULES_VERSION: Final = 1
"""Goes up with any change to the rules that makes the same decisions give another game."""

MAX_HOURS: Final = 24
MAX_TICKS: Final = MAX_HOURS * 3600 * TICKS_PER_SECOND
MAX_BYTES: Final = 16_000_000
"""Of the file, and of its content once unpacked."""
MAX_NAME_LENGTH: Final = 100
MAX_SWITCHES: Final = 10_000

_GZIP_MARK: Final = b"\x1f\x8b"
_ALPHABETS: Final = {"wishes": b"UDLR.", "turns": b"UDLR", "rolls": b"0123456789"}
MAX_ROLLS: Final = len(_ALPHABETS["rolls"]) - 1


@dataclass(frozen=True)
class Replay:
    """A whole game. `Timeline.replay` and `load_replay` make one, and `Playback` shows it."""

    maze: Maze
    seed: int
    options: Options
    presets: dict[int, str]
    """The ghosts' preset from each tick on, in order. These are labels, never looked up as code."""
    tape: Tape
    score: int
    """At the end, for playback to check itself against."""

    @property
    def ticks(self) -> int:
        return len(self.tape.wishes)

    def preset_at(self, tick: int) -> str:
        return self.presets[self._switch_ticks[bisect_right(self._switch_ticks, tick) - 1]]

    @cached_property
    def _switch_ticks(self) -> list[int]:
        return list(self.presets)


class Playback:
    """A replay being watched: `seek` or `step`, then look at `game`, but do not tick it.

    For the overlays' sake, `game.steering` is the built-in preset then in use, if there was one.
    Playback never asks it anything.
    """

    def __init__(self, replay: Replay, observer: Observer | None = None) -> None:
        self.replay = replay
        self.game = Game(replay.maze, seed=replay.seed, options=replay.options)
        self._deck = TapeDeck(self.game, replay.tape, observer)
        self.seek(0)

    @property
    def tick(self) -> int:
        return self.game.state.ticks

    @property
    def finished(self) -> bool:
        return self.tick == self.replay.ticks

    def seek(self, tick: int, max_steps: int | None = None) -> None:
        """Go to `tick`, or the nearer end. Raises `ParlourError` if the replay proves damaged.

        With `max_steps` it may stop short, and asking again carries on.
        """
        replay, deck = self.replay, self._deck
        deck.seek(min(max(tick, 0), replay.ticks), max_steps)
        self.game.steering = PRESETS.get(replay.preset_at(self.tick), deck)
        ending = self.game.state.score, deck.turns_used
        if self.finished and ending != (replay.score, len(replay.tape.turns)):
            raise deck.misfit()

    def step(self, ticks: int = 1) -> None:
        """Go on or, for negative `ticks`, back."""
        self.seek(self.tick + ticks)


def clock_text(ticks: int) -> str:
    """A time in a game as minutes and seconds, such as 2:05."""
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"


def save_replay(path: str | Path, replay: Replay) -> None:
    """Write it atomically. Raises `ParlourError` if that fails, or if it is past the limits."""
    fields = {
        "format": FORMAT,
        "version": FORMAT_VERSION,
        "rules": RULES_VERSION,
        "maze_name": replay.maze.name,
        "maze": replay.maze.text,
        "seed": replay.seed,
        "options": asdict(replay.options),
        "presets": list(replay.presets.items()),
        "score": replay.score,
    }
    for key, alphabet in _ALPHABETS.items():
        fields[key] = getattr(replay.tape, key).translate(alphabet.ljust(256)).decode()
    content = json.dumps(fields).encode()
    if replay.ticks > MAX_TICKS or len(content) > MAX_BYTES or len(replay.presets) > MAX_SWITCHES:
        raise ParlourError(
            f"The game is past a replay's limits of {MAX_HOURS} hours, {MAX_BYTES:,} bytes "
            f"and {MAX_SWITCHES:,} changes of preset."
        )
    write_atomically(Path(path), gzip.compress(content, mtime=0))


def load_replay(path: str | Path) -> Replay:
    """Raises `ParlourError` if the file is no replay, damaged, too large or of another version."""
    fields = _read_fields(Path(path))
    try:
        _require_versions(fields, path)
        return _parse(fields)
    except ValueError as error:
        raise ParlourError(f"The replay {path} is damaged: {error}.") from error


def _read_fields(path: Path) -> dict[str, Any]:
    content = read_bytes(path, MAX_BYTES)
    if content.startswith(_GZIP_MARK):
        content = _unpack(content, path)
    text = decode(content)
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError) as error:
        if FORMAT in text:
            raise ParlourError(f"The replay {path} is damaged: it is not valid JSON.") from error
        fields = None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise ParlourError(f"{path} is not a Parlour replay.")
    return fields


def _unpack(packed: bytes, path: Path) -> bytes:
    unpacker = zlib.decompressobj(wbits=zlib.MAX_WBITS | 16)  # The 16 asks for gzip's wrapping.
    try:
        content = unpacker.decompress(packed, MAX_BYTES + 1)
    except zlib.error as error:
        raise ParlourError(f"The replay {path} is damaged: it does not unpack.") from error
    if len(content) > MAX_BYTES:
        raise ParlourError(f"{path} unpacks to more than the limit of {MAX_BYTES:,} bytes.")
    if not unpacker.eof:
        raise ParlourError(f"The replay {path} is damaged: its end is missing.")
    return content


def _require_versions(fields: dict[str, Any], path: str | Path) -> None:
    for key, ours in (("version", FORMAT_VERSION), ("rules", RULES_VERSION)):
        if (theirs := _field(fields, key, int)) != ours:
            age = "a newer" if theirs > ours else "an older"
            raise ParlourError(f"The replay {path} needs {age} version of Parlour.")


def _parse(fields: dict[str, Any]) -> Replay:
    tape = Tape(**{key: _decisions(fields, key) for key in _ALPHABETS})
    if len(tape.wishes) > MAX_TICKS:
        raise ValueError(f"it is longer than the limit of {MAX_HOURS} hours")
    if len(tape.rolls) != len(tape.turns):
        raise ValueError("its turns and rolls differ in number")
    text = _field(fields, "maze", str)
    if len(text) > MAX_MAZE_BYTES:
        raise ValueError(f"its maze is larger than the limit of {MAX_MAZE_BYTES:,} bytes")
    maze = parse_maze(text, _label(_field(fields, "maze_name", str)))
    maze.require_playable()
    return Replay(
        maze,
        _field(fields, "seed", int),
        _options(_field(fields, "options", dict)),
        _presets(_field(fields, "presets", list)),
        tape,
        _field(fields, "score", int),
    )


_Value = TypeVar("_Value")


def _field(fields: dict[str, Any], key: str, kind: type[_Value]) -> _Value:
    value = fields.get(key)
    if type(value) is not kind:
        raise ValueError(f"the field {key!r} is missing or of the wrong kind")
    return value


def _decisions(fields: dict[str, Any], key: str) -> bytearray:
    alphabet, letters = _ALPHABETS[key], _field(fields, key, str).encode(errors="replace")
    if letters.translate(None, delete=alphabet):
        raise ValueError(f"the field {key!r} may hold only the signs {alphabet.decode()!r}")
    return bytearray(letters.translate(bytes.maketrans(alphabet, bytes(range(len(alphabet))))))


def _options(given: dict[str, Any]) -> Options:
    usual = asdict(Options())
    if given.keys() - usual.keys():
        raise ValueError("it has an unknown option")
    return Options(**{key: _field(given, key, type(usual[key])) for key in given})


def _presets(switches: list[Any]) -> dict[int, str]:
    if not all(type(each) is list and list(map(type, each)) == [int, str] for each in switches):
        raise ValueError("each of its presets must be a tick and a name")
    if not switches or min(switches)[0] != 0:
        raise ValueError("its presets must begin at tick 0")
    if len(switches) > MAX_SWITCHES:
        raise ValueError(f"it has more than the limit of {MAX_SWITCHES:,} changes of preset")
    return {tick: _label(name) for tick, name in sorted(switches)}


def _label(name: str) -> str:
    """A stranger's text, made fit for a terminal or a title bar."""
    return "".join(sign if sign.isprintable() else "?" for sign in name[:MAX_NAME_LENGTH])
