"""The list of moves under its opening's name, with variations, comments and a review's marks."""

from functools import partial

from parlour.app.othello.controller import Controller
from parlour.app.othello.move_text import NO_MOVES, Word, move_words
from parlour.othello.opening_names import opening_name
from parlour.othello.review.graph import VERDICT_COLOURS
from parlour.web.page.dom import Element, h


def move_list(controller: Controller, *, can_choose: bool) -> Element:
    def show(word: Word) -> Element:
        is_current = word.node is controller.study.last_placed
        choose = partial(controller.go_to, word.node) if word.node and can_choose else None
        return h(
            "button" if choose else "span",
            word.text,
            class_="comment" if word.is_comment else "muted" if word.depth else None,
            style=word.verdict and f"color:{VERDICT_COLOURS[word.verdict]};font-weight:700",
            aria_current=is_current,
            tabindex=-1 if choose else None,  # the arrow keys go through them
            reveal=is_current,
            on_click=choose,
        )

    words = [[show(word), " "] for word in move_words(controller.study, controller.review)]
    listed = words or h("span", NO_MOVES, class_="muted")
    return h(
        "div",
        h("p", opening_name(controller.session.game), class_="opening"),
        h("div", listed, class_="words", role="group", aria_label="Moves"),
        class_="moves",
    )
