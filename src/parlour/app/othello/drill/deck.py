"""The cards to drill, and their record in the store."""

from collections.abc import Callable, Iterable
from datetime import date

from parlour.app.signals import Signal
from parlour.errors import ParlourError
from parlour.othello.drill.cards import Card
from parlour.othello.drill.record import (
    VERSION,
    DrillRecord,
    Lines,
    read_record,
    write_record,
)
from parlour.othello.drill.schedule import Stage, Standing, standing
from parlour.othello.repertoire import Repertoire
from parlour.support.documents import Document
from parlour.support.store import Store
from parlour.support.translation import _

FILE_NAME = "othello-drills.json"


class Deck:
    """Each change is made to the record as it is stored then, so tabs keep each other's."""

    def __init__(
        self, store: Store, today: Callable[[], date], notify: Callable[[str], None]
    ) -> None:
        self.changed: Signal[[]] = Signal()
        self.today = today
        self.cards_of_lines: Callable[[Lines], Iterable[Card]] = lambda lines: ()
        """Makes the repertoire's cards."""
        self._document = Document.of(store, FILE_NAME, VERSION, DrillRecord, notify)
        self._record: DrillRecord | None = None
        self._line_cards: tuple[Lines, list[Card]] = ({}, [])

    @property
    def record(self) -> DrillRecord:
        if self._record is None:
            self._record = self._document.load()
        return self._record

    @property
    def cards(self) -> list[Card]:
        if (lines := self.record.lines) != self._line_cards[0]:
            self._line_cards = (lines, list(self.cards_of_lines(lines)))
        return list(
            {card.key: card for card in (*self.record.cards, *self._line_cards[1])}.values()
        )

    def standing(self, card: Card) -> Standing:
        return standing(self.record.histories.get(card.key, {}))

    def due(self) -> list[Card]:
        """The longest overdue first, then the new, and last those missed today."""
        today = self.today()

        def place(card: Card) -> tuple[int, date]:
            stage, due = self.standing(card)
            was_missed = today in self.record.histories.get(card.key, {})
            return 2 if was_missed else int(stage is Stage.NEW), due

        return sorted((it for it in self.cards if self.standing(it).due <= today), key=place)

    def reload(self) -> None:
        """Take in what other tabs have saved."""
        self._record = None
        self.changed()

    def add(self, cards: list[Card]) -> None:
        self._update(lambda record: record.with_cards(cards))

    def remove(self, card: Card) -> None:
        self._update(lambda record: record.without(card))

    def answer(self, card: Card, right: bool) -> None:
        day = self.today()
        self._update(lambda record: record.with_answer(card, day, right))

    def change_lines(self, change: Callable[[Lines], Lines]) -> None:
        """`change` must be pure: one that cannot be saved is made again later."""
        self._update(lambda record: record.with_lines(change(record.lines)))

    def exported(self) -> bytes:
        self.reload()
        return write_record(self.record)

    def merge(self, content: bytes, name: str) -> str:
        """Take in an exported record, and say what it added. Raises `ParlourError`."""
        other = read_record(content, name)
        self.reload()
        before, after = self.record, self.record.merged(other)
        wanted = before.still_wanted(other)
        try:
            write_record(after)
            for colour, lines in wanted.lines.items():
                Repertoire(colour, before.lines.get(colour, ())).with_lines(lines)
        except ParlourError as error:
            refusal = _("{name} was not imported. {cause}")
            raise ParlourError(refusal.format(name=name, cause=error)) from None
        gains = {kind: after.sizes[kind] - size for kind, size in before.sizes.items()}
        words = _("New positions: {position:,}. New lines: {line:,}. New answers: {answer:,}.")
        news = [words.format(**gains)]
        if removed := sum(other.sizes.values()) - sum(wanted.sizes.values()):
            news.append(_("Left out {count:,} that you had removed.").format(count=removed))
        self._update(lambda record: record.merged(other))
        return " ".join(news)

    def _update(self, change: Callable[[DrillRecord], DrillRecord]) -> None:
        self._record = self._document.update(change)
        self.changed()
