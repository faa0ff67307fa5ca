"""A tree of moves as a score sheet, and the engine's line as moves to choose from."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from parlour.app.othello.study.study import Study
from parlour.othello.board import PASS, Colour, Move, move_name
from parlour.othello.formats.tags import XOT_MOVES
from parlour.othello.opening_names import shown_opening
from parlour.othello.player import Choice
from parlour.othello.record import Node
from parlour.othello.review import MoveReview, Review, Verdict
from parlour.othello.review.wording import MARKS, format_loss
from parlour.support.translation import _

MAX_SHOWN_NODES = 3000
"""In a larger tree, such as an opening book, only the line on the board is listed."""


class Word(NamedTuple):
    """A move, a pass, a bracket or a whole comment."""

    text: str
    node: Node | None = None
    """Where choosing it leads, if it is a move."""
    number: str = ""
    is_comment: bool = False
    verdict: Verdict | None = None
    loss: str = ""


class Run(NamedTuple):
    """Moves and comments that read on. A variation's own variations are in brackets."""

    words: list[Word]
    is_variation: bool = False


def bare_line(study: Study) -> list[Word]:
    """For a game being played, since notes could give it away."""
    return [_move(node, study.record.root) for node in study.line[1:]]


def score_sheet(study: Study, review: Review | None) -> list[Run]:
    root = study.record.root
    is_whole = not any(islice(root.walk(), MAX_SHOWN_NODES, None))
    main_line = root.line()
    mistakes = {main_line[each.ply + 1]: each for each in review.mistakes} if review else {}
    runs = [Run(_comment(root))]
    for node in (main_line if is_whole else study.line)[1:]:
        runs[-1].words.extend([_move(node, root, mistakes.get(node)), *_comment(node)])
        if is_whole and node.parent and (others := node.parent.children[1:]):
            runs += [*(Run([*_variation(it, root)], True) for it in others), Run([])]
    return [run for run in runs if run.words]


def describe_opening(study: Study) -> str:
    imposed = _("XOT opening") if study.imposed == XOT_MOVES else _("Imposed opening")
    return shown_opening(study.node.game()) or (imposed if study.imposed else "")


class Step(NamedTuple):
    """A move of the engine's line."""

    text: str
    colour: Colour
    start: Node
    moves: tuple[Move, ...]
    """From `start`, up to and including this one."""

    def play(self, study: Study) -> None:
        if study.node is self.start:  # or it is the second half of a double click
            for move in self.moves:
                if move != PASS:  # a study passes by itself
                    study.play(move)


def best_steps(start: Node, ranking: Sequence[Choice]) -> list[Step]:
    """The best line as far as it is legal, since an outside engine may send anything."""
    steps: list[Step] = []
    board, line = start.board, tuple(ranking[0].line or [ranking[0].move]) if ranking else ()
    for count, move in enumerate(line, 1):
        if move != PASS and board.must_pass():
            board = board.play(PASS)
        if not (board.must_pass() if move == PASS else move in board.legal_moves()):
            break
        steps.append(Step(move_name(move), board.turn, start, line[:count]))
        board = board.play(move)
    return steps


def _variation(first: Node, root: Node) -> Iterator[Word]:
    for node in first.line():
        yield _move(node, root)
        yield from _comment(node)
        if node.parent and node is not first:
            for other in node.parent.children[1:]:
                yield from (Word("("), *_variation(other, root), Word(")"))


def _move(node: Node, root: Node, mistake: MoveReview | None = None) -> Word:
    """Moves are numbered as players count them, with no number for a pass."""
    if node.move is None or node.move == PASS:
        return Word(_("pass"))
    word = Word(move_name(node.move), node, f"{root.board.empties - node.board.empties}.")
    if not mistake:
        return word
    loss = f"\N{MINUS SIGN}{format_loss(mistake.loss, mistake.exact)}"
    return word._replace(
        text=word.text + MARKS[mistake.verdict], verdict=mistake.verdict, loss=loss
    )


def _comment(node: Node) -> list[Word]:
    text = " ".join(node.comment.split())
    return [Word(text, is_comment=True)] if text else []
