"""Judging one exercise, wherever the learner's code runs."""

from dataclasses import dataclass
from typing import Any

from parlour.course.exercise import Exercise, Learner, Picture, Wrong

DEFAULT_SEED = 1
NOT_WRITTEN = "It is not written yet."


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


def judge_exercise(exercise: Exercise[Any], learner: Learner, seed: int = DEFAULT_SEED) -> Verdict:
    verdict = Verdict(exercise.name, exercise.points, exercise.points)
    for number, case in enumerate(exercise.cases_for(seed)):
        if wrong := _fault(exercise, case, learner):
            points = round(exercise.points * wrong.credit, 2)
            if points < verdict.points:
                picture = wrong.picture or exercise.picture(case)
                texts = wrong.expected, wrong.got, wrong.slip
                verdict = Verdict(exercise.name, points, exercise.points, *texts, picture, number)
            if not points:
                break
    return verdict


def _fault(exercise: Exercise[Any], case: object, learner: Learner) -> Wrong | None:
    try:
        exercise.judge(case, learner)
    except Wrong as wrong:
        return wrong
    except Exception as error:  # one odd answer must not stop the marking of a class
        got = f"one that the judge could not use ({type(error).__name__}: {error!s:.200})"
        return Wrong("an answer of the form that the page describes", got)
    return None
