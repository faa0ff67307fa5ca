"""How far and how long one search may go."""

import math
from dataclasses import dataclass, replace

from parlour.othello.player import Request

DEFAULT_SECONDS = 1.0
"""Per move, when nobody sets any limit."""

_OVERHEAD_SECONDS = 0.001
"""Kept back for each move still to make."""

_TWENTY_EMPTIES_SECONDS = 0.06
_GROWTH_PER_EMPTY = 2.5
"""Roughly what the solver needs, which is all that sharing out a clock asks for."""


@dataclass(frozen=True, slots=True)
class Limits:
    depth: int | None = None
    nodes: int | None = None
    seconds: float | None = None
    exact_empties: int = 0
    """With this many empties or fewer, search to the end whatever `depth` says."""
    target_seconds: float = math.inf
    """No deeper search begins after this long."""

    def lowered_by(self, request: Request, empties: int) -> "Limits":
        """These limits with the request's too. Under no limit at all, `DEFAULT_SECONDS`."""
        limits = replace(self, seconds=_least(self.seconds, request.max_seconds))
        if request.max_depth is not None:
            depth = max(1, request.max_depth)
            # A controller's depth is a midgame depth; it expects endgames of like cost solved.
            exact_empties = min(2 * depth, depth + 8)
            if self.depth is not None:
                depth, exact_empties = (
                    min(depth, self.depth),
                    min(exact_empties, self.exact_empties),
                )
            limits = replace(limits, depth=depth, exact_empties=exact_empties)
        if request.clock_seconds is not None:
            limits = limits._on_clock(request.clock_seconds, request.increment_seconds, empties)
        if limits.depth is limits.nodes is limits.seconds is None:
            return replace(limits, seconds=DEFAULT_SECONDS)
        return limits

    def _on_clock(self, clock_seconds: float, increment_seconds: float, empties: int) -> "Limits":
        """Share the clock among the moves before the solver takes over, and a few for it."""
        usable = max(0.0, clock_seconds / 2, clock_seconds - _OVERHEAD_SECONDS * (empties / 2 + 2))
        moves_to_go = 2.5 + max(0.0, empties - _solvable_empties(usable / 10)) / 2
        share = usable / moves_to_go + increment_seconds
        # A depth takes about as long as all before it, so starting by 0.6 ends near 1 on average.
        seconds = _least(self.seconds, min(2 * share, usable / 2))
        return replace(self, seconds=seconds, target_seconds=0.6 * share)


def _solvable_empties(seconds: float) -> float:
    return 20 + math.log(max(seconds, 1e-6) / _TWENTY_EMPTIES_SECONDS, _GROWTH_PER_EMPTY)


def _least(first: float | None, second: float | None) -> float | None:
    return min((limit for limit in (first, second) if limit is not None), default=None)
