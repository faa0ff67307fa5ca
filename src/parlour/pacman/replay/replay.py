"""Replays: recorded games, their files and their playback. docs/replays.md gives the format."""

import gzip
import zlib
from bisect import bisect_right
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Final

import msgspec

from parlour.errors import ParlourError
from parlour.pacman.maze.maze import Maze
from parlour.pacman.maze.text import MAX_FILE_BYTES as MAX_MAZE_BYTES
from parlour.pacman.maze.text import parse_maze
from parlour.pacman.replay.tape import Observer, ReplayError, Tape, TapeDeck
from parlour.pacman.rules.game import Game
from parlour.pacman.rules.levels import TICKS_PER_SECOND
from parlour.pacman.rules.options import Options
from parlour.pacman.rules.steering import PRESETS
from parlour.support import versioned
from parlour.support.outputs import write_output
from parlour.support.reading import read_bytes
from parlour.support.translation import _

SUFFIX: Final = ".replay"
FORMAT: Final = "parlour-replay"
FORMAT_VERSION: Final = 3
_ADDED_OPTIONS: Final = {2: ("ghost_count", "turn_based"), 3: ("players", "versus", "tour")}
"""By version. A game is written in the oldest that holds it, so an older Parlour can play it."""
RULES_VERSION: Final = 1
"""Goes up with any change to the rules that makes the same decisions give another game."""

MAX_HOURS: Final = 24
MAX_TICKS: Final = MAX_HOURS * 3600 * TICKS_PER_SECOND
MAX_BYTES: Final = 16_000_000
"""Of the file, and of its content once unpacked."""
MAX_NAME_LENGTH: Final = 100
MAX_SWITCHES: Final = 10_000

_GZIP_MARK: Final = b"\x1f\x8b"
_ALPHABETS: Final = {
    "wishes": b"UDLR.",
    "turns": b"UDLR",
    "rolls": b"0123456789",
    "ghost_wishes": b"UDLR.",
}
MAX_ROLLS: Final = len(_ALPHABETS["rolls"]) - 1


@dataclass(frozen=True)
class Replay:
    """A whole game. `Timeline.replay` and `load_replay` make one, and `Playback` shows it."""

    maze: Maze
    """On a tour, the first."""
    seed: int
    options: Options
    presets: dict[int, str]
    """The ghosts' preset from each tick on, in order. These are labels, never looked up as code."""
    tape: Tape
    score: int
    """At the end, for playback to check itself against."""
    waiting_score: int = 0
    """The same for the other player, if there are two."""

    @classmethod
    def of(cls, game: Game, presets: dict[int, str], tape: Tape) -> "Replay":
        """The game up to now, given the decisions that led here."""
        return cls(game.first_maze, game.seed, game.options, presets, tape, *_scores(game))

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

    game: Game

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
        ending = replay.score, replay.waiting_score, len(replay.tape.turns)
        if self.finished and ending != (*_scores(self.game), deck.turns_used):
            raise deck.misfit()

    def step(self, ticks: int = 1) -> None:
        """Go on or, for negative `ticks`, back."""
        self.seek(self.tick + ticks)


def _scores(game: Game) -> tuple[int, int]:
    return game.state.score, game.state.waiting.score if game.state.waiting else 0


def clock_text(ticks: int) -> str:
    """A time in a game as minutes and seconds, such as 2:05."""
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"


class _Saved(msgspec.Struct, omit_defaults=True):
    """What the file holds, after its format and version."""

    rules: int
    maze_name: str
    maze: str
    seed: int
    options: dict[str, Any]
    presets: list[tuple[int, str]]
    score: int
    wishes: str
    turns: str
    rolls: str
    ghost_wishes: str = ""
    waiting_score: int = 0


def save_replay(path: str | Path, replay: Replay) -> None:
    """Write it atomically. Whatever else the file held is kept as `NAME.original-N`.

    Raises `ParlourError` if that fails, or if the game is past the limits.
    """
    options, version = asdict(replay.options), FORMAT_VERSION
    while (added := _ADDED_OPTIONS.get(version)) and all(
        options[name] == getattr(Options(), name) for name in added
    ):
        options = {name: options[name] for name in options if name not in added}
        version -= 1
    saved = _Saved(
        RULES_VERSION,
        replay.maze.name,
        replay.maze.text,
        replay.seed,
        options,
        list(replay.presets.items()),
        replay.score,
        waiting_score=replay.waiting_score,
        **{
            key: getattr(replay.tape, key).translate(alphabet.ljust(256)).decode()
            for key, alphabet in _ALPHABETS.items()
        },
    )
    if replay.ticks > MAX_TICKS:
        raise ParlourError(
            _("The game is past a replay's limit of {most} hours.").format(most=MAX_HOURS)
        )
    content = versioned.dump(saved, version, FORMAT, accept=_parse, limit_bytes=MAX_BYTES)
    write_output(Path(path), gzip.compress(content, mtime=0))


def load_replay(path: str | Path) -> Replay:
    """Raises `ParlourError` if the file is no replay, damaged, too large or of another version."""
    content = read_bytes(Path(path), MAX_BYTES)
    if content.startswith(_GZIP_MARK):
        content = _unpack(content, Path(path))
    text = versioned.as_text(content)
    try:
        saved = versioned.load(text, _Saved, FORMAT_VERSION, FORMAT)
        if saved.rules > RULES_VERSION:
            raise versioned.NewerError
        if saved.rules < RULES_VERSION:
            raise ReplayError(
                _("The replay {path} needs an older version of Parlour.").format(path=path)
            )
        return _parse(saved)
    except versioned.NewerError:
        raise ReplayError(
            _("The replay {path} needs a newer version of Parlour.").format(path=path)
        ) from None
    except ValueError as error:
        if isinstance(error, versioned.ForeignError) or FORMAT not in text:
            raise ReplayError(_("{path} is not a Parlour replay.").format(path=path)) from None
        raise ReplayError(
            _("The replay {path} is damaged: {error}.").format(path=path, error=error)
        ) from error


def _unpack(packed: bytes, path: Path) -> bytes:
    unpacker = zlib.decompressobj(wbits=zlib.MAX_WBITS | 16)  # The 16 asks for gzip's wrapping.
    try:
        content = unpacker.decompress(packed, MAX_BYTES + 1)
    except zlib.error as error:
        raise ReplayError(
            _("The replay {path} is damaged: it does not unpack.").format(path=path)
        ) from error
    if len(content) > MAX_BYTES:
        raise ReplayError(
            _("{path} unpacks to more than the limit of {most:,} bytes.").format(
                path=path, most=MAX_BYTES
            )
        )
    if not unpacker.eof:
        raise ReplayError(_("The replay {path} is damaged: its end is missing.").format(path=path))
    return content


def _parse(saved: _Saved) -> Replay:
    tape = Tape(**{key: _decisions(saved, key) for key in _ALPHABETS})
    if len(tape.wishes) > MAX_TICKS:
        raise ValueError(f"it is longer than the limit of {MAX_HOURS} hours")
    if len(tape.rolls) != len(tape.turns):
        raise ValueError("its turns and rolls differ in number")
    if len(saved.maze) > MAX_MAZE_BYTES:
        raise ValueError(f"its maze is larger than the limit of {MAX_MAZE_BYTES:,} bytes")
    maze = parse_maze(saved.maze, _label(saved.maze_name))
    maze.require_playable()
    options = versioned.check(saved.options, Options, allow_unknown=False)
    if len(tape.ghost_wishes) != (len(tape.wishes) if options.versus else 0):
        raise ValueError("a steered ghost needs a wish for each tick, and any other needs none")
    presets = _presets(saved.presets)
    return Replay(maze, saved.seed, options, presets, tape, saved.score, saved.waiting_score)


def _decisions(saved: _Saved, key: str) -> bytearray:
    alphabet, letters = _ALPHABETS[key], getattr(saved, key).encode(errors="replace")
    if letters.translate(None, delete=alphabet):
        raise ValueError(f"the field {key!r} may hold only the signs {alphabet.decode()!r}")
    return bytearray(letters.translate(bytes.maketrans(alphabet, bytes(range(len(alphabet))))))


def _presets(switches: list[tuple[int, str]]) -> dict[int, str]:
    if not switches or min(switches)[0] != 0:
        raise ValueError("its presets must begin at tick 0")
    if len(switches) > MAX_SWITCHES:
        raise ValueError(f"it has more than the limit of {MAX_SWITCHES:,} changes of preset")
    return {tick: _label(name) for tick, name in sorted(switches)}


def _label(name: str) -> str:
    """A stranger's text, made fit for a terminal or a title bar."""
    return "".join(sign if sign.isprintable() else "?" for sign in name[:MAX_NAME_LENGTH])
