"""A recording of a learner's code at work on one case, and a place in it."""

import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from typing import Any

from parlour.course.exercise import Exercise, Frame, Learner, Wrong
from parlour.course.learner import local_learner
from parlour.course.rules import CPU_SECONDS, Files
from parlour.course.verdict import DEFAULT_SEED, Verdict, judge_exercise
from parlour.errors import ParlourError
from parlour.support.printing import notice
from parlour.support.progress import Progress

MAX_FRAMES = 1000
_CASES_TRIED = 3
_SECONDS, _SLOWEST_FRAME_SECONDS, _FASTEST_FRAME_SECONDS = 15, 0.8, 0.05

OpenLearner = Callable[[], AbstractContextManager[Learner]]


@dataclass(frozen=True)
class Film:
    title: str
    verdict: Verdict
    frames: Sequence[Frame] = ()
    case: int | None = None
    """The one in the frames, from 0."""

    @property
    def headline(self) -> str:
        points = f"{self.verdict.points:g} of {self.verdict.out_of} points."
        if self.case is None:
            return points
        is_failing = self.case == self.verdict.case
        return f"{points} This is case {self.case + 1}{', the smallest that fails' * is_failing}."

    @property
    def findings(self) -> list[tuple[str, str]]:
        """What went wrong in this case, as labels and texts."""
        it = self.verdict
        labelled = ("Expected", it.expected), ("Got", it.got), ("Note", it.slip)
        return [(label, text) for label, text in labelled if text and self.case == it.case]

    @property
    def frame_seconds(self) -> float:
        even = _SECONDS / max(len(self.frames), 1)
        return min(max(even, _FASTEST_FRAME_SECONDS), _SLOWEST_FRAME_SECONDS)


def film_here(
    exercise: Exercise[Any],
    files: Files,
    is_shown: bool,
    report: Progress = lambda done, total: None,
) -> Film:
    """As the page marks: in this process, where nothing can stop slow code, so it only warns."""
    open_learner = partial(local_learner, files, exercise.file_name)
    if is_shown:
        return record(exercise, open_learner, report=report)
    started = time.monotonic()
    with open_learner() as learner:
        verdict = judge_exercise(exercise, learner, report=report)
    if (seconds := time.monotonic() - started) > CPU_SECONDS:
        notice(f"That took {seconds:.0f} s. Once handed in, it scores 0 past {CPU_SECONDS} s.")
    return _still(exercise.title, verdict)


def _still(title: str, verdict: Verdict) -> Film:
    """Only the marker's picture of the failure, if there is one."""
    frames = [Frame(verdict.picture, "What the marker saw")] if verdict.picture else []
    return Film(title, verdict, frames, verdict.case)


def record(
    exercise: Exercise[Any],
    open_learner: OpenLearner,
    seed: int = DEFAULT_SEED,
    case: int | None = None,
    report: Progress = lambda done, total: None,
) -> Film:
    """Of this case, or else the smallest that fails, or else a typical one."""
    cases = list(exercise.cases_for(seed))
    if case is not None and not 0 <= case < len(cases):
        raise ParlourError(f"{exercise.name} has cases 1 to {len(cases)}, and no {case + 1}.")
    with open_learner() as learner:
        verdict = judge_exercise(exercise, learner, seed, report)
    chosen = verdict.case if case is None else case
    numbers = (
        range(len(cases))[2 * len(cases) // 3 :][:_CASES_TRIED] if chosen is None else [chosen]
    )
    with open_learner() as learner:  # A new one, since a failure may have ended the first.
        takes = {number: _frames(exercise, cases[number], learner) for number in numbers}
    # The shortest and the longest are often odd ones, such as a goal that is cut off.
    number = sorted(takes, key=lambda each: len(takes[each]))[len(takes) // 2]
    frames = takes[number]
    if number == verdict.case:
        frames += _still(exercise.title, verdict).frames
    frames = frames or [Frame(exercise.picture(cases[number]), "The case")]
    return Film(exercise.title, verdict, frames, number)


def _frames(exercise: Exercise[Any], case: object, learner: Learner) -> list[Frame]:
    frames: list[Frame] = []
    try:
        for frame in exercise.frames(case, learner) if exercise.frames else ():
            if len(frames) == MAX_FRAMES:
                cut = f"Only the first {MAX_FRAMES:,} steps are shown."
                return [*frames, frame._replace(caption=cut)]
            # The reason for a stop may be a whole traceback, which the findings have.
            if '  File "' in frame.caption:
                frame = frame._replace(caption=_stopped(frame.caption))
            frames.append(_labelled(frame))
    except Exception as error:  # As for a judge, an odd answer is the learner's fault.
        reason = error.got if isinstance(error, Wrong) else "an answer that cannot be drawn"
        frames.append(Frame(exercise.picture(case), _stopped(reason)))
    return frames


def _labelled(frame: Frame) -> Frame:
    """Two pictures that look alike must say whose they are."""
    yours, caption, ours = frame
    if not ours or ours.kind != yours.kind or "yours" in yours.legend.lower():
        return frame
    return Frame(
        yours._replace(legend=f"Yours; {yours.legend}"),
        caption,
        ours._replace(legend=f"Ours; {ours.legend}"),
    )


def _stopped(reason: str) -> str:
    return "Stopped: " + reason.rpartition("\n")[2]


class Projector:
    """Plays a film from its start, and stops at its end."""

    def __init__(self, film: Film) -> None:
        self.film, self.index, self.last = film, 0, len(film.frames) - 1
        self.is_playing = self.last > 0
        self._due: float | None = None

    @property
    def frame(self) -> Frame:
        return self.film.frames[self.index]

    def seek(self, index: int) -> None:
        self.index, self.is_playing = min(max(index, 0), self.last), False

    def step(self, frames: int) -> None:
        self.seek(self.index + frames)

    def toggle(self) -> None:
        self.is_playing, self._due = not self.is_playing and self.last > 0, None
        if self.is_playing and self.index == self.last:
            self.index = 0

    def advance(self, now: float) -> bool:
        """Whether the frame has changed."""
        if not self.is_playing or (self._due is not None and now < self._due):
            return False
        has_changed = self._due is not None
        self.index += has_changed
        self.is_playing, self._due = self.index < self.last, now + self.film.frame_seconds
        return has_changed
