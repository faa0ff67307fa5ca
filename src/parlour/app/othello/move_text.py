"""A tree of moves as it is printed in books: variations in brackets, comments between."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from parlour.app.othello.study import Study
from parlour.othello.board import PASS, move_name
from parlour.othello.record import Node
from parlour.othello.review import Review, Verdict
from parlour.othello.review.wording import MARKS

NO_MOVES = "Move on the board, or paste, drop or open a game."
MAX_SHOWN_NODES = 3000
"""In a larger tree, such as an opening book, only the line on the board is listed."""


class Word(NamedTuple):
    text: str
    node: Node | None = None
    """The move that it names, if it is one."""
    depth: int = 0
    """0 in the main line, 1 in its variations, and so on."""
    is_comment: bool = False
    verdict: Verdict | None = None


def move_words(study: Study, review: Review | None) -> list[Word]:
    """The study's moves, with the marks of its review."""
    root = study.record.root
    if any(islice(root.walk(), MAX_SHOWN_NODES, None)):
        words = [word for node in study.line for word in _node_words(node, root, 0)]
    else:
        words = [*_node_words(root, root, 0), *_words_after(root, root, 0)]
    main_line, mistakes = root.line(), review.mistakes if review else []
    verdicts = {main_line[each.ply + 1]: each.verdict for each in mistakes}
    return [
        word._replace(text=word.text + MARKS[verdict], verdict=verdict)
        if word.node and (verdict := verdicts.get(word.node))
        else word
        for word in words
    ]


def _words_after(node: Node, root: Node, depth: int) -> Iterator[Word]:
    while node.children:
        node, *variations = node.children
        yield from _node_words(node, root, depth)
        for variation in variations:
            yield Word("(", depth=depth + 1)
            yield from _node_words(variation, root, depth + 1)
            yield from _words_after(variation, root, depth + 1)
            yield Word(")", depth=depth + 1)


def _node_words(node: Node, root: Node, depth: int) -> Iterator[Word]:
    if node.move == PASS:
        yield Word("pass", depth=depth + 1)
    elif node.move is not None:
        number = root.board.empties - node.board.empties
        yield Word(f"{number}.{move_name(node.move)}", node, depth)
    if comment := " ".join(node.comment.split()):
        yield Word(comment, depth=depth, is_comment=True)
