"""What a learner's code prints, and the line that a traceback in it points at."""

import re
from collections import deque
from difflib import SequenceMatcher
from typing import NamedTuple

MAX_LINES = 200
MAX_LINE_CHARACTERS = 500


class Problem(NamedTuple):
    line: int
    message: str


class Line(NamedTuple):
    text: str
    points_at: int | None
    """A line of the learner's file, if this is a step of a traceback."""


def moved_line(before: str, after: str, line: int) -> tuple[int, bool]:
    """Where a line of `before` is in `after`, and whether it is still the same line."""
    changes = SequenceMatcher(None, before.split("\n"), after.split("\n"), autojunk=False)
    for change, start, end, new_start, _ in changes.get_opcodes():
        if start < line <= end:
            return (new_start + line - start, True) if change == "equal" else (new_start + 1, False)
    return line, before == after


class Output:
    """The last lines of one run of the file with this name."""

    def __init__(self, name: str) -> None:
        self.lines: deque[Line] = deque(maxlen=MAX_LINES)
        self.is_cut = False
        self.problem: Problem | None = None
        self._step = re.compile(rf'  File "(?:.*/)?{re.escape(name)}", line ([0-9]{{1,7}})\b')
        self._name = name
        self._deepest: int | None = None

    def add(self, text: str) -> None:
        for line in text.split("\n"):
            is_long = len(line) > MAX_LINE_CHARACTERS
            self._add_line(f"{line[:MAX_LINE_CHARACTERS]}…" if is_long else line)

    def _add_line(self, text: str) -> None:
        self.is_cut |= len(self.lines) == MAX_LINES
        if step := self._step.match(text):
            self._deepest = int(step[1])
            text = f'  File "{self._name}", line {step[1]}{text[step.end() :]}'
        elif self._deepest and not text.startswith(" "):  # The exception ends a traceback.
            self.problem, self._deepest = Problem(self._deepest, text), None
        self.lines.append(Line(text, self._deepest if step else None))
