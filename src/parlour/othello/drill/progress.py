"""How the drills stand, in numbers and words."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from parlour.othello.drill.cards import Card, Kind
from parlour.othello.drill.record import History, Outcome
from parlour.othello.drill.schedule import Stage, standing

KIND_NAMES = {Kind.MISTAKE: "Mistakes", Kind.ENDGAME: "Endgames", Kind.REPERTOIRE: "Repertoire"}
HEADINGS = ("Positions", "Due", *(stage.value for stage in Stage))

_RECENT_DAYS = 30
_COMING_DAYS = 5
_INVITATION = (
    "Review a game and add its mistakes, solve an endgame, or mark the lines of your repertoire. "
    "Each position then comes back just before you would forget it."
)


class Progress:
    def __init__(
        self, cards: Sequence[Card], histories: Mapping[str, History], today: date
    ) -> None:
        self._standings = [(card.kind, standing(histories.get(card.key, {}))) for card in cards]
        self._answers = [answer for history in histories.values() for answer in history.items()]
        self._today = today
        self.due = sum(it.due <= today for _, it in self._standings)

    @property
    def headline(self) -> str:
        if not self._standings:
            return "Nothing to drill yet"
        return f"{counted(self.due, 'position')} due today" if self.due else "All done for today"

    @property
    def rows(self) -> list[list[str]]:
        """For each kind, under `HEADINGS`."""
        rows = []
        for kind, name in KIND_NAMES.items():
            standings = [it for its_kind, it in self._standings if its_kind is kind]
            stages = Counter(it.stage for it in standings)
            due = sum(it.due <= self._today for it in standings)
            rows.append([name, str(due), *(str(stages[stage]) for stage in Stage)])
        return rows

    @property
    def coming(self) -> list[list[str]]:
        """The next days, and under them how many fall due on each. Empty if none does."""
        waits = Counter(
            min((it.due - self._today).days, _COMING_DAYS + 1)
            for _, it in self._standings
            if it.due > self._today
        )
        days = [f"{self._today + timedelta(wait):%a}" for wait in range(1, _COMING_DAYS + 1)]
        counts = [str(waits[wait]) for wait in range(1, _COMING_DAYS + 2)]
        return [["Coming", *days, "Later"], ["Due", *counts]] if waits else []

    @property
    def streak(self) -> int:
        """The days in a row with an answer. Today does not break it until it is over."""
        days = {day for day, _ in self._answers}
        last = self._today if self._today in days else self._today - timedelta(1)
        return next(back for back in range(len(days) + 1) if last - timedelta(back) not in days)

    @property
    def summary(self) -> str:
        recent = [it for day, it in self._answers if (self._today - day).days < _RECENT_DAYS]
        if not recent:
            return "" if self._standings else _INVITATION
        right = recent.count(Outcome.RIGHT)
        return (
            f"Streak: {counted(self.streak, 'day')}. Right at the first try in the last "
            f"{_RECENT_DAYS} days: {right} of {len(recent)} ({right / len(recent):.0%})."
        )


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
