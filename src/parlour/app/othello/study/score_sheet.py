"""A tree of moves as a score sheet, and the engine's line as moves to choose from."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from parlour.app.othello.controller import Controller, Mode
from parlour.app.othello.study.study import Study
from parlour.othello.board import PASS, Colour, Move, move_name
from parlour.othello.formats.tags import XOT_MOVES
from parlour.othello.opening_names import opening_name
from parlour.othello.player import Choice
from parlour.othello.record import Node
from parlour.othello.review import MoveReview, Verdict
from parlour.othello.review.wording import MARKS, format_loss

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


class Pair(NamedTuple):
    """A row of the two columns."""

    black: Word
    white: Word


class Aside(NamedTuple):
    """A comment or a variation, across both columns. Deeper variations are in brackets."""

    words: list[Word]
    is_variation: bool = False


class Sheet(NamedTuple):
    heading: str
    rows: list[Pair | Aside]
    ending: str
    """The result, or how to begin."""


_BLANK, _ELSEWHERE = Word(""), Word("…")


def score_sheet(controller: Controller) -> Sheet:
    """In Play it is the bare line being played, since notes could give the game away."""
    study, root = controller.study, controller.study.record.root
    is_study = controller.mode is not Mode.PLAY
    is_whole = is_study and not any(islice(root.walk(), MAX_SHOWN_NODES, None))
    main_line, review = root.line(), controller.review if is_study else None
    mistakes = {main_line[each.ply + 1]: each for each in review.mistakes} if review else {}
    line = main_line if is_whole else study.line

    rows: list[Pair | Aside] = []
    for node in line:
        if node.parent:
            _enter(rows, node.parent.board.turn, _move(node, root, mistakes.get(node)))
        if is_study and (comment := _comment(node)):
            rows.append(Aside(comment))
        if is_whole and node.parent:
            rows += [Aside([*_variation(it, root)], True) for it in node.parent.children[1:]]

    ending = str(study.record.result or "") if line[-1] is main_line[-1] else ""
    if is_study and not rows:
        ending = "Move on the board, or paste, drop or open a game."
    return Sheet(_heading(study), rows, ending)


def look_at(controller: Controller, node: Node) -> None:
    """Show a move of the sheet. That pauses a game, so the computer does not play on from it."""
    controller.study.go_to(node)
    controller.session.set_playing(False)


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


def _heading(study: Study) -> str:
    imposed = "XOT opening" if study.imposed == XOT_MOVES else "Imposed opening"
    names = (opening_name(study.node.game()), imposed if study.imposed else "")
    return ", ".join(filter(None, names)) or "Moves"


def _enter(rows: list[Pair | Aside], colour: Colour, word: Word) -> None:
    if colour is Colour.BLACK:
        rows.append(Pair(word, _BLANK))
    elif rows and isinstance(last := rows[-1], Pair):
        rows[-1] = last._replace(white=word)
    else:
        rows.append(Pair(_ELSEWHERE, word))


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
        return Word("pass")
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
