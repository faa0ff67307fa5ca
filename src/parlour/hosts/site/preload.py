"""What a page's Python imports before script/interpreter.ts takes its snapshot."""

import gc
from contextlib import suppress
from importlib import import_module

_MODULES = ("hosts.site.page", "hosts.site.rest", "views.home", "views.pacman", "views.othello")


def preload() -> None:
    gc.disable()  # Modules last, so the collector need never look through them.
    for name in _MODULES:
        with suppress(Exception):  # The page that needs it tries again, and says what went wrong.
            import_module(f"parlour.{name}")
    gc.freeze()
    gc.enable()
