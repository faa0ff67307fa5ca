"""A tree of moves as it is printed in books: variations in brackets, comments between."""

from collections.abc import Iterator
from typing import NamedTuple

from parlour.othello.board import PASS, move_name
from parlour.othello.record import Node

MAX_SHOWN_NODES = 3000
"""In a larger tree, such as an opening book, only the line on the board is listed."""


class Word(NamedTuple):
    text: str
    node: Node | None = None
    """The move that it names, if it is one."""
    depth: int = 0
    """0 in the main line, 1 in its variations, and so on."""
    is_comment: bool = False


def tree_words(root: Node) -> Iterator[Word]:
    yield from _node_words(root, root, 0)
    yield from _words_after(root, root, 0)


def line_words(line: list[Node]) -> Iterator[Word]:
    for node in line:
        yield from _node_words(node, line[0], 0)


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
