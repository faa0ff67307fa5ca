"""How the drills stand, in numbers and words."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from parlour.othello.drill.cards import Card, Kind
from parlour.othello.drill.record import History, Outcome
from parlour.othello.drill.schedule import Stage, standing
from parlour.support.translation import N_, _, ngettext

KIND_NAMES = {
    Kind.MISTAKE: N_("Mistakes"),
    Kind.ENDGAME: N_("Endgames"),
    Kind.LESSON: N_("Lessons"),
    Kind.REPERTOIRE: N_("Repertoire"),
}
HEADINGS = (N_("Positions"), N_("Due"), N_("New"), N_("Learning"), N_("Known"))

_RECENT_DAYS = 30
_COMING_DAYS = 5
_WEEKDAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))
_INVITATION = N_(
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
        self.due = sum(it.due <= today for _kind, it in self._standings)

    @property
    def headline(self) -> str:
        if not self._standings:
            return _("Nothing to drill yet")
        words = ngettext("{count:,} position due today", "{count:,} positions due today", self.due)
        return words.format(count=self.due) if self.due else _("All done for today")

    @property
    def rows(self) -> list[list[str]]:
        """For each kind, under `HEADINGS`."""
        rows = []
        for kind, name in KIND_NAMES.items():
            standings = [it for its_kind, it in self._standings if its_kind is kind]
            stages = Counter(it.stage for it in standings)
            due = sum(it.due <= self._today for it in standings)
            rows.append([_(name), str(due), *(str(stages[stage]) for stage in Stage)])
        return rows

    @property
    def coming(self) -> list[list[str]]:
        """The next days, and under them how many fall due on each. Empty if none does."""
        waits = Counter(
            min((it.due - self._today).days, _COMING_DAYS + 1)
            for _kind, it in self._standings
            if it.due > self._today
        )
        days = [
            _(_WEEKDAYS[(self._today.weekday() + wait) % 7]) for wait in range(1, _COMING_DAYS + 1)
        ]
        counts = [str(waits[wait]) for wait in range(1, _COMING_DAYS + 2)]
        return [[_("Coming"), *days, _("Later")], [_("Due"), *counts]] if waits else []

    @property
    def streak(self) -> int:
        """The days in a row with an answer. Today does not break it until it is over."""
        days = {day for day, _outcome in self._answers}
        last = self._today if self._today in days else self._today - timedelta(1)
        return next(back for back in range(len(days) + 1) if last - timedelta(back) not in days)

    @property
    def summary(self) -> str:
        recent = [it for day, it in self._answers if (self._today - day).days < _RECENT_DAYS]
        if not recent:
            return "" if self._standings else _(_INVITATION)
        right = recent.count(Outcome.RIGHT)
        streak = ngettext("Streak: {count:,} day.", "Streak: {count:,} days.", self.streak)
        words = _(
            "Right at the first try in the last {days} days: {right} of {count} ({share:.0%})."
        )
        share = words.format(
            days=_RECENT_DAYS, right=right, count=len(recent), share=right / len(recent)
        )
        return f"{streak.format(count=self.streak)} {share}"
