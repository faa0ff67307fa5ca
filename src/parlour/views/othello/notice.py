"""A message that goes when it is dismissed, or when there has been ample time to read it."""

from collections.abc import Callable

from parlour.app.othello.play.status import notice_of
from parlour.views.dom import Element, h
from parlour.views.othello.widgets import button

_LONGEST_FRAME_SECONDS = 0.2
"""A longer gap is a hidden tab or a page still loading, where nobody is reading."""


class Notice:
    def __init__(self, redraw: Callable[[], None]) -> None:
        self._redraw, self._now = redraw, 0.0
        self.text, self._seconds_left = notice_of("")

    def show(self, text: str) -> None:
        self.text, self._seconds_left = notice_of(text)
        self._redraw()

    def advance(self, now: float) -> None:
        elapsed, self._now = now - self._now, now
        if elapsed < _LONGEST_FRAME_SECONDS:
            self._seconds_left -= elapsed
        if self.text and self._seconds_left <= 0:
            self.show("")

    def render(self) -> Element:
        dismiss = button("✕", lambda: self.show(""), aria_label="Dismiss")
        return h("div", self.text and [h("p", self.text), dismiss], class_="notice", role="alert")
