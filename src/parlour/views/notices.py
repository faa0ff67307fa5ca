"""Messages that go when they are dismissed, or when there has been ample time to read them."""

from collections.abc import Callable

from parlour.support.translation import _
from parlour.views import icons
from parlour.views.dom import Element, h
from parlour.views.host import PageStore
from parlour.views.widgets import icon_button

_LEAST_SECONDS = 3
_LETTERS_PER_SECOND = 8
_BRIEF_LETTERS = 40
_LONGEST_TICK_SECONDS = 0.2
"""A longer gap is a hidden tab or a page still loading, where nobody is reading."""


class Notices:
    def __init__(self, store: PageStore, redraw: Callable[[], None]) -> None:
        self._store, self._redraw = store, redraw
        self._seconds_left: dict[str, float] = {}
        self._once_saved = self._trouble = ""

    @property
    def texts(self) -> list[str]:
        """The store's trouble comes first, and cannot be dismissed."""
        return [text for text in (self._trouble, *self._seconds_left) if text]

    def show(self, text: str) -> None:
        if text:
            self._seconds_left[text] = _LEAST_SECONDS + len(text) / _LETTERS_PER_SECOND
            self._redraw()

    def show_once_saved(self, text: str) -> None:
        """For "Saved": it shows when all that has been written has arrived, and never otherwise."""
        self._once_saved = text

    def clear(self) -> None:
        self._seconds_left.clear()
        self._redraw()

    def advance(self, elapsed_seconds: float) -> None:
        before, self._trouble = self.texts, self._store.trouble
        if elapsed_seconds < _LONGEST_TICK_SECONDS:
            left = ((text, each - elapsed_seconds) for text, each in self._seconds_left.items())
            self._seconds_left = {text: each for text, each in left if each > 0}
        if not self._store.is_saving:
            self.show("" if self._trouble else self._once_saved)
            self._once_saved = ""
        if self.texts != before:
            self._redraw()

    def render(self) -> Element:
        lines = [h("p", text, class_=text == self._trouble and "trouble") for text in self.texts]
        is_long = sum(map(len, self._seconds_left)) > _BRIEF_LETTERS
        dismiss = is_long and icon_button(icons.CLOSE, _("Dismiss"), self.clear)
        return h("div", lines and [h("div", lines), dismiss], class_="notices", role="alert")
