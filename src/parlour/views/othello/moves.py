"""Moves as words that lead to their positions."""

from collections.abc import Callable, Iterable
from functools import partial

from parlour.app.othello.study.score_sheet import Word
from parlour.othello.record import Node
from parlour.othello.review.graph import VERDICT_COLOURS
from parlour.views.dom import Element, h


def move_words(
    words: Iterable[Word], current: Node, go_to: Callable[[Node], object]
) -> list[Element]:
    """Only the current move is a tab stop, since the arrow keys go through them."""

    def show(word: Word) -> Element:
        if not (word.node and word.node.parent):
            return h("span", word.text, " ", class_="comment" if word.is_comment else "muted")
        return h(
            "button",
            h("small", word.number),
            h("span", word.text, style=word.verdict and f"color:{VERDICT_COLOURS[word.verdict]}"),
            word.loss and h("small", word.loss),
            class_=word.node.parent.board.turn.value.lower(),
            aria_current=word.node is current,
            tabindex=0 if word.node is current else -1,
            reveal=word.node is current,
            on_click=partial(go_to, word.node),
        )

    return [*map(show, words)]
