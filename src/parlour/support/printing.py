"""Printing text that may hold a stranger's names, without letting it command the terminal."""

import io
import re
import sys

_CONTROL_CODE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def harmless(text: str) -> str:
    """The text with its control codes spelt out."""
    return _CONTROL_CODE.sub(lambda code: f"\\x{ord(code[0]):02x}", text.replace("\r\n", "\n"))


def say(text: str) -> None:
    """Print text for people."""
    print(harmless(text), flush=True)


def notice(text: str) -> None:
    print(harmless(text), file=sys.stderr, flush=True)


class NoKeyboard(io.StringIO):
    """The standard input of a learner's code."""

    def readline(self, size: int | None = -1) -> str:  # type: ignore[override]
        raise EOFError("input() cannot be used here: nobody is typing. Use the arguments instead.")
