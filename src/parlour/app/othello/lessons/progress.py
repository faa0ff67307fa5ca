"""Which tasks have been solved. The home page reads this, so it is light."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from parlour.app.othello.games.stored import ids_in, old_sessions_in
from parlour.support.documents import Document
from parlour.support.store import Store

FILE_NAME = "othello-lessons.json"
VERSION = 1


class _Record(Struct, frozen=True):
    solved: tuple[str, ...] = ()
    """Each is a lesson's key and a task's number: `rules/1`. A backup unites such lists."""


class LessonProgress:
    def __init__(self, store: Store, notify: Callable[[str], None]) -> None:
        self._store = store
        self._document = Document.of(store, FILE_NAME, VERSION, _Record, notify)

    @property
    def is_first_visit(self) -> bool:
        """Until the welcome is answered, a task solved or a game begun."""
        store = self._store
        return not (store.names(FILE_NAME) or ids_in(store) or old_sessions_in(store))

    def end_first_visit(self) -> None:
        self._document.update(lambda record: record)

    def solved(self, key: str, count: int) -> list[bool]:
        """For each of a lesson's `count` tasks."""
        solved = self._document.load().solved
        return [f"{key}/{number}" in solved for number in range(1, count + 1)]

    def solve(self, key: str, number: int) -> None:
        name = f"{key}/{number}"
        self._document.update(lambda it: replace(it, solved=tuple(sorted({*it.solved, name}))))
