"""Reading the other side's lines, whatever it sends."""

from collections.abc import Iterator
from typing import IO

MAX_LINE_CHARACTERS = 65_536


def read_lines(stream: IO[str]) -> Iterator[str]:
    """Each line as soon as it is complete, stripped, and cut at `MAX_LINE_CHARACTERS`."""
    while line := stream.readline(MAX_LINE_CHARACTERS):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = stream.readline(MAX_LINE_CHARACTERS)
        yield line.strip()
