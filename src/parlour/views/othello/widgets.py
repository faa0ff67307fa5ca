"""The small parts that the panels and dialogs are made of."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from parlour.othello.board import Colour
from parlour.othello.player import MAX_DEPTH
from parlour.views.dom import Child, Element, h

Value = TypeVar("Value")

DEPTHS = {f"Depth {depth}": depth for depth in range(1, MAX_DEPTH + 1)}


def button(
    text: Child, act: Callable[[], object], enabled: object = True, **attributes: object
) -> Element:
    return h("button", text, type="button", on_click=act, disabled=not enabled, **attributes)


def drop_down(
    name: str, choices: Mapping[str, Value], chosen: Value, choose: Callable[[Value], object]
) -> Element:
    """`choices` has the values by their labels."""
    return h(
        "select",
        [h("option", label, value=label) for label in choices],
        aria_label=name,
        value=next(label for label, value in choices.items() if value == chosen),
        on_change=lambda label: choose(choices[label]),
    )


def row(*children: Child, class_: str = "") -> Element:
    return h("div", children, class_=f"row {class_}")


def text(words: str, style: str = "") -> Element:
    return h("p", words, class_=style)


def live(*children: Child) -> Element:
    """What a screen reader says whenever it changes."""
    return h("div", children, role="status", class_="status")


def disc(colour: Colour) -> Element:
    return h("span", class_=f"disc {colour.value.lower()}")


def table(name: str, headings: Iterable[str], rows: Iterable[Element]) -> Element:
    head = h("thead", h("tr", [h("th", heading) for heading in headings]))
    return h("table", head, h("tbody", rows), aria_label=name)


def cells(contents: Iterable[Child], **attributes: object) -> Element:
    return h("tr", [h("td", each) for each in contents], **attributes)
