"""The parts that every screen is made of. base.css gives them their look."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TypeVar

from parlour.views import icons
from parlour.views.dom import Child, Element, h

Value = TypeVar("Value")
Act = Callable[[], object] | str
"""A function to call, or an address to go to."""


def icon(path: str) -> Element:
    return h("svg", h("path", d=path), viewBox="0 0 24 24", class_="icon", aria_hidden=True)


def button(
    content: Child, act: Act, enabled: object = True, style: str = "", **attributes: object
) -> Element:
    """Its `style` may be `primary`, for the one obvious next step, `plain` or `large`."""
    if isinstance(act, str) and enabled:
        return h("a", content, href=f"#{act}", class_=f"button {style}", **attributes)
    click = act if enabled else None
    attributes |= {"type": "button", "class_": style, "disabled": not enabled}
    return h("button", content, on_click=click, **attributes)


def icon_button(
    path: str, label: str, act: Act, enabled: object = True, **attributes: object
) -> Element:
    return button(icon(path), act, enabled, "plain", aria_label=label, title=label, **attributes)


def tool(path: str, label: str, act: Act, enabled: object = True, **attributes: object) -> Element:
    """An icon over its label, for a `toolbar`."""
    return button([icon(path), h("span", label)], act, enabled, "tool", **attributes)


def toolbar(*tools: Child) -> Element:
    return h("div", tools, class_="toolbar")


def tabs(label: str, entries: Iterable[tuple[str, str, str]], current: str) -> Element:
    """Each entry is an icon, a label and an address."""
    links = [
        tool(path, name, address, aria_current="page" if address == current else None)
        for path, name, address in entries
    ]
    return h("nav", links, class_="toolbar tabs", aria_label=label)


def item(
    label: Child,
    act: Act,
    *,
    icon_path: str = "",
    note: Child = None,
    end: Child = None,
    enabled: object = True,
    **attributes: object,
) -> Element:
    """A line of a `list`. One that leads to another screen ends in an arrow."""
    content = [
        icon_path and icon(icon_path),
        h("span", h("span", label), note and h("small", note), class_="words"),
        end,
        isinstance(act, str) and icon(icons.NEXT),
    ]
    return button(content, act, enabled, "item", **attributes)


def group(title: str, *lines: Child) -> Element:
    """A card of `item` and `switch` lines, under a heading if it has a title."""
    return h(
        "section", title and h("h2", title), h("div", lines, class_="list card"), class_="group"
    )


def switch(label: str, is_on: bool, change: Callable[[bool], object], note: str = "") -> Element:
    words = h("span", h("span", label), note and h("small", note), class_="words")
    box = h("input", type="checkbox", role="switch", checked=is_on, on_change=change)
    return h("label", words, box, class_="item")


def segments(
    label: str, choices: Mapping[Value, Child], chosen: Value, choose: Callable[[Value], object]
) -> Element:
    """A few choices side by side. `choices` has the label of each value."""
    buttons = [
        button(text, partial(choose, value), aria_pressed=value == chosen)
        for value, text in choices.items()
    ]
    return h("div", buttons, class_="segments", role="group", aria_label=label)


def drop_down(
    label: str, choices: Mapping[Value, str], chosen: Value, choose: Callable[[Value], object]
) -> Element:
    """For more choices than `segments` has room for."""
    values = list(choices)
    return h(
        "select",
        [h("option", text, value=number) for number, text in enumerate(choices.values())],
        aria_label=label,
        value=values.index(chosen) if chosen in choices else -1,
        on_change=lambda number: choose(values[int(number)]),
    )
