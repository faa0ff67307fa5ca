"""Running a window as the whole program. Qt is imported only once it is known to work."""

import signal
from collections.abc import Callable
from typing import TYPE_CHECKING

from parlour.gui.display import require_window_support

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication, QWidget

SIGNAL_POLL_MS = 200


def run_window(factory: Callable[[], "QWidget"]) -> None:
    """Show the window that `factory` makes, and return when the last window closes.

    `factory` should do its own importing of Qt. Raises ParlourError if no window can open here.
    Ctrl-C closes the windows in good order and then raises KeyboardInterrupt.
    """
    require_window_support()
    from PySide6.QtWidgets import QApplication

    from parlour.gui.theme import apply_theme

    application = QApplication.instance()
    if not isinstance(application, QApplication):
        application = QApplication(["parlour"])
    application.setApplicationName("Parlour")
    apply_theme(application)
    window = factory()
    window.show()
    _run_until_closed(application)


def _run_until_closed(application: "QApplication") -> None:
    from PySide6.QtCore import QTimer

    interrupted = False

    def interrupt(*_: object) -> None:
        nonlocal interrupted
        interrupted = True

    def close_if_interrupted() -> None:
        if interrupted:
            application.closeAllWindows()
            application.exit()

    # Python handles signals only while it runs, which an idle Qt loop never lets it do.
    poll = QTimer(application)
    poll.timeout.connect(close_if_interrupted)
    poll.start(SIGNAL_POLL_MS)
    previous_handler = signal.signal(signal.SIGINT, interrupt)
    try:
        application.exec()
    finally:
        poll.stop()
        signal.signal(signal.SIGINT, previous_handler)
    if interrupted:
        raise KeyboardInterrupt
