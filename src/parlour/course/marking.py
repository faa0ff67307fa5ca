"""Marking submissions, each in a process of its own."""

from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import dataclass, field

from parlour.course.isolated_learner import LearnerProcess
from parlour.course.rules import CPU_SECONDS
from parlour.course.submissions import Submission
from parlour.course.syllabus import Syllabus
from parlour.course.verdict import DEFAULT_SEED, NOT_WRITTEN, Verdict, judge_exercise
from parlour.support.parallel import Workers


@dataclass
class Marks:
    submission: str
    layout: str = ""
    id: str = ""
    verdicts: list[Verdict] = field(default_factory=list)
    printed: dict[str, str] = field(default_factory=dict)
    """For each exercise that failed, the end of what the code printed."""
    sources: dict[str, str] = field(default_factory=dict)
    """For each exercise that was handed in, the file that was marked."""
    notes: list[str] = field(default_factory=list)
    """On the files that were not marked."""
    filed_as: str = ""
    """The name in the platform's paths."""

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

    def mark(self, work: Submission) -> Marks:
        """The process is replaced after a failure, so that one exercise cannot spoil the next."""
        marks = Marks(
            work.name, work.layout, work.id, notes=list(work.notes), filed_as=work.filed_as
        )
        with closing(LearnerProcess(work.files, self.cpu_seconds)) as process:
            for exercise in self.syllabus.exercises():
                name, place = exercise.name, work.places.get(exercise.file_name)
                if place is None:
                    why = work.why_missing(exercise.file_name)
                    marks.verdicts.append(Verdict(name, 0, exercise.points, slip=why))
                    continue
                marks.sources[name] = work.sources.get(exercise.file_name, place)
                if work.files[place] == exercise.stub:
                    marks.verdicts.append(Verdict(name, 0, exercise.points, slip=NOT_WRITTEN))
                    continue
                with process.learner(place) as learner:
                    marks.verdicts.append(judge_exercise(exercise, learner, self.seed))
                if not marks.verdicts[-1].passed:
                    marks.printed[name] = process.close()
        return marks
