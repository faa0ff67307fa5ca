"""Bringing games to the board and saving them, apart from any dialog."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from parlour.app.jobs import Context, Lane
from parlour.app.links import kind_of
from parlour.app.othello.controller import Controller
from parlour.app.othello.games.collection import Collection
from parlour.app.othello.games.links import read_othello
from parlour.app.othello.study.details import set_details
from parlour.app.signals import Signal
from parlour.errors import ParlourError
from parlour.othello.formats import Reading, read_file, write_file
from parlour.othello.formats.files import format_of
from parlour.othello.formats.typo import read_up_to_typo
from parlour.othello.record import GameRecord
from parlour.othello.review.report import html_report
from parlour.support.storage import write_atomically

GAME_KINDS = {
    "SGF, with variations, comments and review (*.sgf)": "sgf",
    "PGN, with variations, comments and review (*.pgn)": "pgn",
    "GGF (*.ggf)": "ggf",
    "Transcript (*.txt)": "txt",
}
"""The suffixes that a game can be saved with, by their descriptions."""

_LOSSES = {
    "transcript": "only the main line's moves",
    "board": "only the last position",
    "ggf": "no variations or comments",
}


class GameFiles(Lane):
    """Reads in the background. Input without a good game leaves the board as it was."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.session.jobs)
        self.listed: Signal[[]] = Signal()
        """`collection` has been read, and is for the user to choose from."""
        self.collection: Collection | None = None
        """The latest with several games, good or bad."""
        self._controller = controller
        self.failed.connect(controller.noticed)

    def open_text(self, text: str) -> None:
        """Games in any format, or a link."""
        if kind_of(text):
            self.open_link(text)
        else:
            self.start(partial(_collect, read_up_to_typo, text), self._receive)

    def open_link(self, link: str) -> None:
        self.cancel()
        try:
            study = read_othello(link)
        except ParlourError as error:
            self._controller.noticed(str(error))
        else:
            self._controller.session.show(study)
            self._controller.pose_problem()
            self._controller.noticed("")

    def open_file(self, path: Path) -> None:
        self._controller.noticed(f"Reading {path.name}…")
        self.start(partial(_collect, read_file, path), self._receive)

    def open_content(self, name: str, content: bytes) -> None:
        """A file that is not on this Python's disk, as in a browser."""
        self._controller.noticed(f"Reading {name}…")
        self.start(partial(_collect, _read_content, content), self._receive)

    def set_details(self, record: GameRecord, details: dict[str, str]) -> None:
        set_details(record, details)
        self._controller.session.changed()

    def save(self, path: Path) -> None:
        """Write the game in the format that the suffix names, and say what that leaves out."""

        def write() -> str:
            remarks = [""]
            write_file(path, [self._controller.study.record], notify=remarks.append)
            if loss := _LOSSES.get(format_of(path)):
                remarks.append(f"It holds {loss}: SGF and PGN keep everything.")
            return " ".join(remarks)

        self._write(path, write)

    def export(self, path: Path, content: bytes) -> None:
        self._write(path, lambda: write_atomically(path, content))

    def export_review(self, path: Path) -> None:
        """The game as a web page, with its review if it has one."""
        report = html_report(self._controller.review, self._controller.study.record)
        self.export(path, report.encode(errors="replace"))

    def _write(self, path: Path, write: Callable[[], str | None]) -> None:
        try:
            self._controller.noticed(f"Saved {path.name}.{write() or ''}")
        except ParlourError as error:
            self._controller.noticed(str(error))

    def _receive(self, collection: Collection) -> None:
        reading = collection.reading
        is_collection = len(reading.records) + len(reading.problems) > 1
        if is_collection:
            self.collection = collection
            self._controller.changed()
            self.listed()
        elif reading.records:
            self._controller.open_record(reading.records[0])
        remarks = [] if is_collection else [*reading.problems, *reading.notices]
        self._controller.noticed(" ".join(remarks))


def _read_content(content: bytes) -> Reading:
    with TemporaryDirectory() as folder:
        path = Path(folder, "game")
        path.write_bytes(content)
        return read_file(path)


def _collect(read: Callable[[Any], Reading], source: object, context: Context) -> Collection:
    return Collection.of(read(source))
