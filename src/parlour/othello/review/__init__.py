"""Game review: what each move cost, where the game turned, and its mistakes as puzzles.

`review_game` does it in one call; a `Reviewer` refines a rough one, and sets puzzles.
`write_review` and `read_review` give the one-line form in which a review is saved with its game.
"""

from parlour.othello.review.findings import MoveReview, Phase, Review, Totals, Verdict
from parlour.othello.review.puzzle import Judgement, Puzzle
from parlour.othello.review.reviewer import DEFAULT_DEPTH, Reviewer, review_game
from parlour.othello.review.saved import (
    REVIEW_TAG,
    SavedReviewError,
    keep_review,
    read_review,
    write_review,
)

__all__ = [
    "DEFAULT_DEPTH",
    "REVIEW_TAG",
    "Judgement",
    "MoveReview",
    "Phase",
    "Puzzle",
    "Review",
    "Reviewer",
    "SavedReviewError",
    "Totals",
    "Verdict",
    "keep_review",
    "read_review",
    "review_game",
    "write_review",
]
