"""A session as it is kept between runs."""

import json
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, Struct

from parlour.app.othello.play.clock import Clock, TimeControl, TimeOdds, Timing
from parlour.app.othello.play.players import runs_only_parlour
from parlour.app.othello.play.session import Session
from parlour.app.othello.study.study import Study
from parlour.othello.board import Colour, move_name, parse_move
from parlour.othello.formats import read_games, write_games
from parlour.othello.players.roster import HUMAN
from parlour.othello.record import GameRecord
from parlour.support import versioned
from parlour.support.documents import Fields
from parlour.support.specs import Spec

VERSION = 2
"""Version 1 has only the usual clocks, alike for both sides."""
MAX_GAME_BYTES = 500_000
"""Of a larger tree, only the line on the board is kept."""

_Seconds = Annotated[float, Meta(ge=0, le=86_400)]
_Control = tuple[Annotated[float, Meta(ge=1, le=86_400)], _Seconds]


class _StoredStudy(Struct):
    sgf: str
    line: str
    ply: int
    own: bool


class _Stored(Struct):
    games: Annotated[list[_StoredStudy], Meta(min_length=1)]
    players: tuple[str, str]
    playing: bool
    time_control: _Control | None
    seconds_left: tuple[_Seconds, _Seconds] | None
    coached: bool = False
    white_time_control: _Control | None = None
    """If it is not the same as Black's."""


@dataclass(frozen=True, slots=True)
class SavedSession:
    studies: list[Study]
    """The one on the board last."""
    specs: dict[Colour, str]
    playing: bool
    time_control: Timing | None
    seconds_left: tuple[float, float] | None
    coached: bool

    def resume(self, session: Session) -> list[str]:
        """Carry on in `session`, and return what the user should be told.

        A file is not the user's word, so it seats no player that runs a command or imports code,
        other than an engine that is set up in the preferences.
        """
        *earlier, session.study = self.studies
        session.earlier.extend(earlier)
        session.playing = self.playing
        session.time_control = self.time_control
        if self.time_control and self.seconds_left:
            session.clock = Clock(self.time_control, lambda: session.now)
            session.clock.banked = dict(zip(Colour, self.seconds_left, strict=True))
        session.withheld = {
            colour: spec
            for colour, spec in self.specs.items()
            if not (runs_only_parlour(spec) or spec in session.engines.values())
        }
        session.specs = self.specs | dict.fromkeys(session.withheld, HUMAN)
        return [
            f"{colour.value} was {spec}. To start it again, choose Other… on its card."
            for colour, spec in session.withheld.items()
        ]


def dump(session: Session) -> Fields:
    clock, control = session.clock, session.time_control
    return {
        "games": [_dump_study(study) for study in (*session.earlier, session.study)],
        "players": [session.specs[colour] for colour in Colour],
        "playing": session.playing,
        "time_control": [*control.of(Colour.BLACK)] if control else None,
        "white_time_control": [*control.white] if isinstance(control, TimeOdds) else None,
        "seconds_left": [clock.banked[colour] for colour in Colour] if clock else None,
        "coached": session.coached,
    }


def parse(fields: Fields) -> SavedSession | None:
    """What `dump` gave. Raises as a `Document` expects for fields that make no sense."""
    if not fields:
        return None
    stored = versioned.check(fields, _Stored)
    for spec in stored.players:
        Spec.parse(spec)  # refuses what cannot be a spec at all
    control: Timing | None = None
    if black := stored.time_control:
        control = TimeControl(*black)
        if white := stored.white_time_control:
            control = TimeOdds(control, TimeControl(*white))
    studies = [_parse_study(game) for game in stored.games]
    specs = dict(zip(Colour, stored.players, strict=True))
    return SavedSession(
        studies, specs, stored.playing, control, stored.seconds_left, stored.coached
    )


def _dump_study(study: Study) -> Fields:
    line = study.line[-1].game()
    text = write_games([study.record], "sgf")
    if len(json.dumps(text)) > MAX_GAME_BYTES:
        text = write_games([GameRecord.of(line)], "sgf")
    moves = " ".join(map(move_name, line.moves))
    return {"sgf": text, "line": moves, "ply": study.line.index(study.node), "own": study.own}


def _parse_study(stored: _StoredStudy) -> Study:
    (record,) = read_games(stored.sgf).records
    study, node = Study(record, own=stored.own), record.root
    for name in stored.line.split():
        node = node.add(parse_move(name))
    study.go_to(node)
    study.go_to(dict(enumerate(study.line))[stored.ply])
    return study
