"""A review as one line of text, to be saved in a tag of its game.

    2 8c3f02aa 16 0 -0.4b2 0.3e3 -2.5/c3/-0.3e3 ... 4e0

That is the version, the game's checksum, the depth and the number of imposed moves. Then comes
each move's score, with the best move and its score if that was another. Last is `b` for the book
or `e` for the engine, and the margin, which is 0 if exact. Version 1 lacks those two characters.
No game format needs to escape any of this.
"""

import re
import zlib
from collections.abc import Callable

from parlour.errors import ParlourError
from parlour.othello.board import move_name, parse_move
from parlour.othello.game import Game
from parlour.othello.record import GameRecord
from parlour.othello.review.findings import MoveReview, Review
from parlour.support.translation import N_, _

REVIEW_TAG = "Review"
VERSION = 2
MAX_CHARACTERS = 4_000

_MAX_SCORE = 64
_SCORE = r"-?\d{1,2}(?:\.\d)?"
_VERSION = re.compile(r"\d{1,9}\b")
_HEAD = re.compile(r"[12] ([0-9a-f]{8}) (\d{1,2}) (\d{1,2})")
_ENTRY = re.compile(rf"({_SCORE})(?:/([a-h][1-8])/({_SCORE}))?(?:([be])(\d))?")
_DAMAGED = N_("The saved review is damaged.")


class SavedReviewError(ParlourError):
    """A saved review that is damaged, too new, or made for other moves."""


def write_review(review: Review) -> str:
    """The line that `read_review` reads back. The review need not be complete."""
    head = f"{VERSION} {_checksum(review.game)} {review.depth} {review.imposed}"
    return " ".join([head, *map(_entry, review.moves)])


def read_review(text: str, game: Game) -> Review:
    """The review that `text` holds of `game`. Raises `SavedReviewError`."""
    _check_version(text)
    if len(text) > MAX_CHARACTERS:
        raise SavedReviewError(_(_DAMAGED))
    words = text.split()
    if not (head := _HEAD.fullmatch(" ".join(words[:4]))):
        raise SavedReviewError(_(_DAMAGED))
    if head[1] != _checksum(game):
        raise SavedReviewError(_("The saved review was made for other moves."))
    review = Review(game, depth=int(head[2]), imposed=int(head[3]))
    for word in words[4:]:
        review = _with_entry(review, word)
    return review


def keep_review(review: Review, record: GameRecord) -> None:
    """Put `review` in the record's tags. Raises `SavedReviewError` rather than replace a review
    from a newer version."""
    _check_version(record.tags.get(REVIEW_TAG, ""))
    record.tags[REVIEW_TAG] = write_review(review)


def reusable_review(record: GameRecord, notify: Callable[[str], None]) -> Review | None:
    """The review saved with the game, if it is whole and counts the same moves.

    `notify` is told why one cannot be read.
    """
    if REVIEW_TAG not in record.tags:
        return None
    try:
        saved = read_review(record.tags[REVIEW_TAG], record.game)
    except SavedReviewError as error:
        notify(str(error))
        return None
    return saved if saved.complete and saved.imposed == record.imposed_moves else None


def has_review(record: GameRecord) -> bool:
    """Whether one of its present main line seems to be saved with it, without reading that."""
    return _checksum(record.game) in record.tags.get(REVIEW_TAG, "").split()[1:2]


def _check_version(text: str) -> None:
    if (version := _VERSION.match(text.lstrip())) and int(version[0]) > VERSION:
        raise SavedReviewError(_("The saved review needs a newer version of Parlour."))


def _checksum(game: Game) -> str:
    return f"{zlib.crc32(f'{game.start};{game.transcript()}'.encode()):08x}"


def _entry(move: MoveReview) -> str:
    better = f"/{move_name(move.best)}/{move.best_score:g}" if move.loss else ""
    margin = 0 if move.exact else move.margin
    source = "" if margin is None else f"{'b' if move.book else 'e'}{margin}"
    return f"{move.score:g}{better}{source}"


def _with_entry(review: Review, word: str) -> Review:
    entry = _ENTRY.fullmatch(word)
    if not entry or review.complete:
        raise SavedReviewError(_(_DAMAGED))
    ply = review.plies[len(review.moves)]
    score, best_score = float(entry[1]), float(entry[3] or entry[1])
    best = parse_move(entry[2]) if entry[2] else review.game.moves[ply]
    is_legal = best in review.game.boards[ply].legal_moves()
    if not (is_legal and -_MAX_SCORE <= score <= best_score <= _MAX_SCORE):
        raise SavedReviewError(_(_DAMAGED))
    margin = int(entry[5]) if entry[5] else None
    return review.with_next(score, best, best_score, margin, book=entry[4] == "b")
