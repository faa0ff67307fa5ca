"""What an exercise is. To add one, write one file that defines `EXERCISE = Exercise(...)`.

Files in `parlour/course/exercises/` are found by scanning; those whose names start with `_` hold
shared code. `exercises/dfs.py` is the model.

The learner edits `NAME.py`, which starts as the stub. It may import the standard library and the
learner's other files, but nothing of Parlour's: all that it needs arrives as arguments.

The judge runs outside the learner's process, and reaches it only through `Learner`:

- Arguments and results are copies of plain data: None, bool, int, float, str, and tuples, lists,
  sets and dicts of them. Named tuples and int enums arrive as bare tuples and ints.
- A function anywhere among the arguments becomes a callback. It runs on the judge's side, and
  lasts for that call, so count effort and record the order of work there. It may raise `Wrong`.
- Trust no result: check its shape. Accept every correct answer, whatever its tie-breaking.
- Crashes, loops and limits are not the judge's concern.

A right solution should cost about one CPU second in all, making the cases included, so that a
class is marked in minutes. A call or a callback costs about 0.1 ms: make at most 4,000, and use
`call_each` for many small questions. Exercises also run in a browser, so they use no NumPy, Numba,
psutil or threads.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

HEAT_LETTERS = 6

Case = TypeVar("Case")

NO_SLIP = ""
"""A suspect for a learner who does right whatever the other suspects are told apart by."""


class Learner(Protocol):
    """The functions of one learner's file. Their globals last from one call to the next."""

    def call(self, function: str, *arguments: object) -> Any:
        """What the function returns. A generator or other iterator comes back as a list."""

    def call_each(self, function: str, argument_lists: Iterable[Sequence[object]]) -> list[Any]:
        """The results of many calls, at the cost of one exchange."""


class Picture(NamedTuple):
    """Lines of text in a fixed-width font. The `kind` lets a front end colour them.

    A maze has one character to a tile: `%` wall, `P` Pac-Man, `.` dot, `G` ghost, `T` target,
    `+` expanded, `@` being expanded, `*` path. A board has `X` for Black and `O` for White.
    A heat map is a maze with `HEAT_LETTERS` to a tile: its symbol or one of `^v<>`, then a number.
    A tree has a line `NAME  WINS/VISITS` for each node, after a `|  ` for each one above it.
    """

    text: str
    kind: Literal["maze", "board", "heat", "tree", "text"] = "text"
    legend: str = ""


class Frame(NamedTuple):
    """One step of an animation: the learner's picture, and perhaps ours beside it."""

    picture: Picture
    caption: str
    beside: Picture | None = None


@dataclass
class Wrong(Exception):
    """Raised by a judge or its callbacks. The texts follow "Expected:" and "Got:"."""

    expected: str
    got: str
    slip: str = ""
    """A sentence on what the judge saw. A guess at its cause belongs in `Exercise.suspects`."""
    picture: Picture | None = None
    """Replaces the case's own picture, say with the learner's path drawn in."""
    credit: float = 0
    """The share of the points still earned, as for a right but slow answer. The least counts."""


class Kind(NamedTuple):
    """Cases that a nearly right solution may fail, for only a share of the points."""

    when: str
    """Words that can follow "when", such as "he starts on the goal"."""
    share: float
    includes: Callable[[Any], bool]


@dataclass(frozen=True)
class Exercise(Generic[Case]):
    """A case is any object that suits the judge. It never reaches the learner."""

    name: str
    """A lower-case Python name, unlike any standard module's, since it names the learner's file."""
    title: str
    place: int
    """Its order in the course: search from 10, ghosts from 110, Othello 210, Pac-Man 310."""
    points: int
    page: str
    """Markdown, starting with a heading."""
    stub: str
    """Python, whose functions raise `NotImplementedError`."""
    cases: Callable[[Random], Iterable[Case]]
    """From small to large, since the first that fails is shown. All chance comes from `Random`."""
    picture: Callable[[Case], Picture]
    judge: Callable[[Case, Learner], None]
    """Returns if the learner is right on this case, and raises `Wrong` if not."""
    frames: Callable[[Case, Learner], Iterable[Frame]] | None = None
    """An animation of the learner's code at work on a case, right or wrong."""
    kinds: Sequence[Kind] = ()
    """A case is of the first that includes it. To fail one of no kind costs all the points.

    They are judged in order, so put last any on which a mistake may loop for ever.
    """
    suspects: Callable[[Case, Learner], Iterable[str]] | None = None
    """The usual slips, as sentences, that would give just what the learner does on this case.

    One is named as the cause only if it, and no other, fits every case, passed or failed.
    """

    @property
    def file_name(self) -> str:
        return f"{self.name}.py"

    def cases_for(self, seed: int) -> Iterable[Case]:
        return self.cases(Random(f"{self.name} {seed}"))
