"""Turning or mirroring a game: one entered the wrong way round, or to begin with f5."""

from dataclasses import replace

from parlour.app.othello.study.entering import set_waiting, waiting_moves
from parlour.app.othello.study.reviewing import review_of
from parlour.othello.board import Board
from parlour.othello.record import GameRecord
from parlour.othello.review import keep_review
from parlour.othello.symmetry import board_image, move_image, turn_tree
from parlour.support.translation import N_

NAMES = {
    6: N_("Turn it half round"),
    3: N_("Turn it to the right"),
    5: N_("Turn it to the left"),
    1: N_("Mirror it in the diagonal from a1"),
    7: N_("Mirror it in the diagonal from h1"),
    2: N_("Mirror it from left to right"),
    4: N_("Mirror it from top to bottom"),
}


def symmetries_for(record: GameRecord) -> list[int]:
    """Those that give the usual start, or all of them for a position that was set up."""
    return [it for it in NAMES if board_image(record.start, it) == Board()] or [*NAMES]


def turn(record: GameRecord, symmetry: int) -> None:
    """Every line, the waiting moves and the review."""
    review = review_of(record)
    turn_tree(record.root, symmetry)
    set_waiting(record, [move_image(it, symmetry) for it in waiting_moves(record)])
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
