"""A form as data: its fields, and what becomes of the answers. Each front end draws any form."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from parlour.app.jobs import Job, Jobs, Lane
from parlour.app.signals import Signal
from parlour.errors import ParlourError


class Upload(NamedTuple):
    name: str
    content: bytes


@dataclass(frozen=True, slots=True)
class Text:
    label: str
    value: str = ""
    note: str = ""


@dataclass(frozen=True, slots=True)
class Number:
    """A whole number, from `low` to `high`."""

    label: str
    value: int
    low: int
    high: int
    note: str = ""

    def read(self, typed: object) -> int:
        try:
            number = float(str(typed))
        except ValueError:
            number = math.nan
        if not (self.low <= number <= self.high and number.is_integer()):
            raise ParlourError(f"{self.label}: give a whole number from {self.low} to {self.high}.")
        return int(number)


@dataclass(frozen=True, slots=True)
class Options:
    label: str
    value: str
    choices: Sequence[str]
    note: str = ""


@dataclass(frozen=True, slots=True)
class Switch:
    label: str
    value: bool = False
    note: str = ""


@dataclass(frozen=True, slots=True)
class File:
    """Its answer is an `Upload`, or None if no file was chosen."""

    label: str
    value: None = None
    note: str = ""


Field = Text | Number | Options | Switch | File
Answers = dict[str, Any]
"""By the fields' labels."""

Confirm = Callable[[str, str, Callable[[], object]], None]
"""Given a verb, a question and an act, a front end does the act if the user agrees."""

MAX_UPLOAD_BYTES = 2_000_000


class Check(NamedTuple):
    """Slow work that must succeed before a form closes. `then` is given its result."""

    jobs: Jobs
    words: str
    job: Job[Any]
    then: Callable[[Any], object]


class Form:
    """`keep` takes the answers. It may refuse them with a `ParlourError`, or return a `Check`.

    A view fills in `answers`, calls `submit`, and shows `message` until the form `is_closed`.
    """

    def __init__(
        self,
        title: str,
        fields: Sequence[Field],
        keep: Callable[[Answers], object],
        verb: str = "Save",
    ) -> None:
        self.changed: Signal[[]] = Signal()
        self.title, self.fields, self.verb = title, fields, verb
        self.answers: Answers = {field.label: field.value for field in fields}
        self.message = ""
        """Why the answers were refused, or what is being checked."""
        self.is_closed = False
        self._keep = keep
        self._lane: Lane | None = None

    @property
    def busy(self) -> bool:
        return self._lane is not None

    def submit(self, typed: Mapping[str, object]) -> None:
        """`typed` has any answers that are not in `answers` yet."""
        if self.busy or self.is_closed:
            return
        self.answers |= typed
        try:
            numbers = [field for field in self.fields if isinstance(field, Number)]
            read = {field.label: field.read(self.answers[field.label]) for field in numbers}
            outcome = self._keep(self.answers | read)
        except ParlourError as error:
            self.say(str(error))
            return
        if isinstance(outcome, Check):
            self._start(outcome)
        else:
            self.close()

    def say(self, message: str) -> None:
        """Show a message, and give up any check."""
        if self._lane:
            self._lane.close()
        self._lane, self.message = None, message
        self.changed()

    def close(self) -> None:
        if not self.is_closed:
            self.is_closed = True
            self.say("")

    def _start(self, check: Check) -> None:
        def finish(result: object) -> None:
            self.close()
            check.then(result)

        self._lane, self.message = Lane(check.jobs), check.words
        self._lane.failed.connect(self.say)
        self._lane.start(check.job, finish)
        self.changed()
