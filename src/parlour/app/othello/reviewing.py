"""Reviews, worked out in the background."""

from functools import lru_cache

from PySide6.QtCore import QObject, Signal

from parlour.gui.othello.background import Background, Job
from parlour.othello.game import Game
from parlour.othello.record import GameRecord
from parlour.othello.review import (
    REVIEW_TAG,
    Review,
    Reviewer,
    SavedReviewError,
    keep_review,
    read_review,
)


class ReviewRunner(Background):
    """A review goes into its record's tags as it grows, so whatever saves the game saves it."""

    reviewed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.reviewer = Reviewer()
        self._subject: tuple[GameRecord, Game] | None = None

    def review(self, record: GameRecord) -> None:
        game, imposed = record.game, record.imposed_moves

        def keep(review: Review) -> None:
            try:
                keep_review(review, record)
            except SavedReviewError as error:
                self.cancel()
                self.failed.emit(str(error))

        def work(job: Job) -> None:
            self.reviewer.prepare(self.note_compiling)
            for review in self.reviewer.review(game, imposed, job.stop):
                job.post(keep, review)

        self._subject = (record, game)
        self.start(work, lambda _: self.reviewed.emit())

    def keep_to(self, record: GameRecord) -> None:
        """Give up a review of anything but this record's main line."""
        if self.busy and self._subject != (record, record.game):
            self.cancel()


def review_of(record: GameRecord) -> Review | None:
    """The review kept with the record, if that is of its present main line."""
    return _read(record.tags.get(REVIEW_TAG, ""), record.game)


@lru_cache(maxsize=1)
def _read(text: str, game: Game) -> Review | None:
    try:
        return read_review(text, game)
    except SavedReviewError:
        return None
