"""A review under way: a rough one at once, and then refined from the last move back.

The finished review is that of one walk, in which each question rests on the answers before it.
Further workers answer the questions that the walk is likely to come to. A wrong guess costs only
time, so neither their number nor any interruption can change a mark.
"""

from collections.abc import Callable
from dataclasses import replace

from parlour.othello.board import Board, Move
from parlour.othello.book.book import Book
from parlour.othello.game import Game
from parlour.othello.review.examiner import BOOK_MARGIN, END_REACH, Examiner, Finding, Turn
from parlour.othello.review.findings import Review
from parlour.othello.review.questions import Answer, Question
from parlour.othello.symmetry import board_image, equivalent_moves, move_image

MAX_WORKERS = 4
"""Each further one works on a longer chain of guesses, which seldom holds."""

_ROUGH_DEPTH = 8
_ROUGH_EXACT_EMPTIES = 18


class Examination:
    """Making one does the rough pass, by `ask`. After that it never searches, and it pickles."""

    def __init__(self, blank: Review, book: Book, ask: Callable[[Question], Answer]) -> None:
        self.answers: dict[str, Answer] = {}
        """By `Question.key`. With these, another examination of the game takes up the work."""
        self._blank, game = blank, blank.game
        # The order of the squares steers a search, so all images of a game are searched as one.
        symmetry = min(range(8), key=lambda it: _images(game, it))
        self._unturned = {move_image(square, symmetry): square for square in range(64)}
        self._turns = [
            _turn(
                board_image(game.boards[ply], symmetry), move_image(game.moves[ply], symmetry), book
            )
            for ply in blank.plies
        ]
        examiner = Examiner(min(blank.depth, _ROUGH_DEPTH), _ROUGH_EXACT_EMPTIES, ask)
        self._findings = [examiner.step_back(turn) for turn in reversed(self._turns)][::-1]
        self._unproved = self.rough = sum(it.margin > 0 for it in self._findings)
        """How many of the first moves are still rough."""

    def advance(self, workers: int) -> list[Question]:
        """Take in the `answers`, and give each worker a question. None are left at the end."""
        wanted: list[Question] = []

        def ask(question: Question) -> Answer | None:
            found, legal = self.answers.get(question.key), question.board.legal_moves()
            if found and found.move in legal and abs(found.score) <= 64:  # or storage damaged it
                return found
            wanted.append(question)
            return None

        examiner, proved = (
            Examiner(self._blank.depth, self._blank.exact_empties, ask),
            self._unproved,
        )
        if proved < len(self._turns):
            examiner.start_before(self._turns[proved].board, self._findings[proved].best_score)
        for index in reversed(range(proved)):
            finding = examiner.step_back(self._turns[index])
            if not wanted:
                self._findings[index], self.rough = finding, index
            elif len(wanted) >= workers:
                break
        return wanted[:workers]

    def review(self) -> Review:
        """Of the whole game, as far as it has been refined."""
        review = replace(self._blank, rough=self.rough)
        for finding in _agreeing_with(self._turns, review, self._findings):
            review = review.with_next(*finding._replace(best=self._unturned[finding.best]))
        return review


def _turn(board: Board, move: Move, book: Book) -> Turn:
    known = {it.move: it.score or 0 for it in book.moves(board)}
    return Turn(board, move, tuple(sorted(equivalent_moves(board, move))), known)


def _images(game: Game, symmetry: int) -> list[tuple[int, int]]:
    boards = (board_image(board, symmetry) for board in reversed(game.boards))
    return [(board.own, board.other) for board in boards]


def _agreeing_with(turns: list[Turn], review: Review, findings: list[Finding]) -> list[Finding]:
    """The findings, with the book's scores for as long as the game stays in it.

    The search may value the end of that line a little differently. The book's value is then carried
    on, and the difference is taken off the next losses that could explain it, so no mistake is ever
    made up. If none can before the scores are proved, the search was right and its scores stand.
    """
    agreed, in_book = list[Finding](), True
    lead: tuple[Board, float] | None = None
    for (board, move, _twins, known), found in zip(turns, findings, strict=True):
        in_book = in_book and move in known and found.margin > 0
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
