"""One of My games being played: its session and its coach, saved at each change."""

from collections.abc import Callable

from msgspec.structs import replace

from parlour.app.jobs import Jobs
from parlour.app.othello.games.my_game import MyGame
from parlour.app.othello.games.my_games import MyGames
from parlour.app.othello.games.stored import Match
from parlour.app.othello.learn.coach import Coach
from parlour.app.othello.play.players import Players
from parlour.app.othello.play.session import Session
from parlour.app.othello.study.study import Study
from parlour.errors import ParlourError
from parlour.othello.board import Colour
from parlour.othello.game import Game
from parlour.othello.players.roster import FIT
from parlour.support.translation import _


class Playing:
    def __init__(
        self, game: MyGame, games: MyGames, players: Players, jobs: Jobs, now: Callable[[], float]
    ) -> None:
        if not (match := game.match):
            raise ParlourError(_("That game was not played here."))
        self.game, self._games, self._players, self._match = game, games, players, match
        self._standing: object = None
        study = Study(game.record)
        study.return_to(match.place)
        self.session = Session(jobs, study, match, now, players.is_allowed)
        self.coach = Coach(jobs, self.session)
        self.session.changed.connect(self._save)
        self.coach.changed.connect(self._save)

    @property
    def is_paused(self) -> bool:
        """Whether it is held, and not by the coach."""
        return self.session.held and self.coach.question is None

    @property
    def rematch(self) -> tuple[Match, Game | None]:
        """The same again, and the same start. None stands for another random opening."""
        record, match = self.game.record, self._match
        start = None if record.imposed_moves else Game.of(start=record.start)
        black, white = (FIT if it.startswith(f"{FIT}:") else it for it in match.players)
        return Match((black, white), match.timing), start

    def resume(self, *, is_elsewhere: bool = False) -> None:
        """While another tab plays the game, this one lets no computer and no clock run."""
        session, question = self.session, self._match.question
        if question is not None and session.study.last_placed.parent:
            self.coach.ask_again(question)
        elif is_elsewhere and (session.is_thinking or (session.clock and not session.result)):
            session.hold()
        else:
            session.carry_on()
            if not (session.result or session.failure):
                session.prepare()

    def advance(self) -> bool:
        """Do what is due, and say whether a clock has moved on by a second."""
        self.session.advance()
        clock = self.session.clock
        if has_ticked := bool(clock and clock.seconds_left != self._match.seconds_left):
            self._save()
        return has_ticked

    def seat(self, specs: dict[Colour, str]) -> None:
        """The record names the new players, except where the user has typed a name."""
        record, name_of = self.session.study.record, self._players.name_of
        record.black, record.white = (
            name_of(specs[colour]) if colour in specs and name in ("", name_of(old)) else name
            for (colour, old), name in zip(
                self.session.specs.items(), (record.black, record.white), strict=True
            )
        )
        self.session.seat(specs)

    def swap_sides(self) -> None:
        self.seat({colour.opponent: spec for colour, spec in self.session.specs.items()})

    def close(self) -> None:
        self.coach.close()
        self.session.close()

    def _save(self) -> None:
        session, clock, game = self.session, self.session.clock, self.game
        before, self._match = (
            self._match,
            replace(
                self._match,
                players=(session.specs[Colour.BLACK], session.specs[Colour.WHITE]),
                timing=clock.timing if clock else None,
                seconds_left=clock.seconds_left if clock else None,
                place=session.study.place,
                question=self.coach.question,
            ),
        )
        record = session.study.record
        standing, self._standing = self._standing, (record, record.stated_result)
        if record is not game.record:
            self.game = MyGame(Study(record), self._match)
            self._games.keep(self.game)
        elif (before, standing) != (self._match, self._standing) and self._games.is_current(game):
            if before.place != self._match.place:
                game.study.return_to(self._match.place)
            game.match = self._match
            self._games.save(game)
