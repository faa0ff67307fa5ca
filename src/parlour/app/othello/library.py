"""The window's dealings with the library, none of which makes it wait."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from parlour.app.othello.controller import Controller
from parlour.errors import ParlourError
from parlour.gui.othello.background import Background, Job
from parlour.othello.board import Board
from parlour.othello.library import GameSummary, ImportReport, Library, Query, Statistics
from parlour.othello.record import GameRecord

LISTED_GAMES = 200


@dataclass(frozen=True, slots=True)
class Findings:
    is_empty: bool
    """Whether the whole library is."""
    statistics: Statistics
    matches: int
    games: list[GameSummary]


class LibraryAccess(QObject):
    """Looks positions up, imports files, and stores each finished game, later with its review."""

    changed = Signal()
    _written = Signal(str)

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.findings: Findings | None = None
        """For the latest `look_up`, once they have come."""
        self.failure = ""
        self.imported_fraction = 0.0
        self.report: ImportReport | None = None
        self.importer = Background(self)
        self._controller, self._library = controller, Library()
        self._question: tuple[Board, Query] | None = None
        self._finder, self._fetcher = Background(self), Background(self)
        # Not a `Background`: a game on its way in must get there, even as the window closes.
        self._writer = ThreadPoolExecutor(1, "parlour-library")
        self._written.connect(self._note_written)
        self.importer.changed.connect(self.changed)
        self._finder.changed.connect(self.changed)
        self._finder.failed.connect(self._note_failure)
        self._fetcher.failed.connect(controller.noticed)
        controller.session.finished.connect(self.store)
        controller.review_runner.reviewed.connect(self._store_review)

    def look_up(self, board: Board, query: Query) -> None:
        """Find the moves played in `board`, and the games that match `query`."""
        if (board, query) != self._question:
            self._question, self.findings, self.failure = (board, query), None, ""
            self._finder.start(lambda job: self._find(board, query), self._note_findings)

    def open_game(self, game_id: int, facing: Board | None) -> None:
        """Put a game on the board: at the position `facing`, if it passes through that."""

        def show(record: GameRecord) -> None:
            there = (node for node in record.root.line() if node.board == facing)
            self._controller.open_record(record, next(there, None))

        self._fetcher.start(lambda job: self._library.get(game_id, facing), show)

    def store(self, record: GameRecord, confirmation: str = "") -> None:
        add = partial(self._library.add, record.copy())
        self._writer.submit(self._write, add, confirmation, "The game is not in the library.")

    def delete(self, game_id: int) -> None:
        remove = partial(self._library.remove, game_id)
        self._writer.submit(self._write, remove, "The game is deleted.", "Nothing was deleted.")

    def import_paths(self, paths: Sequence[Path]) -> None:
        if self.importer.busy:
            self._controller.noticed.emit("An import is running. Wait for it, or cancel it first.")
            return
        self.imported_fraction, self.report = 0.0, None
        self.importer.start(partial(self._import, paths), self._note_report)

    def forget_report(self) -> None:
        self.report = None
        self.changed.emit()

    def close(self) -> None:
        for helper in (self.importer, self._finder, self._fetcher):
            helper.close()
        self._writer.shutdown()

    def _find(self, board: Board, query: Query) -> Findings:
        library = self._library
        matches, games = library.count(query), library.search(query, LISTED_GAMES)
        return Findings(not (matches or library.count()), library.statistics(board), matches, games)

    def _write(self, change: Callable[[], object], success: str, failure: str) -> None:
        try:
            change()
        except ParlourError as error:
            self._written.emit(f"{failure} {error}")
        else:
            self._written.emit(success)

    def _store_review(self) -> None:
        study = self._controller.study
        if study.own and study.record.result:
            self.store(study.record)

    def _import(self, paths: Sequence[Path], job: Job) -> ImportReport:
        whole = ImportReport()

        def progress(earlier: int, done: float, total: float) -> None:
            job.post(self._note_progress, (earlier + done / total) / len(paths))

        for index, path in enumerate(paths):
            try:
                part = self._library.import_path(path, partial(progress, index), job.should_stop)
            except ParlourError as error:
                part = ImportReport(problems=[str(error)])
            whole.added += part.added
            whole.repeated += part.repeated
            whole.problems += part.problems
            whole.notices += part.notices
            whole.cancelled |= part.cancelled
        return whole

    def _note_progress(self, fraction: float) -> None:
        self.imported_fraction = fraction

    def _note_report(self, report: ImportReport) -> None:
        self.report, self._question = report, None

    def _note_findings(self, findings: Findings) -> None:
        self.findings = findings

    def _note_failure(self, message: str) -> None:
        self.failure = message

    def _note_written(self, message: str) -> None:
        self._question = None
        if message:
            self._controller.noticed.emit(message)
        self.changed.emit()
