"""A player that opens as someone in the library does."""

import datetime
from dataclasses import replace

from parlour.othello.board import Board, Colour
from parlour.othello.game import Game
from parlour.othello.library.library import Library
from parlour.othello.library.query import Query
from parlour.othello.player import Choice, Request
from parlour.othello.players.levels import LEVELS, SPARRING_LEVEL, LevelPlayer
from parlour.support.specs import Spec, SpecError
from parlour.support.translation import _


class SparringPlayer(LevelPlayer):
    """Plays each move as often as the query's player did, and at a level where they never were."""

    def __init__(self, library: Library, query: Query, level: int, seed: int | None = None) -> None:
        self._games = {side: library.select(replace(query, colour=side)) for side in Colour}
        if not any(games.statistics(Board()).moves for games in self._games.values()):
            refusal = _("The library has no such game of {name}'s to open from.")
            raise SpecError(refusal.format(name=query.player))
        super().__init__(level, seed)

    @classmethod
    def from_spec(cls, spec: Spec, seed: int | None) -> "SparringPlayer":
        options = spec.options("player", "opponent", "text", "since", "until", "level")
        if not options.values.get("player"):
            raise SpecError(_("Say whose openings to play, as in spar:player=tastet."))
        query = Query(
            player=options.values["player"],
            opponent=options.values.get("opponent", ""),
            text=options.values.get("text", ""),
            since=options.integer("since", None, 0, datetime.MAXYEAR),
            until=options.integer("until", None, 0, datetime.MAXYEAR),
        )
        level = options.integer("level", SPARRING_LEVEL, min(LEVELS), max(LEVELS))
        return cls(Library(), query, level, seed)

    def choose(self, game: Game, request: Request) -> Choice:
        if played := self._games[game.board.turn].statistics(game.board).moves:
            (chosen,) = self._random.choices(played, [each.tally.games for each in played])
            return Choice(chosen.move, line=(chosen.move,), book=True)
        return super().choose(game, request)
