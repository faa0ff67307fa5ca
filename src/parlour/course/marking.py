"""Marking submissions, each in a process of its own."""

from collections.abc import Generator, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from parlour.course.isolated_learner import CPU_SECONDS, IsolatedLearner, open_room
from parlour.course.learner import LocalLearner
from parlour.course.submissions import Submission
from parlour.course.syllabus import Syllabus
from parlour.course.verdict import DEFAULT_SEED, Verdict, judge_exercise
from parlour.support.parallel import Workers
from parlour.support.parallel.isolated import Isolated

PRINTED_LETTERS_SHOWN = 1000


class Marks(NamedTuple):
    submission: str
    verdicts: list[Verdict]
    printed: dict[str, str]
    """For each exercise that failed, the end of what the code printed."""

    @property
    def points(self) -> float:
        return round(sum(verdict.points for verdict in self.verdicts), 2)

    @property
    def out_of(self) -> int:
        return sum(verdict.out_of for verdict in self.verdicts)


@dataclass(frozen=True)
class Marker:
    syllabus: Syllabus = field(default_factory=Syllabus)
    seed: int = DEFAULT_SEED
    cpu_seconds: float = CPU_SECONDS
    """For each exercise."""

    def mark_all(
        self, submissions: Iterable[Submission], workers: Workers
    ) -> Generator[Marks, None, None]:
        return workers.map(self.mark, submissions)

    def mark(self, submission: Submission) -> Marks:
        """The process is replaced after a failure, so that one exercise cannot spoil the next."""
        marks = Marks(submission.name, [], {})
        room: Isolated | None = None
        try:
            for exercise in self.syllabus.exercises():
                source = submission.files.get(exercise.file_name)
                if source is None:
                    why = submission.why_missing(exercise.file_name)
                    verdict = Verdict(exercise.name, 0, exercise.points, slip=why)
                elif source == exercise.stub:  # our own code, which needs no process
                    stub = LocalLearner(source, exercise.file_name)
                    verdict = judge_exercise(exercise, stub, self.seed)
                else:
                    room = room if room and not room.has_ended else open_room(submission.files)
                    earlier = room.printed
                    learner = IsolatedLearner(room, exercise.file_name, self.cpu_seconds)
                    verdict = judge_exercise(exercise, learner, self.seed)
                    if not verdict.passed:
                        room.close(0)
                        printed = room.printed.removeprefix(earlier)
                        marks.printed[exercise.name] = printed[-PRINTED_LETTERS_SHOWN:]
                marks.verdicts.append(verdict)
        finally:
            if room:
                room.close(0)
        return marks
