"""The page that lists a repertoire, apart from any widget."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from parlour.app.jobs import Lane
from parlour.app.othello.controller import Controller
from parlour.app.othello.drill.deck import Deck
from parlour.app.othello.drill.repertoire.files import Imported, read_lines, write_lines
from parlour.app.othello.drill.repertoire.gaps import Gaps, find_gaps
from parlour.app.othello.drill.repertoire.lines import Repertoires
from parlour.app.othello.form import Confirm
from parlour.app.othello.games.exports import Offer
from parlour.app.othello.games.library.access import LibraryAccess
from parlour.app.othello.games.library.wording import describe_line
from parlour.app.signals import Signal
from parlour.errors import ParlourError
from parlour.othello.board import Colour
from parlour.othello.formats.files import MAX_FILE_BYTES
from parlour.othello.game import Game
from parlour.othello.record import GameRecord
from parlour.othello.repertoire import Repertoire, title_of
from parlour.support.reading import read_bytes

LINE_HEADINGS = ("Line", "Opening")
GAP_HEADINGS = (*LINE_HEADINGS, "Why")


class RepertoirePage:
    """One colour's lines, and the replies that they leave unanswered. A view shows it while it
    `is_open`, and reads it whenever `changed` is signalled."""

    def __init__(self, controller: Controller, deck: Deck, library: LibraryAccess | None) -> None:
        self.changed: Signal[[]] = Signal()
        self.repertoires = Repertoires(controller, deck)
        self.is_open = False
        self.colour = Colour.BLACK
        self.prefers_book = False
        self.gaps: Gaps | None = None
        self.message = ""
        """The answer to the latest thing done here."""
        self.line_rows: list[tuple[str, str]] = []
        self._controller, self._deck, self._library = controller, deck, library
        self._finder, self._importer = (Lane(controller.session.jobs) for _ in range(2))
        self._finder.changed.connect(self.changed)
        self._finder.failed.connect(self._say)
        self._importer.failed.connect(lambda why: self._say(f"Nothing was imported. {why}"))

    @property
    def repertoire(self) -> Repertoire:
        return self.repertoires[self.colour]

    @property
    def summary(self) -> str:
        if not self.line_rows:
            return (
                f"No lines yet. Play one in Study and choose “Keep this line as "
                f"{self.colour.value}” in the Study menu, or import a file of games."
            )
        return f"Your lines ({len(self.line_rows):,})"

    @property
    def gaps_heading(self) -> str:
        if not (gaps := self.gaps):
            return "Looking for replies with no answer…" if self._finder.busy else ""
        part = f"the first {len(gaps.listed)} of " if gaps.total > len(gaps.listed) else ""
        return f"Replies with no answer ({part}{gaps.total:,})"

    @property
    def gap_rows(self) -> list[tuple[str, ...]]:
        return (
            [(*describe_line(gap.game), gap.evidence) for gap in self.gaps.listed]
            if self.gaps
            else []
        )

    def open(self) -> None:
        """At the colour last shown, unless only the other has lines."""
        self._deck.reload()
        self.is_open, other = True, self.colour.opponent
        only_other = self.repertoires[other].games and not self.repertoire.games
        self.show(other if only_other else self.colour)

    def close(self) -> None:
        self.is_open = False
        self._finder.cancel()
        self.changed()

    def show(self, colour: Colour) -> None:
        self.colour, self.message = colour, ""
        self._list()

    def prefer_book(self, preferred: bool) -> None:
        self.prefers_book = preferred
        self._list()

    def go_to_line(self, row: int) -> None:
        self._go_to([*self.repertoire.games.values()][row])

    def go_to_gap(self, row: int) -> None:
        if self.gaps:
            self._go_to(self.gaps.listed[row].game)
            self._controller.noticed(
                f"Play your answer, then choose “Keep this line as {self.colour.value}”."
            )

    def remove(self, line: str, confirm: Confirm) -> None:
        """`line` is as its row has it."""
        question = f"Remove {line} from your {title_of(self.colour)}?"
        confirm("Remove", question, partial(self._remove, self.colour, line))

    def import_file(self, path: Path) -> None:
        self._import(path.name, partial(read_bytes, path, MAX_FILE_BYTES))

    def import_content(self, name: str, content: bytes) -> None:
        self._import(name, partial(bytes, content))

    def export(self, suffix: str, offer: Offer) -> None:
        repertoire = self.repertoire

        def write(path: Path) -> None:
            try:
                self._say(write_lines(repertoire, path))
            except ParlourError as error:
                self._say(str(error))

        offer(f"{self.colour.value.lower()}-repertoire.{suffix}", write)

    def _remove(self, colour: Colour, line: str) -> None:
        self.repertoires.remove(colour, [line.replace(" ", "")])
        self.message = f"Removed {line}."
        self._list()

    def _import(self, name: str, read: Callable[[], bytes]) -> None:
        self._say(f"Reading {name}…")
        job = partial(read_lines, self.colour, self.repertoire.lines, read)
        self._importer.start(job, partial(self._receive, self.colour))

    def _receive(self, colour: Colour, imported: Imported) -> None:
        try:
            self.repertoires.add(colour, imported.lines)
        except ParlourError as error:
            self._importer.failed(str(error))
            return
        added = f"New lines for {colour.value}: {len(imported.lines):,}."
        self._say("\n".join([added, *imported.remarks]))
        if self.is_open:
            self._list()

    def _list(self) -> None:
        self.line_rows, self.gaps = list(map(describe_line, self.repertoire.games.values())), None
        games = self._library.selected if self._library and not self.prefers_book else None
        job = partial(find_gaps, self.colour, self.repertoire.lines, games)
        self._finder.start(job, partial(setattr, self, "gaps"))

    def _go_to(self, game: Game) -> None:
        self.close()
        self._controller.open_record(GameRecord.of(game))

    def _say(self, message: str) -> None:
        self.message = message
        self.changed()
        if not self.is_open:
            self._controller.noticed(message)
