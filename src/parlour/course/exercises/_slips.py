"""Comparing a learner's numbers with ours, and with those that a slip would give."""


def is_close(got: object, expected: float) -> bool:
    """Whether `got` is that number, but for rounding."""
    margin = 1e-6 * max(1, abs(expected))
    return isinstance(got, int | float) and expected - margin <= got <= expected + margin
