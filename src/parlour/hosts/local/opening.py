"""Opening the user's browser without showing the secret to the machine's other users."""

import os
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from pathlib import Path

_FORWARD = """<!doctype html><meta charset="utf-8"><title>Parlour</title>
<meta http-equiv="refresh" content="0; url={address}"><a href="{address}">Open Parlour</a>"""
_KEPT_SECONDS = 60


def has_display() -> bool:
    if sys.platform in ("win32", "darwin"):
        return True
    return any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))


@contextmanager
def browser_opened(address: str) -> Iterator[None]:
    """Anyone can list a program's arguments, so it is given a private file that leads on.

    That is in the home folder, since a Snap or Flatpak browser sees no hidden or temporary one.
    """
    folder = Path.home() if os.access(Path.home(), os.W_OK) else None
    descriptor, name = tempfile.mkstemp(".html", "parlour-", folder)
    path = Path(name)
    with open(descriptor, "w", encoding="utf-8") as file:  # noqa: PTH123
        file.write(_FORWARD.format(address=escape(address)))
    # A browser in the terminal would not return until it was closed.
    opener = threading.Thread(target=webbrowser.open, args=[path.as_uri()])
    remover = threading.Timer(_KEPT_SECONDS, path.unlink, kwargs={"missing_ok": True})
    for thread in (opener, remover):
        thread.daemon = True
        thread.start()
    try:
        yield
    finally:
        path.unlink(missing_ok=True)
