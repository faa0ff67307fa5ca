"""A page's elements as plain data. Strings become text nodes, so users' text stays text.

A handler is given as `on_click=...`, and takes what `script/dom.js` reads from its event: nothing
for a click, a control's value for `input` and `change`, a form's fields for `submit`, the key's
name for `keydown`, and for a pointer its place in the element, from 0 to 1. An element with
`data_tiles="COLUMNS ROWS"` is given the column and row instead, and only as a drag enters a tile.
"""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

if TYPE_CHECKING:
    from xml.etree import ElementTree

Child: TypeAlias = "Element | str | bool | Iterable[Child] | None"
"""Lists are flattened. `None`, `False` and empty strings are left out."""

Handler = Callable[..., object]


class Element(NamedTuple):
    tag: str
    attributes: dict[str, object]
    children: tuple[Child, ...]


def h(tag: str, /, *children: Child, **attributes: object) -> Element:
    """An element. Write `aria_label` for `aria-label`, and `class_` for `class`.

    Five attributes are ours. `key` tells apart elements that take each other's place. When
    `reveal` turns true the element scrolls into view, and when `focus` does it takes the focus.
    A script looks after the children of one that is `foreign`. One that `captures` has each drag
    to itself, even past its edge.

    A `dialog` is modal, and a tap outside cancels one that is `light`. Arrow keys move among the
    buttons of a `grid`.
    """
    return Element(tag, attributes, children)


def from_xml(element: "ElementTree.Element") -> Element:
    """For markup that Parlour itself has made."""
    children = ((from_xml(each), each.tail) for each in element)
    return Element(element.tag, dict(element.attrib), (element.text, *children))


def flatten(children: Iterable[Child], handlers: list[Handler]) -> list[object]:
    """The children as JSON, in which each handler is its place in `handlers`."""
    nodes: list[object] = []
    for child in children:
        if isinstance(child, str):
            nodes += [child] if child else []
        elif isinstance(child, Element):
            attributes: dict[str, object] = {}
            for name, value in child.attributes.items():
                if callable(value):
                    handlers.append(value)
                    value = len(handlers) - 1
                if isinstance(value, bool) and name.startswith("aria_"):
                    value = "true" if value else "false"
                if value is not None and value is not False:
                    attributes[name.rstrip("_").replace("_", "-")] = value
            nodes.append([child.tag, attributes, flatten(child.children, handlers)])
        elif child and child is not True:
            nodes += flatten(child, handlers)
    return nodes
