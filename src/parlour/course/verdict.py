"""Judging one exercise, wherever the learner's code runs."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from parlour.course.exercise import NO_SLIP, Exercise, Kind, Learner, Picture, Wrong
from parlour.support.progress import Progress

DEFAULT_SEED = 1
NOT_WRITTEN = "It is not written yet."

_ANY = Kind("", 1, lambda case: True)


@dataclass(frozen=True)
class Verdict:
    """The texts and the picture are those of the smallest case that cost the most points."""

    exercise: str
    points: float
    out_of: int
    expected: str = ""
    got: str = ""
    slip: str = ""
    picture: Picture | None = None
    case: int | None = None
    """The failing case's place among the exercise's cases, from 0."""

    @property
    def passed(self) -> bool:
        return self.points == self.out_of


def judge_exercise(
    exercise: Exercise[Any],
    learner: Learner,
    seed: int = DEFAULT_SEED,
    report: Progress = lambda done, total: None,
) -> Verdict:
    cases = list(exercise.cases_for(seed))
    kinds = [next((it for it in exercise.kinds if it.includes(case)), _ANY) for case in cases]
    order = _ANY, *exercise.kinds
    faults: dict[Kind, tuple[int, Wrong]] = {}
    for done, number in enumerate(sorted(range(len(cases)), key=lambda it: order.index(kinds[it]))):
        report(done, len(cases))
        kind = kinds[number]
        credit = faults[kind][1].credit if kind in faults else 1
        if not credit:
            continue
        last_judged, wrong = number, _fault(exercise, cases[number], learner)
        if wrong and wrong.credit < credit:
            faults[kind] = number, wrong
            if kind is _ANY and not wrong.credit:
                break
    if not faults:
        return Verdict(exercise.name, exercise.points, exercise.points)

    lost = {kind: kind.share * (1 - wrong.credit) for kind, (_, wrong) in faults.items()}
    points = round(exercise.points * max(0, 1 - sum(lost.values())), 2)
    number, wrong = faults[max(lost, key=lost.__getitem__)]
    sentences = [wrong.slip]
    if points and _ANY not in faults:
        sentences.insert(0, f"It fails only when {', and when '.join(it.when for it in faults)}.")
    if cause := _cause(exercise, learner, [cases[number], *cases]):
        sentences.append(f"Likely cause: {cause}")
    if exercise.suspects or last_judged != number:
        _fault(exercise, cases[number], learner)  # so that what it printed last is about this case
    texts = wrong.expected, wrong.got, " ".join(filter(None, sentences))
    picture = wrong.picture or exercise.picture(cases[number])
    return Verdict(exercise.name, points, exercise.points, *texts, picture, number)


def _cause(exercise: Exercise[Any], learner: Learner, cases: Iterable[object]) -> str:
    """The one slip that accounts for what the learner does on every case, if there is one."""
    if not exercise.suspects:
        return NO_SLIP
    left: set[str] | None = None
    for case in cases:
        try:
            fitting = set(exercise.suspects(case, learner))
        except Exception:  # No slip accounts for a crash, or for an answer of the wrong shape.
            return NO_SLIP
        if not (left := fitting if left is None else left & fitting):
            break
    return left.pop() if left and len(left) == 1 else NO_SLIP


def _fault(exercise: Exercise[Any], case: object, learner: Learner) -> Wrong | None:
    try:
        exercise.judge(case, learner)
    except Wrong as wrong:
        return wrong
    except Exception as error:  # one odd answer must not stop the marking of a class
        got = f"one that the judge could not use ({type(error).__name__}: {error!s:.200})"
        return Wrong("an answer of the form that the page describes", got)
    return None
