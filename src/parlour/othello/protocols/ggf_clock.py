"""NBoard's clock, which travels inside the GGF game: `TI[15:00/5/2:00]`, and `B[F5/0.5/1.25]`."""

import re
from dataclasses import dataclass, replace

from parlour.othello.board import Colour, NotationError
from parlour.othello.formats.ggf import write_ggf
from parlour.othello.formats.properties import parse_tree, split_games
from parlour.othello.formats.readers import unheard
from parlour.othello.game import Game
from parlour.othello.player import Request

_DURATION = re.compile(r"(?:(\d{1,4})\.(?=.*:.*:))?((?:\d{1,9}:){0,2}\d{1,9}(?:\.\d*)?)")
_SECONDS_IN_A_DAY = 24 * 60 * 60


@dataclass(frozen=True, slots=True)
class Clock:
    seconds: float
    increment_seconds: float = 0.0
    grace_seconds: float = 0.0
    """Added once, when `seconds` first runs out."""

    def after(self, move: str) -> "Clock":
        """The clock after a move written `SQUARE/score/seconds`. Raises `NotationError`."""
        taken = _seconds("".join(move.split("/")[2:3]))
        left, grace = self.seconds - taken, self.grace_seconds
        if left < 0:
            left, grace = max(0.0, left + grace), 0.0
        return replace(self, seconds=left + self.increment_seconds, grace_seconds=grace)


def read_clocks(ggf: str) -> dict[Colour, Clock]:
    """What is left after the game's moves, for each side with a clock. Raises `NotationError`."""
    tree = parse_tree(next(split_games(ggf, unheard), "").strip())
    properties = [entry for node in tree.nodes for entry in node]
    values, clocks = dict(properties), {}
    for colour in Colour:
        letter = colour.value[0]
        setting = values.get(f"T{letter}", values.get("TI", ""))
        # The game server may put a count of moves after a comma.
        clock = Clock(*(_seconds(part.partition(",")[0]) for part in setting.split("/")[:3]))
        if clock.seconds or clock.increment_seconds:  # an untimed game has TI[0], or no TI
            for name, value in properties:
                if name == letter:
                    clock = clock.after(value)
            clocks[colour] = clock
    return clocks


def write_timed_ggf(game: Game, request: Request) -> str:
    """The game with the mover's time as its whole clock, since its moves carry no times."""
    if request.clock_seconds is None:
        return write_ggf(game)
    setting = _duration(max(1, request.clock_seconds))  # nought would mean no clock
    if request.increment_seconds >= 1:
        setting += f"/{_duration(request.increment_seconds)}"
    return write_ggf(game).replace("TY[", f"TI[{setting}]TY[", 1)


def _seconds(text: str) -> float:
    """Read `days.hours:minutes:seconds`, of which any leading parts, or all, may be left out."""
    found = _DURATION.fullmatch(text.strip() or "0")
    if not found:
        raise NotationError(f"{text[:20]!r} is not a time.")
    parts = reversed(found[2].split(":"))
    seconds: float = sum(float(part) * 60**place for place, part in enumerate(parts))
    return int(found[1] or 0) * _SECONDS_IN_A_DAY + seconds


def _duration(seconds: float) -> str:
    """Whole seconds only: NBoard takes the number before a point for days."""
    return "{}:{:02}".format(*divmod(int(seconds), 60))
