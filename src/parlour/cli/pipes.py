"""Finishing a command's files when the reader of its output has gone, as with `| head`."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO


@contextmanager
def outliving_pipes(has_files_to_write: bool) -> Iterator[None]:
    """Discard what is printed to a closed pipe, which would otherwise end the command."""
    with ExitStack() as stack:
        if has_files_to_write:
            stack.enter_context(redirect_stdout(_Unbreakable(sys.stdout)))
            stack.enter_context(redirect_stderr(_Unbreakable(sys.stderr)))
        yield


class _Unbreakable:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
            self._stream.flush()
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
        return len(text)
