"""What a page is, and the screens that it shows."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path

from parlour.support.translation import _
from parlour.views import icons
from parlour.views.dom import Child, Element, h
from parlour.views.widgets import icon


@dataclass(frozen=True)
class Screen:
    title: str
    body: Child
    _: KW_ONLY
    style: str = ""
    """Its classes. A screen with others is built afresh, and so starts at its top."""
    parent: str | None = ""
    """The address that the bar's arrow leads to: the home page's, unless this says otherwise."""
    actions: Child = None
    """One or two buttons for the bar."""
    tabs: Child = None
    keys: Mapping[str, Callable[[], object]] = field(default_factory=dict)
    """Shortcuts, by the names of `keyName` in script/keys.js."""
    is_animated: bool = False
    """Whether the page must advance for every frame."""


class Page:
    """It is rendered after each thing that a person does, and after `Browser.redraw`.

    A `ParlourError` from any of its methods or handlers becomes a notice.
    """

    def render(self) -> Screen:
        raise NotImplementedError

    def follow(self, fragment: str) -> None:
        """Show what the address names: on opening, and after a link, Back, Forward or `go`."""

    def advance(self, now: float) -> None:
        """`now` is in seconds, and stands still while the device sleeps."""

    def paste(self, text: str) -> None: ...

    def drop(self, paths: list[Path]) -> None: ...

    def hide(self, is_hidden: bool) -> None:
        """A hidden tab may be ended with no further warning."""

    def refresh(self, name: str) -> None:
        """Another tab has changed this name in the store."""

    def close(self) -> None:
        """Save, and end the jobs."""


class Message(Page):
    """Stands in for a page that cannot be shown."""

    def __init__(self, text: str) -> None:
        self._text = text

    def render(self) -> Screen:
        return Screen("Parlour", h("p", self._text, role="alert"), style="message")


def draw_screen(screen: Screen, notices: Child, has_links: bool) -> Element:
    """Notices take the title's place in the bar, where they cover nothing."""
    arrow = h("a", icon(icons.BACK), href=f"#{screen.parent}", aria_label=_("Back"), class_="plain")
    bar = h(
        "header",
        h("div", has_links and screen.parent is not None and arrow),
        h("div", h("h1", screen.title, tabindex=-1), notices, class_="heading"),
        h("div", screen.actions),
        class_="bar",
    )
    body = h("main", screen.body, key=screen.style)
    return h("div", bar, body, screen.tabs, class_=f"screen {screen.style}")
