"""Dealings with the library, none of which makes a view wait.

Only a desktop has a library, so its modules are imported where they are used.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from parlour.app.jobs import Context, Lane, Value
from parlour.app.othello.controller import Controller, Mode
from parlour.app.othello.games.library.filter import Filter
from parlour.app.othello.games.library.opponent import OpponentPage
from parlour.app.othello.games.library.wording import Findings
from parlour.app.signals import Signal
from parlour.errors import ParlourError
from parlour.othello.board import Board
from parlour.othello.board_picture import BoardPicture
from parlour.othello.opening_names import opening_name
from parlour.othello.record import GameRecord

if TYPE_CHECKING:
    from parlour.othello.library import ImportReport, Library, Query

LISTED_GAMES = 200


class LibraryAccess:
    """Looks positions up, imports files, and stores each finished game, later with its review."""

    def __init__(self, controller: Controller, library: Library) -> None:
        self.changed: Signal[[]] = Signal()
        self.wanted: Signal[[]] = Signal()
        """The view should bring the library up."""
        self.findings: Findings | None = None
        """For the latest `look_up`, once they have come."""
        self.failure = ""
        self.filter = Filter()
        self.opponent = OpponentPage(controller, library)
        self._shows_counts, self._text = False, ""
        self.imported_fraction = 0.0
        self.report: ImportReport | None = None
        self.importer, self._finder, self._fetcher, self._writer = (
            Lane(controller.session.jobs) for _ in range(4)
        )
        self._controller, self._library = controller, library
        self._question: tuple[Board, Query, bool] | None = None
        self._facing: Board | None = None
        self._writes: deque[Callable[[], str]] = deque()
        """Those that wait for the writer, since a game on its way in must not be cancelled."""
        self.importer.changed.connect(self.changed)
        self._finder.changed.connect(self.changed)
        self._finder.failed.connect(self._note_failure)
        self._fetcher.failed.connect(controller.noticed)
        controller.session.finished.connect(self.store)
        controller.review_runner.reviewed.connect(self._store_review)

    @property
    def summary(self) -> str:
        """The opening on the board, and its games or that they are being looked for."""
        count = self.findings.games_here if self.findings else "searching…" * self._finder.busy
        parts = (opening_name(self._controller.session.game), count)
        text = ": ".join(filter(None, parts))
        return text[:1].upper() + text[1:]

    @property
    def selected(self) -> tuple[Library, Query]:
        """The library, and what the user has narrowed it to."""
        return self._library, self.filter.query(self._text)

    def show_counts(self, shown: bool) -> None:
        self._shows_counts = shown
        self.changed()

    def with_counts(self, picture: BoardPicture) -> BoardPicture:
        """The picture, with the number of games on each square if those are to be shown."""
        is_wanted = self._shows_counts and self._controller.mode is Mode.STUDY
        if is_wanted and self.findings and self._question and self._question[0] == picture.board:
            return replace(picture, counts=self.findings.counts)
        return picture

    def bring_up(self) -> None:
        self._controller.session.set_playing(False)
        self.wanted()

    def look_up(self, text: str, only_here: bool) -> None:
        """Find the games that match the `filter` and `text`, and their moves on the board."""
        self._text = text
        board, query = self._controller.study.node.board, self.filter.query(text)
        if (board, query, only_here) != self._question:
            self._question, self.findings, self.failure = (board, query, only_here), None, ""
            self._facing = board if only_here else None
            job = partial(_find, self._library, board, query, self._facing)
            self._finder.start(job, self._note_findings)

    def play_move(self, row: int) -> None:
        if self.findings:
            self._controller.session.play(self.findings.statistics.moves[row].move)

    def open_game(self, row: int) -> None:
        """Put a game on the board, at the position that it was found by."""
        facing = self._facing

        def show(record: GameRecord) -> None:
            there = (node for node in record.root.line() if node.board == facing)
            self._controller.open_record(record, next(there, None))

        if self.findings:
            get = partial(self._library.get, self.findings.games[row].id, facing)
            self._fetcher.start(partial(_call, get), show)

    def store(self, record: GameRecord, confirmation: str = "") -> None:
        add = partial(self._library.add, record.copy())
        self._write(add, confirmation, "The game is not in the library.")

    def delete(self, game_id: int) -> None:
        remove = partial(self._library.remove, game_id)
        self._write(remove, "The game is deleted.", "Nothing was deleted.")

    def import_paths(self, paths: Sequence[Path]) -> None:
        self.bring_up()
        if self.importer.busy:
            self._controller.noticed("An import is running. Wait for it, or cancel it first.")
            return
        self.imported_fraction, self.report = 0.0, None
        job = partial(_import, self._library, paths)
        self.importer.start(job, self._note_report, self._note_progress)

    def forget_report(self) -> None:
        self.report = None
        self.changed()

    def finish_writing(self) -> None:
        self._writer.close(wait=True)
        while self._writes:
            self._writes.popleft()()

    def _write(self, change: Callable[[], object], success: str, failure: str) -> None:
        self._writes.append(partial(_try_to_write, change, success, failure))
        self._write_next()

    def _write_next(self) -> None:
        if self._writes and not self._writer.busy:
            self._writer.start(partial(_call, self._writes.popleft()), self._note_written)

    def _store_review(self) -> None:
        study = self._controller.study
        if study.own and study.record.result:
            self.store(study.record)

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
        self._write_next()
        if message:
            self._controller.noticed(message)
        self.changed()


def _call(work: Callable[[], Value], context: Context) -> Value:
    return work()


def _try_to_write(change: Callable[[], object], success: str, failure: str) -> str:
    try:
        change()
    except ParlourError as error:
        return f"{failure} {error}"
    return success


def _find(
    library: Library, board: Board, query: Query, position: Board | None, context: Context
) -> Findings:
    selection = library.select(query)
    listed = library.select(replace(query, position=position))
    matches, games = len(listed), listed.summaries(LISTED_GAMES)
    is_empty = not (matches or library.count())
    return Findings(is_empty, board.turn, selection.statistics(board), matches, games)


def _import(library: Library, paths: Sequence[Path], context: Context) -> ImportReport:
    from parlour.othello.library import ImportReport

    whole = ImportReport()

    def progress(earlier: int, done: float, total: float) -> None:
        context.post((earlier + done / total) / len(paths))

    for index, path in enumerate(paths):
        try:
            part = library.import_path(path, partial(progress, index), context.should_stop)
        except ParlourError as error:
            part = ImportReport(problems=[str(error)])
        whole.added += part.added
        whole.repeated += part.repeated
        whole.problems += part.problems
        whole.notices += part.notices
        whole.cancelled |= part.cancelled
    return whole
