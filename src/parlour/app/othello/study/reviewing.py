"""Reviews, worked out in the background, and the words for them."""

from functools import lru_cache, partial

from parlour.app.jobs import Context, Jobs, Lane
from parlour.app.signals import Signal
from parlour.othello.board import move_name
from parlour.othello.game import Game
from parlour.othello.record import GameRecord
from parlour.othello.review import (
    DEFAULT_DEPTH,
    REVIEW_TAG,
    MoveReview,
    Review,
    Reviewer,
    SavedReviewError,
    keep_review,
    read_review,
    wording,
)
from parlour.othello.review.graph import Graph

MISTAKE_HEADINGS = ("Mistake", "By", "Lost", "Better", "How sure")

_INVITATION = "Review the game to see what each move cost, and where it was lost."
_SNAP_PIXELS = 7


class ReviewRunner(Lane):
    """A finished review goes into its record's tags, so whatever saves the game saves it."""

    def __init__(self, jobs: Jobs) -> None:
        super().__init__(jobs)
        self.reviewed: Signal[[]] = Signal()
        self.depth = DEFAULT_DEPTH
        self.progress = (0, 1)
        """How many moves have been examined, and out of how many."""
        self._subject: tuple[GameRecord, Game] | None = None

    def review(self, record: GameRecord) -> None:
        def keep(review: Review | None) -> None:
            try:
                if review:
                    keep_review(review, record)
                    self.reviewed()
            except SavedReviewError as error:
                self.failed(str(error))

        def advance(progress: tuple[int, int]) -> None:
            self.progress = progress

        self._subject, self.progress = (record, record.game), (0, Review(record.game, 0).length)
        self.start(partial(_review, record.game, record.imposed_moves, self.depth), keep, advance)

    def keep_to(self, record: GameRecord) -> None:
        """Give up a review of anything but this record's main line."""
        if self.busy and self._subject != (record, record.game):
            self.cancel()


def review_of(record: GameRecord) -> Review | None:
    """The review kept with the record, if that is of its present main line."""
    return _read(record.tags.get(REVIEW_TAG, ""), record.game)


def summary(review: Review | None, running: bool) -> str:
    if running:
        return "Reviewing, from the last move back…"
    return wording.describe_turning_point(review) if review else _INVITATION


def mistake_row(mistake: MoveReview) -> list[str]:
    loss = wording.format_loss(mistake.loss, mistake.exact)
    better, sureness = move_name(mistake.best), wording.format_sureness(mistake)
    return [wording.move_title(mistake), mistake.colour.value, loss, better, sureness]


def number_near(graph: Graph, x: float, y: float) -> int:
    """The move pointed at. A mistake's dot straddles two columns, and is all the mistake's."""
    curve = graph.curve()
    distances = {
        move.number: abs(curve[move.number][0] - x) + abs(curve[move.number][1] - y)
        for move in graph.review.mistakes
    }
    near = [number for number, distance in distances.items() if distance <= _SNAP_PIXELS]
    return min(near, key=distances.__getitem__, default=graph.number_at(x))


def move_tip(review: Review, number: int) -> str:
    if number > len(review.moves):
        return ""
    move = review.moves[number - 1]
    return f"{wording.describe_standing(move)}\n{wording.describe_move(move)}"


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
