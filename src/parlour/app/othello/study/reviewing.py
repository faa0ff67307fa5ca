"""Reviews, worked out in the background and kept with their games."""

from functools import lru_cache, partial

from parlour.app.jobs import Context, Jobs, Lane
from parlour.app.othello.games.my_game import MyGame
from parlour.app.othello.games.my_games import MyGames
from parlour.app.signals import Signal
from parlour.errors import ParlourError
from parlour.othello.game import Game
from parlour.othello.record import GameRecord
from parlour.othello.review import (
    DEFAULT_DEPTH,
    REVIEW_TAG,
    Review,
    Reviewer,
    SavedReviewError,
    keep_review,
    read_review,
)
from parlour.support.translation import _


class Reviews(Lane):
    """One at a time, whatever screen is shown. One that was cut short begins again with its game.

    A finished review goes into its record's tags, so whatever saves the game saves it.
    """

    def __init__(self, jobs: Jobs, games: MyGames) -> None:
        super().__init__(jobs)
        self.reviewed: Signal[[GameRecord]] = Signal()
        self.progress = (0, 1)
        """How many moves have been examined, and out of how many."""
        self._games = games
        self._subject: tuple[MyGame, Game, int] | None = None
        self.failed.connect(self._give_up)

    def ask_for(self, game: MyGame) -> None:
        """Review the main line, which makes it one of My games. Raises `ParlourError`."""
        if not game.record.root.children:
            raise ParlourError(_("There are no moves to review yet."))
        game.is_reviewing = True
        self._games.keep(game)
        self.follow(game)

    def follow(self, game: MyGame) -> None:
        """If it wants a review, see that one of its present main line is under way."""
        record = game.record
        subject = game, record.game, record.imposed_moves
        if game.is_reviewing and not (self.busy and subject == self._subject):
            self._subject, self.progress = subject, (0, Review(record.game, 0).length)
            job = partial(_review, record.game, record.imposed_moves, DEFAULT_DEPTH)
            self.start(job, partial(self._keep, game), partial(setattr, self, "progress"))

    def stop(self, game: MyGame) -> None:
        game.is_reviewing = False
        self._games.save(game)
        if self._subject and self._subject[0] is game:
            self.cancel()

    def _give_up(self, why: str) -> None:
        if self._subject:
            self.stop(self._subject[0])

    def _keep(self, game: MyGame, review: Review | None) -> None:
        if not (review and review.game == game.record.game and self._games.is_current(game)):
            return
        try:
            keep_review(review, game.record)
        except SavedReviewError as error:
            self.failed(str(error))
        else:
            self.stop(game)
            self.reviewed(game.record)


def review_of(record: GameRecord) -> Review | None:
    """The review kept with the record, if that is of its present main line."""
    return _read(record.tags.get(REVIEW_TAG, ""), record.game)


def _review(game: Game, imposed: int, depth: int, context: Context) -> Review | None:
    reviewer = context.cache.get(Reviewer, depth)
    reviewer.prepare(context.compiling)
    *_, review = reviewer.review(game, imposed, context.stop, lambda *done: context.post(done))
    return review if review.complete else None


@lru_cache(maxsize=1)
def _read(text: str, game: Game) -> Review | None:
    try:
        return read_review(text, game)
    except SavedReviewError:
        return None
