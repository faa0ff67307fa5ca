"""Comparing a class's answers as they are marked."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from parlour.course.exercise import Exercise
from parlour.course.similarity.known import known_code, omission
from parlour.course.similarity.pairs import Author, alike_pairs, author_of
from parlour.course.similarity.report import similarity_page
from parlour.course.submissions import Submission
from parlour.support.outputs import Notify, write_report

REPORT = "similarity.html"


class Comparison:
    """`known` are files, folders or zips of code that a learner may have copied."""

    def __init__(
        self, exercises: Sequence[Exercise[Any]], known: Sequence[Path], notify: Notify
    ) -> None:
        self._exercises, self._notify = exercises, notify
        self._known = [*known_code(known, [each.name for each in exercises], notify)]
        self._omission = omission(known)
        self._learners: list[Author] = []

    def add(self, work: Submission) -> Submission:
        self._learners.append(author_of(work, self._exercises))
        return work

    def report(self, folder: Path | None) -> None:
        pairs = alike_pairs(self._learners, self._known, self._exercises)
        for pair in pairs:
            self._notify(f"Alike: {pair.learner.name} and {pair.other.name} ({pair.shares}).")
        if self._omission:
            self._notify(self._omission)
        if folder:
            page = similarity_page(pairs, self._learners, self._omission)
            write_report(folder / REPORT, page, "similarity", self._notify)
            if pairs:
                self._notify(f"That changes no mark. The matching lines are in {folder / REPORT}.")
