"""A card: a position to practise, and what is asked there."""

from collections.abc import Iterable
from enum import Enum
from functools import cached_property

from msgspec import Struct

from parlour.errors import ParlourError
from parlour.othello.board import PASS, Board, Move, move_name, parse_move
from parlour.othello.formats.board_string import parse_board
from parlour.othello.review.findings import MoveReview, Review
from parlour.othello.review.reviewer import MAX_DEPTH, MIN_DEPTH
from parlour.othello.symmetry import position_key

MAX_ENDGAME_EMPTIES = 20


class Kind(Enum):
    MISTAKE = "mistake"
    ENDGAME = "endgame"
    REPERTOIRE = "repertoire"
    LESSON = "lesson"


class Slip(Struct, frozen=True):
    """What a review found wrong with the move that was played."""

    move: str
    score: float
    best_score: float
    exact: bool
    depth: int

    def __post_init__(self) -> None:
        if not (-64 <= self.score <= self.best_score <= 64):
            raise ValueError("a mistake's scores are impossible")
        if not MIN_DEPTH <= self.depth <= MAX_DEPTH:
            raise ValueError("a mistake's depth is impossible")


class Card(Struct, frozen=True, omit_defaults=True, dict=True):
    """An endgame is played out. Any other card is answered by one of its `moves`."""

    kind: Kind
    position: str
    """A board string."""
    moves: tuple[str, ...] = ()
    note: str = ""
    """Where it comes from. It is shown with the question, so it must not hold the answer."""
    slip: Slip | None = None

    def __post_init__(self) -> None:
        try:
            named = [*self.answers, *([parse_move(self.slip.move)] if self.slip else [])]
            legal = set(self.board.legal_moves()) - {PASS}
        except ParlourError as error:
            raise ValueError(str(error).rstrip(".")) from None
        if not (legal and legal.issuperset(named)):
            raise ValueError("a card's move is not legal")
        if self.kind is Kind.ENDGAME and self.board.empties > MAX_ENDGAME_EMPTIES:
            raise ValueError(f"an endgame has over {MAX_ENDGAME_EMPTIES} empty squares")
        if self.kind is not Kind.ENDGAME and not self.moves:
            raise ValueError("a card has no answer")

    @classmethod
    def of(cls, kind: Kind, board: Board, answers: Iterable[Move] = (), note: str = "") -> "Card":
        return cls(kind, str(board), tuple(map(move_name, answers)), note)

    @cached_property
    def board(self) -> Board:
        return parse_board(self.position)

    @cached_property
    def key(self) -> str:
        """Turned and mirrored forms share it, and so share their history."""
        return f"{self.kind.value} {position_key(self.board):016x}"

    @property
    def answers(self) -> list[Move]:
        return [parse_move(name) for name in self.moves]

    @property
    def mistake(self) -> MoveReview | None:
        """As the review had it, but for its place in the game."""
        if not (slip := self.slip):
            return None
        played, best = (parse_move(slip.move), slip.score), (self.answers[0], slip.best_score)
        return MoveReview(0, 61 - self.board.empties, self.board, *played, *best, slip.exact, False)


def mistake_card(review: Review, mistake: MoveReview, note: str = "") -> Card:
    played = move_name(mistake.move)
    slip = Slip(played, mistake.score, mistake.best_score, mistake.exact, review.depth)
    return Card(Kind.MISTAKE, str(mistake.board), (move_name(mistake.best),), note, slip)
