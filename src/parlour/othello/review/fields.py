"""A review in the form that programs are given."""

from parlour.othello.board import Colour, move_name
from parlour.othello.record import GameRecord
from parlour.othello.review.findings import MoveReview, Phase, Review


def move_fields(move: MoveReview) -> dict[str, object]:
    return {
        "ply": move.number,
        "colour": move.colour.value.lower(),
        "move": move_name(move.move),
        "best": move_name(move.best),
        "loss": move.loss,
        "score": move.score,
        "best_score": move.best_score,
        "exact": move.exact,
        "book": move.book,
        "margin": 0 if move.exact else move.margin,
        "uncertain": move.uncertain,
        "imposed": move.imposed,
        "phase": move.phase.value,
        "verdict": move.verdict.name.lower() if move.verdict else None,
    }


def summary_fields(review: Review, record: GameRecord) -> dict[str, object]:
    turning_point = review.turning_point
    fields: dict[str, object] = {
        "depth": review.depth,
        "turning_point": move_fields(turning_point) if turning_point else None,
    }
    for colour, name in zip(Colour, (record.black, record.white), strict=True):
        phases = {phase.value: review.totals(colour, phase).loss for phase in Phase}
        fields[colour.value.lower()] = {"name": name, **review.totals(colour)._asdict(), **phases}
    return fields
