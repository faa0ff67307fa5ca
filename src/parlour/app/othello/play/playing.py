"""One of My games being played: its session and its coach, saved at each change."""

from collections.abc import Callable

from msgspec.structs import replace

from parlour.app.jobs import Jobs
from parlour.app.othello.games.my_game import MyGame
from parlour.app.othello.games.my_games import MyGames
from parlour.app.othello.games.stored import Match
from parlour.app.othello.learn.coach import Coach
from parlour.app.othello.learn.player_record import PlayerRecord
from parlour.app.othello.play.players import Players, rating_of
from parlour.app.othello.play.session import Session
from parlour.app.othello.study.study import Study
from parlour.errors import ParlourError
from parlour.othello.board import Colour
from parlour.othello.game import Game
from parlour.othello.players.fitting import Outcome
from parlour.othello.players.roster import FIT
from parlour.othello.record import GameRecord
from parlour.support.translation import _

_UNFINISHED_MARGIN = 20
"""What the rating makes of a resignation, or a loss on time."""


class Playing:
    def __init__(
        self,
        game: MyGame,
        games: MyGames,
        players: Players,
        record: PlayerRecord,
        jobs: Jobs,
        now: Callable[[], float],
    ) -> None:
        if not (match := game.match):
            raise ParlourError(_("That game was not played here."))
        self.game, self._games, self._players, self._match = game, games, players, match
        self._record, self._is_rated, self._now = record, match.is_rated, now
        self._standing: object = None
        study = Study(game.record)
        study.return_to(match.place)
        self.session = Session(jobs, study, match, now, players.is_allowed)
        self.coach = Coach(jobs, self.session, record.rating, match.stops)
        self.session.finished.connect(self._rate)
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
        """Do what is due, and say whether the coach's line or a clock's seconds have moved on."""
        self.session.advance()
        if self.coach.playback:
            return self.coach.playback.advance(self._now())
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
        has_begun = self.session.study.placed(record.end) > record.imposed_moves + 1
        if has_begun and self.session.specs | specs != self.session.specs:
            self._is_rated = False
        self.session.seat(specs)

    def swap_sides(self) -> None:
        self.seat({colour.opponent: spec for colour, spec in self.session.specs.items()})

    def close(self) -> None:
        self.coach.close()
        self.session.close()

    def _rate(self, record: GameRecord) -> None:
        session, result = self.session, record.result
        if self._is_rated and result and len(session.humans) == 1:
            (side,) = session.humans
            margin = _UNFINISHED_MARGIN if result.winner is side else -_UNFINISHED_MARGIN
            if session.board.is_over():
                margin = session.board.final_margin(side)
            if (rating := rating_of(session.specs[side.opponent])) is not None:
                self._record.add(self.game.id, Outcome(rating, margin))
        self._is_rated = False
        self._save()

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
                stops=self.coach.stops,
                is_rated=self._is_rated,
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
