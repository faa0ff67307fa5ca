"""Keeping the session in the store, so that it outlives a crash."""

import itertools
import math

from parlour.app.othello.controller import Controller
from parlour.app.othello.games import saved_session
from parlour.support.documents import Document, Fields
from parlour.support.store import Release, Store

DELAY_SECONDS = 0.15


class Autosave:
    """Each open window has a file to itself, so that none overwrites another's game."""

    def __init__(self, controller: Controller, store: Store) -> None:
        self._session = controller.session
        self._saved: Fields = {}
        self._due = math.inf
        name, self._release = _claim_file(store)
        self._document = Document(
            name, saved_session.VERSION, _checked, dict, controller.noticed, store
        )
        controller.session.changed.connect(self._save_soon)
        controller.review_runner.changed.connect(self._save_soon)

    def load(self) -> saved_session.SavedSession | None:
        return saved_session.parse(self._document.load())

    def advance(self, now: float) -> None:
        if now >= self._due:
            self.save()

    def save(self) -> None:
        self._due = math.inf
        if (fields := saved_session.dump(self._session)) != self._saved:
            self._saved = fields
            # Not the fields themselves: a document holds on to every change it could not save.
            self._document.update(lambda _: self._saved)

    def close(self) -> None:
        self._saved = {}  # a save that failed earlier may work now
        self.save()
        self._release()

    def _save_soon(self) -> None:
        self._due = min(self._due, self._session.now + DELAY_SECONDS)


def _checked(fields: Fields) -> Fields:
    saved_session.parse(fields)
    return fields


def _claim_file(store: Store) -> tuple[str, Release]:
    """The first file that no open window holds."""
    names = (f"othello-session-{number}.json" for number in itertools.count(1))
    return next((name, release) for name in names if (release := store.claim(name)))
