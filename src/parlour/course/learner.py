"""The judge's side of a learner's code."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any

from parlour.course.exercise import Learner, Wrong
from parlour.course.importing import NOT_A_SOLUTION
from parlour.course.plain import Function, brief, decode, encode
from parlour.course.rules import Files, scratch_folder
from parlour.course.runner import HALT, Runner
from parlour.course.verdict import NOT_WRITTEN

MAX_ERROR_LETTERS = 2000


class TextLearner(ABC):
    """A `Learner` reached by exchanging text, none of which is trusted."""

    def __init__(self) -> None:
        self._callbacks: list[Function] = []
        self._wrong: Wrong | None = None

    @abstractmethod
    def _exchange(self, request: str) -> str:
        """The `Runner`'s answer. Its callbacks are passed to `_serve` meanwhile."""

    def call(self, function: str, *arguments: object) -> Any:
        return self.call_each(function, [arguments])[0]

    def call_each(self, function: str, argument_lists: Iterable[Sequence[object]]) -> list[Any]:
        self._callbacks, self._wrong = [], None
        calls = [list(arguments) for arguments in argument_lists]
        try:
            answer = self._exchange(encode([function, calls], self._callbacks))
        except Wrong as wrong:
            raise self._wrong or wrong from None
        if self._wrong:
            raise self._wrong
        match _read(answer):
            case ["returned", list(results)] if len(results) == len(calls):
                return results
            case ["failed", str(error)]:
                raise Wrong(f"an answer from {function}", error[-MAX_ERROR_LETTERS:], _slip(error))
        raise _garbled()

    def _serve(self, request: str) -> str:
        """A callback that raises ends the call, and leaves the code ready for the next."""
        try:
            return HALT if self._wrong else self._call_back(request)
        except Wrong as wrong:
            self._wrong = wrong
            return HALT

    def _call_back(self, request: str) -> str:
        match _read(request):
            case [int(number), tuple(arguments)] if 0 <= number < len(self._callbacks):
                callback = self._callbacks[number]
                try:
                    return encode(callback(*arguments), self._callbacks)
                except Wrong:
                    raise
                except Exception as error:
                    name = getattr(callback, "__name__", "callback")
                    got = f"{name}({', '.join(map(brief, arguments[:8]))})"
                    raise Wrong("arguments as the page describes them", got) from error
        raise _garbled()


@contextmanager
def local_learner(files: Files, path: str) -> Iterator[Learner]:
    """Runs that file in this process, with no limits of time or memory, as a browser must."""
    learner = _LocalLearner()
    with scratch_folder(files) as folder, closing(learner.runner):
        learner.runner.open(folder, path)
        yield learner


class _LocalLearner(TextLearner):
    def __init__(self) -> None:
        super().__init__()
        self.runner = Runner(self._serve)

    def _exchange(self, request: str) -> str:
        return self.runner.answer(request)


def _read(text: str) -> Any:
    try:
        return decode(text)
    except (ValueError, TypeError, KeyError, RecursionError):
        raise _garbled() from None


def _garbled() -> Wrong:
    return Wrong("an answer", "a message that the marker cannot read")


def _slip(error: str) -> str:
    if NOT_A_SOLUTION in error:
        return "Calling Parlour's own code is not a solution."
    if "SyntaxError: f-string" in error:
        return "Work the value out before the f-string: Python 3.11 allows less between its braces."
    slips = {
        "NotImplementedError": NOT_WRITTEN,
        "RecursionError": "The recursion goes deeper than Python allows.",
        "SystemExit": "The code exits instead of returning.",
    }
    return slips.get(error.rpartition("\n")[2].partition(":")[0], "")
