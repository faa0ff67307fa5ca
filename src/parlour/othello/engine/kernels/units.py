"""The numbers that kernels and their callers agree on. This module needs no compiler."""

DISC = 32
"""Search scores count in this fraction of a disc."""

MAX_SCORE = 64 * DISC
INFINITY = MAX_SCORE + 1

NO_MOVE = 64
UNLIMITED = 1 << 62
"""As a limit on nodes."""

AGES = 256
"""The table tells this many searches apart."""

BOLD, LIKELY, NEARLY_SURE, CERTAIN = range(4)
"""Certainties. ProbCut skips a node when it is this sure; at `CERTAIN` it never does.

`BOLD`, which is for play, also reduces or drops late moves."""


def signed(bitboard: int) -> int:
    """A Python bitboard as kernels hold it, with h8 as the sign bit."""
    return bitboard - (bitboard >> 63 << 64)
