"""Naming a learner's mistake, by finding a faulty solution that behaves as theirs does."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from random import Random
from typing import TypeVar

from parlour.course.exercise import Wrong

Case = TypeVar("Case")


def likely_slip(
    suspects: Callable[[Case], list[str]], failed: Case, cases: Callable[[Random], Iterable[Case]]
) -> str:
    """The slip that explains the `failed` case, or "". `suspects` lists those that fit a case.

    On a small case several slips give the same answer, so more `cases` tell them apart.
    """
    left = suspects(failed)
    with suppress(Wrong):
        more: Iterator[Case] = iter(cases(Random(0)) if len(left) > 1 else ())
        while len(left) > 1 and (case := next(more, None)) is not None:
            fitting = suspects(case)
            left = [slip for slip in left if slip in fitting] or left
    return left[0] if left else ""


def is_close(got: object, expected: float) -> bool:
    """Whether `got` is that number, but for rounding."""
    margin = 1e-6 * max(1, abs(expected))
    return isinstance(got, int | float) and expected - margin <= got <= expected + margin
