"""Looking through a finished game for its key moments, and for the ideas that were missed."""

from functools import partial

from parlour.app.jobs import Context, Jobs, Lane
from parlour.app.othello.games.my_game import MyGame
from parlour.app.othello.learn.player_record import PlayerRecord
from parlour.othello.board import Colour
from parlour.othello.engine.engine import ANALYSIS_CERTAINTY, Engine
from parlour.othello.game import Game
from parlour.othello.player import Request
from parlour.othello.players.roster import is_human
from parlour.othello.why import LEAST_LOSS
from parlour.othello.why.teaching import SERIOUS_DISCS, Mistake, key_moments

DEPTH = 8
"""A limit of depth and not of time, so that a reload finds the same moments."""
_MEMORY_MIB = 16


class Moments(Lane):
    """One game at a time, whatever screen is shown, so that a rematch costs the record nothing."""

    def __init__(self, jobs: Jobs, record: PlayerRecord) -> None:
        super().__init__(jobs)
        self._record = record
        self._game: Game | None = None
        self._mistakes: list[Mistake] | None = None

    def look_through(self, game: MyGame) -> None:
        """Asking again changes nothing."""
        if (played := game.record.game) != self._game:
            self._game, self._mistakes = played, None
            job = partial(_mistakes, played, game.record.imposed_moves, DEPTH)
            self.start(job, partial(self._receive, game))

    def of(self, game: MyGame) -> list[Mistake] | None:
        """None until it has been looked through."""
        if self._mistakes is None or game.record.game != self._game:
            return None
        rating, _after = self._record.history.change_in(game.id) or (self._record.rating, 0)
        return key_moments(self._mistakes, _people(game), rating)

    def _receive(self, game: MyGame, mistakes: list[Mistake]) -> None:
        self.close()  # a browser's worker is too large to keep idle
        self._mistakes, people = mistakes, _people(game)
        own = (it for it in mistakes if it.board.turn in people and it.why.loss >= SERIOUS_DISCS)
        missed = {it.board.empties: it.why.idea.value for it in own if it.why.idea}
        missed |= game.match.stops if game.match else ()  # which may have been taken back
        self._record.note_missed(game.id, filter(None, missed.values()))


def _people(game: MyGame) -> list[Colour]:
    specs = game.match.players if game.match else ()
    return [colour for colour, spec in zip(Colour, specs, strict=False) if is_human(spec)]


def _mistakes(game: Game, imposed: int, depth: int, context: Context) -> list[Mistake]:
    engine, found = Engine(certainty=ANALYSIS_CERTAINTY, memory_mib=_MEMORY_MIB), []
    engine.prepare(context.compiling)
    for board, move in zip(game.boards, game.moves, strict=False):
        is_chosen = game.start.empties - board.empties >= imposed and len(board.legal_moves()) > 1
        if is_chosen and not context.should_stop():
            ranking = engine.score_moves(board, Request(context.stop, depth))
            found.append(Mistake.of(board, ranking, move))
    return [it for it in found if it.why.loss >= LEAST_LOSS]
