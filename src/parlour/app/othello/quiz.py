"""Going through a game's mistakes as puzzles."""

from functools import partial

from parlour.app.jobs import Context, Lane
from parlour.app.othello.board_picture import BoardPicture, Ring
from parlour.errors import ParlourError
from parlour.othello.board import Colour, Move, move_name
from parlour.othello.review import Judgement, MoveReview, Puzzle, Review, Reviewer

SIDES = {"Both sides' mistakes": None, **{f"{each.value}'s mistakes": each for each in Colour}}


class Quiz:
    """One mistake at a time. Its scores stay hidden until it is solved or given up."""

    def __init__(
        self, review: Review, side: Colour | None = None, first: MoveReview | None = None
    ) -> None:
        """Raises `ParlourError` if `side`, or by default either side, made no sure mistake."""
        self.review, self.side = review, side
        self.mistakes = [each for each in review.puzzles if side in (None, each.colour)]
        if not self.mistakes:
            who = side.value if side else "either side"
            if any(side in (None, each.colour) for each in review.mistakes):
                raise ParlourError(f"No mistake by {who} is certain enough to be a puzzle.")
            raise ParlourError(f"The review found no mistake by {who}.")
        if first and first.uncertain:
            raise ParlourError(f"Move {first.number} is too uncertain a mistake to be a puzzle.")
        self.index = self.mistakes.index(first) if first else 0
        self.puzzle: Puzzle | None = None
        self.answer: Move | None = None
        self._given_up = False

    @property
    def mistake(self) -> MoveReview:
        return self.mistakes[self.index]

    @property
    def is_last(self) -> bool:
        return self.index == len(self.mistakes) - 1

    @property
    def question(self) -> str:
        return f"Move {self.mistake.number}. {Puzzle(self.mistake, ()).question}"

    @property
    def headline(self) -> str:
        return f"Try again: {self.index + 1} of {len(self.mistakes)}"

    @property
    def judgement(self) -> Judgement | None:
        """Of the latest answer. One that the review did not score waits for the puzzle's scores."""
        is_scored = self.puzzle or self.answer in (self.mistake.best, self.mistake.move)
        if self.answer is None or not is_scored:
            return None
        return (self.puzzle or Puzzle(self.mistake, ())).judge(self.answer)

    @property
    def reply(self) -> str:
        if self._given_up:
            return f"The best move is {move_name(self.mistake.best)}."
        if self.judgement:
            return self.judgement.text
        return "" if self.answer is None else "Checking…"

    @property
    def is_revealed(self) -> bool:
        return self._given_up or bool(self.judgement and self.judgement.solved)

    @property
    def picture(self) -> BoardPicture:
        mistake = self.mistake
        last_move = self.review.game.until(mistake.ply).last_square
        rings = {mistake.move: Ring.MISTAKEN}
        if self.answer is not None and self.judgement:
            rings[self.answer] = Ring.ADVISED if self.judgement.solved else Ring.MISTAKEN
        if not self.is_revealed:
            return BoardPicture(mistake.board, last_move, mistake.board.legal_moves(), rings=rings)
        scores = self.puzzle.ranking if self.puzzle else ()
        return BoardPicture(
            mistake.board, last_move, (), scores, {**rings, mistake.best: Ring.ADVISED}
        )

    def score_moves(self, lane: Lane) -> None:
        """Have the mistake's alternatives scored, as deeply as it was reviewed."""
        lane.start(partial(_set_puzzle, self.mistake, self.review.depth), self._receive)

    def try_move(self, move: Move) -> None:
        if move in self.picture.playable:
            self.answer = move

    def give_up(self) -> None:
        self._given_up, self.answer = True, None

    def advance(self) -> None:
        self.index += 1
        self.puzzle, self.answer, self._given_up = None, None, False

    def _receive(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle


def _set_puzzle(mistake: MoveReview, depth: int, context: Context) -> Puzzle:
    reviewer = Reviewer(depth)
    reviewer.prepare(context.compiling)
    return reviewer.puzzle(mistake, context.stop)
