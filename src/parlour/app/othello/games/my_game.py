"""A game that is open: one of My games, or one that is only being looked at."""

from dataclasses import dataclass, field
from typing import Self

from parlour.app.links import LinkError
from parlour.app.othello.games.links import othello_fragment
from parlour.app.othello.games.stored import Listing, Match, Place, ReviewWork, Stored
from parlour.app.othello.study.details import details_of
from parlour.app.othello.study.study import Study
from parlour.othello.board import Board, Colour
from parlour.othello.formats import read_games, write_games
from parlour.othello.record import GameRecord
from parlour.othello.review.saved import has_review
from parlour.support.specs import Spec


@dataclass(eq=False)
class MyGame:
    study: Study
    match: Match | None = None
    is_reviewing: bool = False
    """Whether a review has been asked for, and has neither ended nor been stopped."""
    id: str = ""
    """Empty until it is kept."""
    review_work: ReviewWork | None = None
    saved: Stored = field(init=False)
    """As it was last stored, or else as it was opened."""

    def __post_init__(self) -> None:
        self.saved = Stored(self.sgf(), self.listing(), Place(), None, False, 0, 0)

    @classmethod
    def of(cls, game_id: str, stored: Stored) -> Self:
        """Raises `ValueError` or `ParlourError` for fields that make no sense."""
        (record,) = read_games(stored.sgf).records
        for spec in stored.match.players if stored.match else ():
            Spec.parse(spec)
        game = cls(Study(record), stored.match, stored.is_reviewing, game_id, stored.review_work)
        game.study.return_to(stored.place)
        game.saved = stored
        return game

    @property
    def record(self) -> GameRecord:
        return self.study.record

    @property
    def reference(self) -> str:
        """What names it in an address. Raises `LinkError` if that is a link, and too large."""
        return self.id or othello_fragment(self.study).removeprefix("#")

    @property
    def fits_a_link(self) -> bool:
        try:
            return bool(othello_fragment(self.study))
        except LinkError:
            return False

    @property
    def study_address(self) -> str:
        is_bare_link = not (self.id or self.is_problem)
        return self.reference if is_bare_link else f"othello/study/{self.reference}"

    @property
    def entry_address(self) -> str:
        return f"othello/enter/{self.reference}"

    @property
    def play_address(self) -> str:
        return f"othello/play/{self.id}"

    @property
    def is_problem(self) -> bool:
        """Whether it is a bare position, which a link or a paste sets as a puzzle."""
        board = self.record.end.board
        has_moves = board.empties < self.record.start.empties
        return not (self.id or has_moves or board == Board() or board.is_over())

    def sgf(self) -> str:
        return write_games([self.record], "sgf")

    def listing(self) -> Listing | None:
        record, root = self.record, self.record.root
        is_set_up = not self.match and root.board != Board()
        is_named = not self.match and any(details_of(record).values())
        if not (root.children or root.comment or is_set_up or is_named):
            return None
        board, result = record.end.board, record.result
        return Listing(
            **details_of(record),
            moves=record.game.transcript(),
            discs=(board.discs(Colour.BLACK), board.discs(Colour.WHITE)),
            is_over=result is not None,
            winner=result.winner.value if result and result.winner else "",
            is_reviewed=has_review(record),
        )
