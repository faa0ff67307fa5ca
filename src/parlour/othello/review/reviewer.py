"""Reviewing a game on this process's threads, and setting its mistakes as puzzles."""

import threading
from collections import deque
from collections.abc import Iterator
from concurrent import futures
from dataclasses import replace
from queue import SimpleQueue

from parlour.errors import ParlourError
from parlour.othello.board import Move
from parlour.othello.book.book import Book, shipped_book
from parlour.othello.engine.engine import ANALYSIS_CERTAINTY, MAX_THREADS, Engine
from parlour.othello.game import Game
from parlour.othello.player import Choice, Request
from parlour.othello.review.examination import MAX_WORKERS, Examination
from parlour.othello.review.examiner import END_REACH
from parlour.othello.review.findings import MoveReview, Review
from parlour.othello.review.puzzle import Puzzle
from parlour.othello.review.questions import Answer, Question, answer
from parlour.othello.symmetry import equivalent_moves
from parlour.support.progress import Progress

DEFAULT_DEPTH = 24
DEFAULT_MEMORY_MIB = 32
"""The browser has this much table. With the same, the marks are the same."""
MIN_DEPTH = 2
MAX_DEPTH = 30

_PUZZLE_NODES = 40_000_000


class Reviewer:
    """Reviews games and sets puzzles, looking up to `depth` moves ahead before the endgame.

    Its calls block while the engine searches, so a page makes them in a worker. What they return
    can be pickled. A game always gets the same review, on any number of threads.
    """

    def __init__(
        self,
        depth: int = DEFAULT_DEPTH,
        threads: int = 1,
        memory_mib: int = DEFAULT_MEMORY_MIB,
        use_book: bool = True,
    ) -> None:
        if not MIN_DEPTH <= depth <= MAX_DEPTH:
            raise ParlourError(f"A review's depth must be from {MIN_DEPTH} to {MAX_DEPTH}.")
        if not 1 <= threads <= MAX_THREADS:
            raise ParlourError(f"A review takes from 1 to {MAX_THREADS} threads.")
        self._depth, self._use_book = depth, use_book
        self._engines = [
            Engine(
                depth=depth,
                nodes=_PUZZLE_NODES,
                exact_empties=depth + END_REACH,
                certainty=ANALYSIS_CERTAINTY,
                memory_mib=memory_mib,
            )
            for _ in range(min(threads, MAX_WORKERS))
        ]

    def prepare(self, progress: Progress | None = None) -> None:
        """Load the engine now, compiling it if that is due."""
        for engine in self._engines:
            engine.prepare(progress)

    def review(self, game: Game, imposed: int = 0) -> Iterator[Review]:
        """Yield a rough review of the whole game, then ever less rough ones, and last the final.

        The first `imposed` moves are not counted.
        """
        examination = self.begin(game, imposed)
        yield (review := examination.review())
        for _ in self._in_threads(examination) if self._engines[1:] else self._alone(examination):
            if examination.rough < review.rough:
                yield (review := examination.review())
        if review.rough:
            yield examination.review()

    def begin(self, game: Game, imposed: int = 0) -> Examination:
        """The rough pass, for a caller with workers of its own."""
        if imposed < 0:
            raise ParlourError("The number of imposed moves cannot be negative.")
        blank = Review(game, self._depth, min(imposed, game.start.empties))
        engine, never = self._engines[0], threading.Event()
        engine.clear()
        return Examination(blank, self._book, lambda question: answer(engine, question, never))

    def answer(self, question: Question, stop: threading.Event) -> Answer:
        return _answer_afresh(self._engines[0], question, stop)

    def puzzle(self, mistake: MoveReview, stop: threading.Event | None = None) -> Puzzle:
        """The position before `mistake`, with every move scored; less deeply if stopped."""
        (engine := self._engines[0]).clear()
        search = engine.solve_moves if mistake.exact else engine.score_moves
        ranking = search(mistake.board, Request(stop or threading.Event()))
        return Puzzle(mistake, _as_reviewed(self._book.overlay(mistake.board, ranking), mistake))

    @property
    def _book(self) -> Book:
        return shipped_book() if self._use_book else Book()

    def _alone(self, examination: Examination) -> Iterator[None]:
        """A browser's Python can start no thread."""
        while wanted := examination.advance(1):
            yield
            examination.answers[wanted[0].key] = self.answer(wanted[0], threading.Event())

    def _in_threads(self, examination: Examination) -> Iterator[None]:
        free, count = SimpleQueue[Engine](), len(self._engines)
        running: dict[Question, tuple[futures.Future[Answer], threading.Event]] = {}
        own = threading.local()
        for engine in self._engines:
            free.put(engine)

        def take_engine() -> None:
            own.engine = free.get()

        def work(question: Question, stop: threading.Event) -> Answer:
            return _answer_afresh(own.engine, question, stop)

        with futures.ThreadPoolExecutor(count, "parlour-review", take_engine) as pool:
            try:
                while wanted := examination.advance(count):
                    for question in running.keys() - wanted:
                        running.pop(question)[1].set()
                    for question in (it for it in wanted if it not in running):
                        running[question] = (
                            pool.submit(work, question, stop := threading.Event()),
                            stop,
                        )
                    yield
                    futures.wait([it for it, _ in running.values()], None, futures.FIRST_COMPLETED)
                    for question in [it for it in running if running[it][0].done()]:
                        examination.answers[question.key] = running.pop(question)[0].result()
            finally:
                for _, stop in running.values():
                    stop.set()


def _answer_afresh(engine: Engine, question: Question, stop: threading.Event) -> Answer:
    engine.clear()
    return answer(engine, question, stop)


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
