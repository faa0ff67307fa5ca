"""Finding the pairs of learners, or of a learner and known code, whose answers are alike."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import Any, NamedTuple

from parlour.course.exercise import Exercise
from parlour.course.similarity.shapes import Shape
from parlour.course.submissions import Submission
from parlour.support.imports import needed_by

LEAST_NODES = 60
"""About seven lines. Right answers that are shorter all look alike."""
LEAST_SHARE = 0.7
# One exercise that is somewhat alike is often chance. A pair needs either of these.
SURE_SHARE, SURE_NODES = 0.9, 2 * LEAST_NODES


@dataclass(frozen=True, eq=False)
class Author:
    name: str
    answers: Mapping[str, Shape]
    """By the exercise's name."""
    filed_as: str = ""
    is_known: bool = False
    """Whether it is code that anyone could have read, and no learner's."""


class Match(NamedTuple):
    exercise: str
    share: float
    """Of whichever learner's answer is more covered, so that padding hides nothing."""
    nodes: int
    """Those that match, but for what much of the class has."""
    runs: set[int]


@dataclass
class Pair:
    learner: Author
    other: Author
    matches: list[Match] = field(default_factory=list)

    @property
    def nodes(self) -> int:
        return sum(each.nodes for each in self.matches)

    @property
    def shares(self) -> str:
        return ", ".join(f"{it.exercise} {it.share:.0%}" for it in self.matches)


def author_of(work: Submission, exercises: Sequence[Exercise[Any]]) -> Author:
    """An answer includes the helpers that it imports, but not other exercises."""
    answers = {}
    for exercise in exercises:
        place = work.places.get(exercise.file_name)
        if place and work.files[place] != exercise.stub:
            helpers = sorted(needed_by(work.files, [place]) - {*work.places.values()})
            files = {each: work.files[each] for each in (place, *helpers)}
            answers[exercise.name] = Shape({k: v for k, v in files.items() if isinstance(v, str)})
    return Author(work.name, answers, work.filed_as)


def alike_pairs(
    learners: Sequence[Author], known: Sequence[Author], exercises: Sequence[Exercise[Any]]
) -> list[Pair]:
    """The most alike first. Three who share an answer make two pairs, and not three."""
    pairs: dict[tuple[Author, Author], Pair] = {}
    for exercise in exercises:
        for one, other, match in _matches(exercise, learners, known):
            pairs.setdefault((one, other), Pair(one, other)).matches.append(match)
    sure = [
        pair
        for pair in pairs.values()
        if pair.nodes >= SURE_NODES or any(it.share >= SURE_SHARE for it in pair.matches)
    ]
    sure.sort(key=lambda it: (not it.other.is_known, -it.nodes, it.learner.name, it.other.name))
    return sorted(_with_news(sure), key=lambda it: -it.nodes)


def _matches(
    exercise: Exercise[Any], learners: Sequence[Author], sources: Sequence[Author]
) -> Iterator[tuple[Author, Author, Match]]:
    name, stub = exercise.name, set(Shape({"": exercise.stub}).runs)
    writers = [each for each in learners if name in each.answers]
    runs = {each: set(each.answers[name].runs) - stub for each in (*writers, *sources)}
    # The very same answer counts once, or a copy that went round the class would pass as usual.
    holders = Counter(run for answer in {frozenset(runs[it]) for it in writers} for run in answer)
    usual = {run for run, count in holders.items() if count > max(5, 2 * sqrt(len(writers)))}
    for number, one in enumerate(writers, 1):
        for other in (*writers[number:], *sources):
            shared = runs[one] & runs[other]
            if len(shared) < LEAST_NODES // 10 or _is_same_upload(one, other):
                continue
            shapes = [each.answers[name] for each in (one, other) if not each.is_known]
            share = max(_share(each, shared, stub) for each in shapes)
            nodes = min(len(each.covered(shared - usual)) for each in shapes)
            if share >= LEAST_SHARE and nodes >= LEAST_NODES:
                yield one, other, Match(name, share, nodes, shared)


def _share(shape: Shape, shared: set[int], stub: set[int]) -> float:
    matching = shape.covered(shared)
    return len(matching) / (len(shape.nodes) - len(shape.covered(stub) - matching))


def _is_same_upload(one: Author, other: Author) -> bool:
    """A group's is marked once for each member."""
    if not one.filed_as or one.filed_as != other.filed_as:
        return False
    lines = [[shape.lines for shape in each.answers.values()] for each in (one, other)]
    return lines[0] == lines[1]


def _with_news(pairs: Sequence[Pair]) -> Iterator[Pair]:
    """Those that join two who are not yet joined, through earlier pairs, in some exercise."""
    circles: dict[str, dict[Author, set[Author]]] = defaultdict(dict)
    for pair in pairs:
        is_news = False
        for circle_of in (circles[match.exercise] for match in pair.matches):
            ours, theirs = (circle_of.get(each, {each}) for each in (pair.learner, pair.other))
            is_news |= ours != theirs
            circle_of |= dict.fromkeys(joined := ours | theirs, joined)
        if is_news:
            yield pair
