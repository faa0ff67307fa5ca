"""The offer to stop a user's ghosts or agent, when they keep the game waiting."""

from collections.abc import Callable

from parlour.app.pacman.menus.menu import Item, Menu, Page
from parlour.app.pacman.play.session import Session

TITLE = "No answer yet"


class OverdueOffer:
    """It is made once for each wait, and withdrawn if the answer comes."""

    def __init__(self, menu: Menu, stop: Callable[[], None]) -> None:
        self._menu, self._stop = menu, stop
        self._offered = False

    def follow(self, session: Session | None) -> None:
        menu, name = self._menu, session.minds.overdue() if session else None
        if name and not (self._offered or menu.is_open):
            self._offered = True
            menu.open(lambda: self._page(name))
        elif not name and self._offered:
            self._offered = False
            if menu.is_open and menu.page.title == TITLE:
                menu.close()

    def _page(self, name: str) -> Page:
        about = f"{name} may be in an endless loop."
        items = [
            Item("Keep waiting", about, self._menu.close),
            Item("Stop it", f"{about} This leaves the game.", self._stop),
        ]
        return Page(TITLE, items)
