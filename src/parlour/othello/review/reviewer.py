"""The searches behind a review."""

import threading
from collections import deque
from collections.abc import Iterator

from parlour.errors import ParlourError
from parlour.othello.board import Board, Move
from parlour.othello.engine.engine import DEFAULT_MEMORY_MIB, Engine
from parlour.othello.game import Game
from parlour.othello.player import Choice, Request
from parlour.othello.review.findings import MoveReview, Review
from parlour.othello.review.puzzle import Puzzle
from parlour.support.progress import Progress

DEFAULT_DEPTH = 24
DEFAULT_THREADS = 2
MIN_DEPTH = 2
MAX_DEPTH = 30


class Reviewer:
    """Reviews games and sets puzzles, looking `depth` moves ahead until it can solve the game.

    Its calls block while the engine searches, so a window makes them in a worker. What they
    return can be pickled.
    """

    def __init__(
        self,
        depth: int = DEFAULT_DEPTH,
        threads: int = DEFAULT_THREADS,
        memory_mib: int = DEFAULT_MEMORY_MIB,
    ) -> None:
        if not MIN_DEPTH <= depth <= MAX_DEPTH:
            raise ParlourError(f"A review's depth must be from {MIN_DEPTH} to {MAX_DEPTH}.")
        self._depth = depth
        self._engine = Engine(depth=depth, threads=threads, memory_mib=memory_mib)

    def prepare(self, progress: Progress | None = None) -> None:
        """Load the engine now, compiling it if that is due."""
        self._engine.prepare(progress)

    def review(
        self, game: Game, imposed: int = 0, stop: threading.Event | None = None
    ) -> Iterator[Review]:
        """Yield the review so far: empty at once, then one move longer each time.

        The first `imposed` moves are not counted. Setting `stop` ends it promptly, and the move
        under way is left out.
        """
        if imposed < 0:
            raise ParlourError("The number of imposed moves cannot be negative.")
        stop = stop or threading.Event()
        review = Review(game, self._depth, min(imposed, game.start.empties))
        yield review
        # Deeper results left in the table, from earlier calls or from later moves, would favour
        # some moves with a longer sight than others. So start afresh, and go forwards.
        self._engine.clear()
        for _ in range(review.length):
            scores = self._compare_next(review, stop)
            if stop.is_set():
                return
            review = review.with_next(*scores)
            yield review

    def puzzle(self, mistake: MoveReview, stop: threading.Event | None = None) -> Puzzle:
        """The position before `mistake`, with every move scored; less deeply if stopped."""
        self._engine.clear()
        search = self._engine.solve_moves if mistake.exact else self._engine.score_moves
        ranking = search(mistake.board, Request(stop or threading.Event()))
        return Puzzle(mistake, tuple(ranking))

    def _compare_next(self, review: Review, stop: threading.Event) -> tuple[float, Move, float]:
        """The next move's score, then the best move and its score."""
        ply = review.plies[len(review.moves)]
        board, move = review.game.boards[ply], review.game.moves[ply]
        exact = board.empties <= review.exact_empties
        best = self._search(board, self._depth, exact, stop)
        assert best.score is not None
        if best.move == move:
            return best.score, move, best.score
        after = board.play(move)
        if after.is_over():
            return after.final_margin(board.turn), best.move, best.score
        # The move itself is the first of `depth`, so one fewer remain for the reply.
        reply = self._search(after, self._depth - 1, exact, stop)
        assert reply.score is not None
        return -reply.score, best.move, best.score

    def _search(self, board: Board, depth: int, exact: bool, stop: threading.Event) -> Choice:
        if exact:
            return self._engine.solve(board, Request(stop))
        return self._engine.choose(Game.of(start=board), Request(stop, max_depth=depth))


def review_game(game: Game, *, depth: int = DEFAULT_DEPTH, imposed: int = 0) -> Review:
    """The complete review of `game`, whose first `imposed` moves are not counted."""
    return deque(Reviewer(depth).review(game, imposed), maxlen=1)[0]
