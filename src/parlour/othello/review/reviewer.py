"""Reviewing a game from its last move to its first, so that each score rests on what followed."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace

from parlour.errors import ParlourError
from parlour.othello.board import Board, Move
from parlour.othello.book.book import Book, shipped_book
from parlour.othello.engine.engine import ANALYSIS_CERTAINTY, Engine
from parlour.othello.game import Game
from parlour.othello.player import Choice, Request
from parlour.othello.review.examiner import BOOK_MARGIN, END_REACH, Examiner, Finding
from parlour.othello.review.findings import MoveReview, Review
from parlour.othello.review.puzzle import Puzzle
from parlour.othello.symmetry import board_image, equivalent_moves, move_image
from parlour.support.progress import Progress

DEFAULT_DEPTH = 24
DEFAULT_THREADS = 1
DEFAULT_MEMORY_MIB = 32
"""The browser has one thread and this much table. With the same, the marks are the same."""
MIN_DEPTH = 2
MAX_DEPTH = 30

_PUZZLE_NODES = 40_000_000


class Reviewer:
    """Reviews games and sets puzzles, looking up to `depth` moves ahead before the endgame.

    Its calls block while the engine searches, so a window makes them in a worker. What they
    return can be pickled. On one thread, a game always gets the same review.
    """

    def __init__(
        self,
        depth: int = DEFAULT_DEPTH,
        threads: int = DEFAULT_THREADS,
        memory_mib: int = DEFAULT_MEMORY_MIB,
        use_book: bool = True,
    ) -> None:
        if not MIN_DEPTH <= depth <= MAX_DEPTH:
            raise ParlourError(f"A review's depth must be from {MIN_DEPTH} to {MAX_DEPTH}.")
        self._depth = depth
        self._book = shipped_book() if use_book else Book()
        self._engine = Engine(
            depth=depth,
            nodes=_PUZZLE_NODES,
            exact_empties=depth + END_REACH,
            certainty=ANALYSIS_CERTAINTY,
            threads=threads,
            memory_mib=memory_mib,
        )

    def prepare(self, progress: Progress | None = None) -> None:
        """Load the engine now, compiling it if that is due."""
        self._engine.prepare(progress)

    def review(
        self,
        game: Game,
        imposed: int = 0,
        stop: threading.Event | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> Iterator[Review]:
        """Yield the review so far: empty at once, then one move longer each time.

        The first `imposed` moves are not counted. No score is final until all are, so the search
        comes before the second yield, and tells `progress` how many moves are done out of how
        many. Setting `stop` ends it promptly.
        """
        if imposed < 0:
            raise ParlourError("The number of imposed moves cannot be negative.")
        stop = stop or threading.Event()
        review = Review(game, self._depth, min(imposed, game.start.empties))
        yield review
        findings = self._examine(review, stop, progress)
        for finding in _agreeing_with(self._book, review, findings):
            if stop.is_set():
                return
            review = review.with_next(*finding)
            yield review

    def puzzle(self, mistake: MoveReview, stop: threading.Event | None = None) -> Puzzle:
        """The position before `mistake`, with every move scored; less deeply if stopped."""
        self._engine.clear()
        search = self._engine.solve_moves if mistake.exact else self._engine.score_moves
        ranking = search(mistake.board, Request(stop or threading.Event()))
        return Puzzle(mistake, _as_reviewed(self._book.overlay(mistake.board, ranking), mistake))

    def _examine(
        self, review: Review, stop: threading.Event, progress: Callable[[int, int], None] | None
    ) -> list[Finding]:
        """A finding for each move, or none at all if stopped."""
        game, findings = review.game, list[Finding]()
        # The order of the squares steers a search, so all images of a game are searched as one.
        symmetry = min(range(8), key=lambda it: _images(game, it))
        unturned = {move_image(square, symmetry): square for square in range(64)}
        self._engine.clear()
        examiner = Examiner(self._engine, self._book, review, stop)
        for ply in reversed(review.plies):
            board, move = game.boards[ply], game.moves[ply]
            finding = examiner.step_back(board_image(board, symmetry), move_image(move, symmetry))
            if stop.is_set():
                return []
            findings.insert(0, finding._replace(best=unturned[finding.best]))
            if progress:
                progress(len(findings), review.length)
        return findings


def _images(game: Game, symmetry: int) -> list[tuple[int, int]]:
    boards = (board_image(board, symmetry) for board in reversed(game.boards))
    return [(board.own, board.other) for board in boards]


def _agreeing_with(book: Book, review: Review, findings: list[Finding]) -> list[Finding]:
    """The findings, with the book's scores for as long as the game stays in it.

    The search may value the end of that line a little differently. The book's value is then carried
    on, and the difference is taken off the next losses that could explain it, so no mistake is ever
    made up. If none can before the scores are proved, the search was right and its scores stand.
    """
    agreed, in_book = list[Finding](), True
    lead: tuple[Board, float] | None = None
    for ply, found in zip(review.plies, findings, strict=False):
        board, move = review.game.boards[ply], review.game.moves[ply]
        known = {it.move: it.score or 0 for it in book.moves(board)} if in_book else {}
        in_book = move in known and found.margin > 0
        if in_book:
            best = max(known, key=known.__getitem__)
            finding = Finding(known[move], best, known[best], BOOK_MARGIN, book=True)
        elif lead is None:
            finding = found
        else:
            value = lead[1] if lead[0].turn is board.turn else -lead[1]
            if value != found.best_score and board.empties <= review.depth + END_REACH:
                return findings
            score = min(value, max(found.score, value - (found.best_score - found.score)))
            finding = found._replace(score=round(score, 1), best_score=value)
        agreed.append(finding)
        lead = (board, finding.score) if in_book or finding != found else None
    return findings if lead and review.game.board.is_over() else agreed


def _as_reviewed(ranking: list[Choice], mistake: MoveReview) -> tuple[Choice, ...]:
    """The review searched two moves harder, so they keep its scores.

    The others stay as far behind its best move as `ranking` has them, and none passes it.
    """
    scores = {choice.move: choice.score or 0 for choice in ranking}
    top = scores[mistake.best]
    revised: dict[Move, float] = {
        move: round(mistake.best_score - max(0, top - score), 1) for move, score in scores.items()
    }
    revised |= dict.fromkeys(equivalent_moves(mistake.board, mistake.move), mistake.score)
    choices = [
        replace(it, score=revised[it.move], exact=it.exact and revised[it.move] == it.score)
        for it in ranking
    ]
    return tuple(sorted(choices, key=lambda it: (-revised[it.move], it.move != mistake.best)))


def review_game(game: Game, *, depth: int = DEFAULT_DEPTH, imposed: int = 0) -> Review:
    """The complete review of `game`, whose first `imposed` moves are not counted."""
    return deque(Reviewer(depth).review(game, imposed), maxlen=1)[0]
