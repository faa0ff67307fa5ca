"""The score sheet under its opening's name, and the engine's line."""

from functools import partial

from parlour.app.othello.controller import Controller
from parlour.app.othello.study.score_sheet import (
    Aside,
    Pair,
    Word,
    best_steps,
    look_at,
    score_sheet,
)
from parlour.othello.review.graph import VERDICT_COLOURS
from parlour.views.dom import Element, h
from parlour.views.othello.widgets import button, text


def move_list(controller: Controller) -> Element:
    sheet, current = score_sheet(controller), controller.study.last_placed

    def show(word: Word) -> Element:
        if not word.node:
            return h("span", word.text, " ", class_="comment" if word.is_comment else "muted")
        colour = word.verdict and f"color:{VERDICT_COLOURS[word.verdict]};font-weight:700"
        return h(
            "button",
            h("small", word.number),
            h("span", word.text, style=colour),
            word.loss and h("small", " ", word.loss),
            " ",
            aria_current=word.node is current,
            tabindex=-1,  # the arrow keys go through them
            reveal=word.node is current,
            on_click=partial(look_at, controller, word.node),
        )

    def show_row(row: Pair | Aside) -> Element:
        if isinstance(row, Pair):
            return h("div", map(show, row), class_="pair")
        return h("div", map(show, row.words), class_="variation" if row.is_variation else "aside")

    rows = [*map(show_row, sheet.rows), text(sheet.ending, "ending muted")]
    return h(
        "div",
        text(sheet.heading, "opening"),
        h("div", rows, class_="sheet", role="group", aria_label="Moves"),
        class_="moves",
    )


def best_line(controller: Controller) -> Element:
    steps = [
        button(step.text, partial(controller.edit, step.play), class_=step.colour.value.lower())
        for step in best_steps(controller.study.node, controller.ranking)
    ]
    return h(
        "div",
        steps and [h("span", "Best line", class_="muted"), steps],
        class_="best-line",
        role="group",
        aria_label="Best line",
        title="Choose a move to play the line up to it",
    )
