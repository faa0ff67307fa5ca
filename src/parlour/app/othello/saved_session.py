"""A session as it is kept between runs."""

import json
from dataclasses import dataclass
from typing import Any

from parlour.app.othello.clock import TIME_CONTROLS, Clock, TimeControl
from parlour.app.othello.players import runs_only_parlour
from parlour.app.othello.session import Session
from parlour.app.othello.study import Study
from parlour.othello.board import Colour, move_name, parse_move
from parlour.othello.formats import read_games, write_games
from parlour.othello.players.roster import HUMAN
from parlour.othello.record import GameRecord
from parlour.support.documents import Fields, expect
from parlour.support.specs import Spec

VERSION = 1
MAX_GAME_BYTES = 500_000
"""Of a larger tree, only the line on the board is kept."""

_DAY_SECONDS = 86_400


@dataclass(frozen=True, slots=True)
class SavedSession:
    studies: list[Study]
    """The one on the board last."""
    specs: dict[Colour, str]
    playing: bool
    time_control: TimeControl | None
    clock: Clock | None

    def resume(self, session: Session) -> list[str]:
        """Carry on in `session`, and return what the user should be told.

        A file is not the user's word, so it seats no player that runs a command or imports code.
        """
        *earlier, session.study = self.studies
        session.earlier.extend(earlier)
        session.playing = self.playing
        session.time_control, session.clock = self.time_control, self.clock
        session.withheld = {
            colour: spec for colour, spec in self.specs.items() if not runs_only_parlour(spec)
        }
        session.specs = self.specs | dict.fromkeys(session.withheld, HUMAN)
        return [
            f"{colour.value} was {spec}. To start it again, choose Other… on its card."
            for colour, spec in session.withheld.items()
        ]


def dump(session: Session) -> Fields:
    clock = session.clock
    return {
        "games": [_dump_study(study) for study in (*session.earlier, session.study)],
        "players": [session.specs[colour] for colour in Colour],
        "playing": session.playing,
        "time_control": session.time_control,
        "seconds_left": [clock.banked[colour] for colour in Colour] if clock else None,
    }


def parse(fields: Fields) -> SavedSession | None:
    """What `dump` gave. Raises as a `Document` expects for fields that make no sense."""
    if not fields:
        return None
    studies = [_parse_study(expect(dict, game)) for game in expect(list, fields["games"])]
    if not studies:
        raise ValueError("no game")
    specs = dict(zip(Colour, map(_spec, fields["players"]), strict=True))
    control = TimeControl(*fields["time_control"]) if fields["time_control"] else None
    if control not in TIME_CONTROLS.values():
        raise ValueError("unknown time control")
    clock = Clock(control) if control and fields["seconds_left"] else None
    if clock:
        clock.banked = dict(zip(Colour, map(_seconds, fields["seconds_left"]), strict=True))
    return SavedSession(studies, specs, expect(bool, fields["playing"]), control, clock)


def _spec(value: object) -> str:
    Spec.parse(spec := expect(str, value))  # refuses what cannot be a spec at all
    return spec


def _seconds(value: object) -> float:
    if not 0 <= (seconds := expect(float, value)) <= _DAY_SECONDS:
        raise ValueError("impossible time")
    return seconds


def _dump_study(study: Study) -> Fields:
    line = study.line[-1].game()
    text = write_games([study.record], "sgf")
    if len(json.dumps(text)) > MAX_GAME_BYTES:
        text = write_games([GameRecord.of(line)], "sgf")
    moves = " ".join(map(move_name, line.moves))
    return {"sgf": text, "line": moves, "ply": study.line.index(study.node), "own": study.own}


def _parse_study(fields: dict[str, Any]) -> Study:
    (record,) = read_games(expect(str, fields["sgf"])).records
    study, node = Study(record, own=expect(bool, fields["own"])), record.root
    for name in expect(str, fields["line"]).split():
        node = node.add(parse_move(name))
    study.go_to(node)
    study.go_to(dict(enumerate(study.line))[expect(int, fields["ply"])])
    return study
