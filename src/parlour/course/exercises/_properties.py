"""Judges that test what must be true of an answer, since a learner can read a judge."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import inf, log
from typing import Any, Generic, TypeVar

from parlour.course.exercise import Kind, Learner, Wrong
from parlour.course.plain import brief

_SURPRISE_ALLOWED = 25
"""By Chernoff's bound, a fair count exceeds this less than once in ten thousand million."""

Case = TypeVar("Case")
Answer = TypeVar("Answer")
Key = TypeVar("Key")


@dataclass(frozen=True)
class PropertyJudge(Generic[Case, Answer]):
    ask: Callable[[Case, Learner], Answer]
    """Raises `Wrong` if the answer has the wrong shape."""
    fault: Callable[[Case, Answer, str], Wrong | None]
    """How the answer breaks the rule, or with a slip, the rule as that slip would have it."""
    slips: Sequence[str]

    def __call__(self, case: Case, learner: Learner) -> None:
        if wrong := self.fault(case, self.ask(case, learner), ""):
            raise wrong

    def suspects(self, case: Case, learner: Learner) -> list[str]:
        answer = self.ask(case, learner)
        return [slip for slip in self.slips if not self.fault(case, answer, slip)]


def kind(when: str, share: float) -> Kind:
    """The cases that have these words as their `kind`."""
    return Kind(when, share, lambda case: case.kind == when)


def is_plausible(count: int, trials: int, chance: float) -> bool:
    """Whether something with this chance could well happen so often."""
    share = count / trials if trials else chance
    sides = (share, chance), (1 - share, 1 - chance)
    surprise = sum(seen * log(seen / due) if due > 0 else inf for seen, due in sides if seen)
    return trials * surprise < _SURPRISE_ALLOWED


def implausible(
    draws: Sequence[Key], chances: Mapping[Key, float], words: Callable[[Key], str]
) -> Wrong | None:
    """The likeliest outcome that is too common or too rare for luck, if there is one."""
    counts, total = Counter(draws), len(draws)
    for outcome, chance in sorted(chances.items(), key=lambda pair: -pair[1]):
        if not is_plausible(counts[outcome], total, chance):
            expected = f"about {chance * total:.0f} of {total} to be {words(outcome)}"
            return Wrong(expected, str(counts[outcome]))
    return None


def is_number(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) < 1e100


def numbers_for(keys: Iterable[Key], answer: Any, what: str) -> dict[Key, float]:
    """The answer, checked to be a dict of numbers. A key that it leaves out counts as 0."""
    zeros = dict.fromkeys(keys, 0.0)
    if isinstance(answer, dict) and all(k in zeros and is_number(n) for k, n in answer.items()):
        return zeros | answer
    raise Wrong(f"a dict from each {what} to a number", brief(answer))
