"""The address after its `#`: `PAGE`, `PAGE/SCREEN/...`, or a link `PAGE=...`."""

import re
from collections.abc import Callable

from parlour.views.messages import TabEffects

HOME = "home"
LAUNCH = "launch"
"""`PAGE/launch` starts what the page's options ask for, and gives way to the result's address."""


def page_of(fragment: str) -> str:
    """script/start.js has the same rule."""
    return re.split("[/=]", fragment, maxsplit=1)[0] or HOME


class Address:
    def __init__(self, script: TabEffects, follow: Callable[[str], None]) -> None:
        self.fragment = ""
        self._script, self._follow = script, follow

    def go(self, fragment: str) -> None:
        """Do what following a link there would."""
        if page_of(fragment) != page_of(self.fragment):
            self._script.visit(fragment)  # The script may have to fetch that page first.
            return
        self.push(fragment)
        self._follow(fragment)

    def push(self, fragment: str) -> None:
        """Name what is now on show, as a new step for Back."""
        self._set(fragment, is_new=True)

    def replace(self, fragment: str) -> None:
        """Name what is now on show, in place of this step."""
        self._set(fragment, is_new=False)

    def _set(self, fragment: str, is_new: bool) -> None:
        if fragment != self.fragment:
            self.fragment = fragment
            self._script.address(fragment, is_new)
