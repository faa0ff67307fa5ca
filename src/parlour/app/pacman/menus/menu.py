"""Menus as plain data: pages of items, and which one is selected."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from parlour.app.pacman.screen import Screen

Value = TypeVar("Value")


@dataclass(frozen=True)
class Item:
    """A row. With neither `activate` nor `adjust` it is only there to be read."""

    label: str
    help: str = ""
    activate: Callable[[], object] | None = None
    value: str = ""
    adjust: Callable[[int], object] | None = None
    """Called with -1 for left and 1 for right."""
    marked: bool = False
    slides: bool = False
    """Whether holding left or right goes on adjusting it."""

    @property
    def selectable(self) -> bool:
        return bool(self.activate or self.adjust)


@dataclass(frozen=True)
class Page:
    title: str
    items: Sequence[Item]
    is_title_screen: bool = False
    take_letter: Callable[[str], None] | None = None
    """With it, letters and digits are typed instead of being commands. Backspace gives ""."""
    screen: Screen | None = None
    """It is shown in place of the rows."""


@dataclass
class _Opened:
    build: Callable[[], Page]
    page: Page
    selected: int


class Menu:
    """A stack of pages. Each is given as a function, to be called again when things change."""

    def __init__(self) -> None:
        self._stack: list[_Opened] = []
        self.key_taker: Callable[[str], None] | None = None
        """While it is set, it gets the name of the next key pressed."""

    @property
    def is_open(self) -> bool:
        return bool(self._stack)

    @property
    def page(self) -> Page:
        return self._stack[-1].page

    @property
    def selected(self) -> int:
        return self._stack[-1].selected

    @property
    def item(self) -> Item:
        return self.page.items[self.selected]

    @property
    def screen(self) -> Screen | None:
        return self.page.screen if self.is_open else None

    def holds(self, screen: Screen) -> bool:
        """Whether it is on show, or under the pages that are."""
        return any(opened.page.screen is screen for opened in self._stack)

    def open(self, build: Callable[[], Page]) -> None:
        """Show a page over the present one, starting on its marked item or else its first."""
        page = build()
        usable = [index for index, item in enumerate(page.items) if item.selectable]
        first = next((index for index in usable if page.items[index].marked), usable[0])
        self._stack.append(_Opened(build, page, first))

    def back(self) -> None:
        if not self.page.is_title_screen:
            self._stack.pop()
            self.refresh()

    def close(self) -> None:
        self._stack, self.key_taker = [], None

    def refresh(self) -> None:
        if self._stack:
            top = self._stack[-1]
            top.page = top.build()
            top.selected = min(top.selected, len(top.page.items) - 1)

    def select(self, index: int) -> None:
        if self.page.items[index].selectable:
            self._stack[-1].selected = index

    def move(self, step: int) -> None:
        usable = [index for index, item in enumerate(self.page.items) if item.selectable]
        self.select(neighbour(usable, self.selected, step))

    def activate(self) -> None:
        if action := self.item.activate:
            action()
        else:
            self.adjust(1)

    def adjust(self, step: int) -> None:
        if action := self.item.adjust:
            action(step)


def neighbour(options: Sequence[Value], current: Value, step: int) -> Value:
    """The option `step` places on, going round. From outside the options it is the first."""
    return options[(options.index(current) + step) % len(options) if current in options else 0]
