"""A page of problems to print, with their answers on a page of their own."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from parlour.errors import ParlourError
from parlour.othello.board import Board, move_name
from parlour.othello.engine.engine import Engine
from parlour.othello.game import Game
from parlour.othello.player import Request
from parlour.othello.record import GameRecord
from parlour.othello.review import wording
from parlour.othello.review.findings import Review
from parlour.othello.sharing.diagrams import problem_svg
from parlour.support.pages import whole_page

MAX_POSITIONS = 100
ANSWER_SECONDS = 5.0
"""A position that is not solved in this time has an estimate for its answer."""

_STYLE = """
body { max-width: 760px; margin: 0 auto; padding: 16px; background: #fff; color: #000;
  font: 15px/1.4 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 22px }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(195px, 1fr)); gap: 14px }
figure { margin: 0; break-inside: avoid }
figcaption { font-weight: 600 }
svg { display: block; width: 100%; height: auto }
section { break-before: page }
li { margin: 6px 0 }
"""


class Exercise(NamedTuple):
    board: Board
    answer: str


def mistakes_sheet(review: Review, record: GameRecord) -> str:
    """The sure mistakes of a game. Raises `ParlourError` if it has none."""
    if not review.puzzles:
        raise ParlourError("The review found no sure mistake to set as a problem.")
    exercises = [
        Exercise(
            it.board, f"{move_name(it.best)}. At move {it.number}, {wording.describe_move(it)}"
        )
        for it in review.puzzles
    ]
    return _sheet(f"Problems from {wording.describe_players(record)}", exercises)


def are_positions(records: Sequence[GameRecord]) -> bool:
    """Whether these are positions, and not games."""
    return bool(records) and all(it.end.board.empties == it.start.empties for it in records)


def positions_sheet(boards: Sequence[Board], engine: Engine, request: Request) -> str:
    """With the engine's answers. Raises `ParlourError` before any search, if at all."""
    if len(boards) > MAX_POSITIONS:
        raise ParlourError(f"A sheet holds {MAX_POSITIONS} positions at most, not {len(boards):,}.")
    for number, board in enumerate(boards, 1):
        if board.is_over() or board.must_pass():
            raise ParlourError(f"In position {number}, {board.turn.value} has no move to find.")
    return _sheet("Othello problems", [_answered(board, engine, request) for board in boards])


def _answered(board: Board, engine: Engine, request: Request) -> Exercise:
    choice = engine.choose(Game.of(start=board), request)
    score = f"{board.turn.value} {wording.format_score(choice.score or 0, choice.exact)}"
    basis = "with perfect play" if choice.exact else f"estimated at depth {choice.depth}"
    return Exercise(board, f"{move_name(choice.move)}. {score}, {basis}.")


def _sheet(title: str, exercises: Sequence[Exercise]) -> str:
    figures = "".join(
        f"<figure><figcaption>{number}</figcaption>{problem_svg(exercise.board)}</figure>\n"
        for number, exercise in enumerate(exercises, 1)
    )
    answers = "".join(f"<li>{escape(exercise.answer)}</li>\n" for exercise in exercises)
    body = f"""<h1>{escape(title)}</h1>
<p>Find the best move in each position.</p>
<main>{figures}</main>
<section><h2>Answers</h2>
<p>Scores are in discs, for the side to move. Another move may be as good as the one given.</p>
<ol>{answers}</ol></section>"""
    return whole_page(title, _STYLE, body)
