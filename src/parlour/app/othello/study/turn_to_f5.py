"""Turning a game so that it begins with f5, as books and lists of openings do."""

from dataclasses import replace

from parlour.othello.board import Board, parse_move
from parlour.othello.record import GameRecord
from parlour.othello.review import Review, keep_review
from parlour.othello.symmetry import board_image, move_image, turn_to_face

_AFTER_F5 = Board().play(parse_move("f5"))


def can_turn(record: GameRecord) -> bool:
    first = record.root.children[:1]
    return record.start == Board() and bool(first) and first[0].board != _AFTER_F5


def turn_to_f5(record: GameRecord, review: Review | None) -> None:
    """Turn every line of a record that `can_turn`, and its `review`."""
    first = record.root.children[0].board
    symmetry = next(each for each in range(8) if board_image(first, each) == _AFTER_F5)
    turn_to_face(record.root, _AFTER_F5)
    if review:
        moves = tuple(
            replace(
                each,
                board=board_image(each.board, symmetry),
                move=move_image(each.move, symmetry),
                best=move_image(each.best, symmetry),
            )
            for each in review.moves
        )
        keep_review(replace(review, game=record.game, moves=moves), record)
