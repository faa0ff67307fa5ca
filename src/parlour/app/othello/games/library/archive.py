"""Dealings with the library of games, which the page calls the archive. None makes a view wait."""

from collections import deque
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, TypeVar

from parlour.app.jobs import Context, Jobs, Lane
from parlour.app.othello.games.library.filter import Filter
from parlour.errors import ParlourError
from parlour.othello.board import Board
from parlour.othello.formats.files import MAX_FILE_BYTES
from parlour.othello.library import ImportReport, Library
from parlour.othello.record import GameRecord, Node
from parlour.support.documents import Document
from parlour.support.reading import read_bytes
from parlour.support.store import Store
from parlour.support.translation import _

Answer = TypeVar("Answer")


class Archive:
    """It outlasts the screens, so an import goes on while the user looks elsewhere."""

    def __init__(
        self, jobs: Jobs, store: Store, notify: Callable[[str], None], changed: Callable[[], object]
    ) -> None:
        self.library = Library()
        self.failure = ""
        """Why the latest question has no answer."""
        self.imported_fraction: float | None = None
        """While an import runs."""
        self.report: ImportReport | None = None
        """Of the last import, until it is dismissed."""
        self._stored_filter = Document.of(store, "othello-archive.json", 1, Filter, notify)
        self.filter = self._stored_filter.load()
        """That of the positions on the study board, and of the repertoire's replies."""
        self._notify = notify
        # One lane reads, since in a browser each worker that does so holds all the games.
        self._reader, self._writer = Lane(jobs), Lane(jobs)
        self._question: object = None
        self._answer: Any = None
        self._writes: deque[tuple[Callable[[Context], Any], Callable[[Any], object]]] = deque()
        """The one in hand, then those that wait."""
        self._reader.failed.connect(partial(setattr, self, "failure"))
        self._writer.failed.connect(partial(self._finish_write, notify))
        for lane in (self._reader, self._writer):
            lane.changed.connect(changed)

    def answer(
        self, question: Callable[Concatenate[Library, ...], Answer], *arguments: object
    ) -> Answer | None:
        """None until it has come. Asking again changes nothing."""
        if (question, arguments) != self._question:
            self._question, self._answer, self.failure = (question, arguments), None, ""
            job = partial(_call, question, self.library, arguments)
            self._reader.start(job, partial(setattr, self, "_answer"))
        answer: Answer | None = self._answer
        return answer

    def ask_afresh(self) -> None:
        """Another tab or a command may have changed the games."""
        self._question = None

    def narrow(self, games: Filter) -> None:
        self.filter = games
        self._stored_filter.update(lambda old: games)

    def open_game(
        self, game_id: int, facing: Board | None, show: Callable[[GameRecord, Node | None], object]
    ) -> None:
        """`show` gets it turned to pass through `facing`, and its node there."""

        def take(record: GameRecord) -> None:
            show(record, next((it for it in record.root.line() if it.board == facing), None))

        self._reader.start(partial(_call, Library.get, self.library, (game_id, facing)), take)

    def add(self, record: GameRecord, confirmation: str = "") -> None:
        self._change(confirmation, Library.add, record.copy())

    def delete(self, game_id: int) -> None:
        self._change(_("The game is deleted."), Library.remove, game_id)

    def delete_all(self) -> None:
        self._change(_("The archive is empty."), Library.remove_all)

    def import_games(self, source: Path | Mapping[str, bytes]) -> None:
        """From a file or folder, or from the contents of files by their names."""
        if self._writes:
            raise ParlourError(_("The archive is busy. Try again when it has finished."))
        self.imported_fraction, self.report = 0.0, None
        self._write(partial(_import, self.library, source), partial(setattr, self, "report"))

    def import_copies(self, paths: list[Path]) -> None:
        """For uploads, which a job's worker may not see."""
        self.import_games({path.name: read_bytes(path, MAX_FILE_BYTES) for path in paths})

    def stop_import(self) -> None:
        if self.imported_fraction is not None:
            self._writer.hurry()

    def dismiss_report(self) -> None:
        self.report = None

    def _change(self, confirmation: str, change: Callable[..., object], *arguments: object) -> None:
        job = partial(_call, change, self.library, arguments)
        self._write(job, lambda result: self._notify(confirmation))

    def _write(self, job: Callable[[Context], Answer], take: Callable[[Answer], object]) -> None:
        self._writes.append((job, take))
        self._write_next()

    def _write_next(self) -> None:
        if self._writes and not self._writer.busy:
            job, take = self._writes[0]
            note_progress = partial(setattr, self, "imported_fraction")
            self._writer.start(job, partial(self._finish_write, take), note_progress)

    def _finish_write(self, take: Callable[[Answer], object], result: Answer) -> None:
        self._writes.popleft()
        self.imported_fraction = None
        self.ask_afresh()
        take(result)
        self._write_next()


def _call(
    work: Callable[..., Answer], library: Library, arguments: tuple[object, ...], context: Context
) -> Answer:
    return work(library, *arguments)


def _import(library: Library, source: Path | Mapping[str, bytes], context: Context) -> ImportReport:
    def progress(done: float, total: float) -> None:
        context.post(done / total)

    if isinstance(source, Path):
        return library.import_path(source, progress, context.stop.is_set)
    return library.import_files(source, progress, context.stop.is_set)
