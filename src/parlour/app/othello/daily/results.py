"""How each day's puzzle went. The home page reads this, so it is light."""

import itertools
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta

from msgspec import Struct
from msgspec.structs import replace

from parlour.support.documents import Document
from parlour.support.store import Store
from parlour.support.translation import N_, _, ngettext

FILE_NAME = "othello-puzzles.json"
VERSION = 1

_DIFFICULTIES = (
    *[N_("An easy Othello ending")] * 2,
    *[N_("A trickier Othello ending")] * 3,
    *[N_("A hard Othello ending")] * 2,
)
_MOST_SHARED_MISSES = 9


def today() -> date:
    """UTC's, so that everyone has the same puzzle at the same moment."""
    return datetime.now(UTC).date()


class Results(Struct, frozen=True):
    """Each field only ever grows, so a backup merges by uniting them."""

    solved: tuple[date, ...] = ()
    """Without being shown the answer first."""
    on_time: tuple[date, ...] = ()
    """Those that were solved on their own day."""
    shown: tuple[date, ...] = ()
    misses: tuple[str, ...] = ()
    """Each wrong line that was tried before either, after its date."""

    def is_settled(self, day: date) -> bool:
        return day in self.solved or day in self.shown

    def streak(self, day: date) -> int:
        """The days in a row up to `day`, which does not break it while it can still be solved."""
        days = set(self.on_time)
        last = day if self.is_settled(day) else day - timedelta(1)
        return next(back for back in itertools.count() if last - timedelta(back) not in days)

    def summary(self, day: date) -> str:
        count = self.streak(day)
        streak = ngettext("Streak: {count} day", "Streak: {count} days", count).format(count=count)
        stage = _("Solved") if day in self.solved else _("Answer seen") * (day in self.shown)
        parts = (stage or _(_DIFFICULTIES[day.weekday()]), count and streak)
        return " · ".join(part for part in parts if part)

    def shared(self, day: date) -> str:
        """A square for each try. It names no move."""
        misses = min(sum(it.startswith(str(day)) for it in self.misses), _MOST_SHARED_MISSES)
        last = "\N{LARGE GREEN SQUARE}" if day in self.solved else "\N{BLACK LARGE SQUARE}"
        tries = "\N{LARGE RED SQUARE}" * misses + last
        title = _("Parlour's Othello puzzle for {date}").format(date=day)
        return f"{title}\n{tries} {self.summary(day)}"


class Puzzles:
    """A day's result is final once it is solved or its answer is shown."""

    def __init__(self, store: Store, notify: Callable[[str], None]) -> None:
        self._document = Document.of(store, FILE_NAME, VERSION, Results, notify)

    @property
    def results(self) -> Results:
        return self._document.load()

    def miss(self, day: date, line: str) -> None:
        self._note(day, misses=f"{day} {line}")

    def show(self, day: date) -> None:
        self._note(day, shown=day)

    def solve(self, day: date) -> None:
        self._note(day, solved=day, **({"on_time": day} if day == today() else {}))

    def _note(self, day: date, **entries: date | str) -> None:
        def change(old: Results) -> Results:
            grown = {name: tuple(sorted({*getattr(old, name), it})) for name, it in entries.items()}
            return old if old.is_settled(day) else replace(old, **grown)

        self._document.update(change)
