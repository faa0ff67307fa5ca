"""Keeping the session in the data folder, so that it outlives a crash."""

from filelock import BaseFileLock, FileLock, Timeout
from PySide6.QtCore import QObject, QTimer

from parlour.app.othello import saved_session
from parlour.app.othello.controller import Controller
from parlour.support.documents import Document, Fields
from parlour.support.storage import data_folder

_DELAY_MILLISECONDS = 150


class Autosave(QObject):
    """Each open window has a file to itself, so that none overwrites another's game."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._controller = controller
        self._saved: Fields = {}
        name, self._claim = _claim_file()
        self._document = Document(
            name, saved_session.VERSION, _checked, dict, controller.noticed.emit
        )
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MILLISECONDS)
        self._timer.timeout.connect(self.save)
        controller.session.changed.connect(self._save_soon)
        controller.review_runner.changed.connect(self._save_soon)

    def load(self) -> saved_session.SavedSession | None:
        return saved_session.parse(self._document.load())

    def save(self) -> None:
        self._timer.stop()
        if (fields := saved_session.dump(self._controller.session)) != self._saved:
            self._saved = fields
            # Not the fields themselves: a document holds on to every change it could not save.
            self._document.update(self._latest)

    def close(self) -> None:
        self._saved = {}  # a save that failed earlier may work now
        self.save()
        if self._claim:
            self._claim.release()

    def _latest(self, _: Fields) -> Fields:
        return self._saved

    def _save_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()


def _checked(fields: Fields) -> Fields:
    saved_session.parse(fields)
    return fields


def _claim_file() -> tuple[str, BaseFileLock | None]:
    """The first file that no open window holds. The system frees a crashed window's lock."""
    number = 1
    while True:
        name = f"othello-session-{number}.json"
        try:
            data_folder().mkdir(parents=True, exist_ok=True)
            claim = FileLock(data_folder() / f".{name}.open", timeout=0)
            claim.acquire()
        except Timeout:
            number += 1
        except OSError:  # the folder cannot be written, which saving will report
            return name, None
        else:
            return name, claim
