"""Othello heuristics compared in a round robin, all inside the same search at the same depth."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, islice

from parlour.errors import ParlourError
from parlour.lab.figures import Figure
from parlour.lab.patterns import LearnedPatterns
from parlour.lab.trials import Failed, loadable, surviving
from parlour.othello.heuristics import find_heuristic
from parlour.othello.match.openings import balanced_openings
from parlour.othello.match.record import Pair, Side, Terms
from parlour.othello.match.runner import Match
from parlour.othello.match.statistics import Summary, elo, summarise
from parlour.support.parallel import Workers
from parlour.support.progress import Progress
from parlour.support.specs import SpecError

PATTERNS = "patterns"
_MAX_MARGIN = 64


@dataclass(frozen=True, slots=True)
class HeuristicsRow:
    """One match, from the side of `heuristic`."""

    heuristic: str
    opponent: str
    depth: int
    games: int
    wins: int
    draws: int
    losses: int
    score: Figure
    elo: Figure
    margin: Figure


def compare_heuristics(
    heuristics: Sequence[str],
    depth: int,
    pairs: int,
    seed: int = 0,
    workers: Workers | None = None,
    progress: Progress | None = None,
    failed: Failed | None = None,
) -> list[HeuristicsRow]:
    """A row for each heuristic against each one before it. All matches share their openings.

    A heuristic is `PATTERNS`, or what the classic player takes. Raises `ParlourError` otherwise.
    With `failed`, a heuristic's error costs only the matches in which it happens.
    """
    if len(heuristics) < 2:
        raise ParlourError("A comparison needs at least two different heuristics.")
    heuristics = loadable(heuristics, lambda name: _side(name, depth), failed)
    sides = {name: _side(name, depth) for name in heuristics}
    openings = list(islice(balanced_openings(seed), pairs))
    matches = {
        (later, earlier): Match(Terms(sides[later], sides[earlier], seed), openings)
        for earlier, later in combinations(heuristics, 2)
    }

    def report(pair: Pair) -> None:
        if progress:
            progress(sum(len(match.pairs) for match in matches.values()), pairs * len(matches))

    rows = []
    for names, match in matches.items():
        with surviving(failed, " against ".join(names)):
            match.play(pairs, workers, report=report)
            rows.append(_row(*names, depth, summarise(match.pairs)))
    return rows


def _side(heuristic: str, depth: int) -> Side:
    if heuristic.lower() == PATTERNS:
        heuristic = f"{LearnedPatterns.__module__}:{LearnedPatterns.__name__}"
    if "," in heuristic:
        raise SpecError(f"A heuristic's name cannot have a comma, as {heuristic!r} does.")
    try:
        find_heuristic(heuristic)  # a mistyped name should not cost any games
    except SpecError as error:
        raise SpecError(f"{error} The learned one is called {PATTERNS}.") from None
    return Side(f"classic:depth={depth},heuristic={heuristic}")


def _row(heuristic: str, opponent: str, depth: int, summary: Summary) -> HeuristicsRow:
    score = summary.score, *summary.score_interval
    margin, error = summary.margin, summary.margin_error
    return HeuristicsRow(
        heuristic,
        opponent,
        depth,
        summary.games,
        summary.wins,
        summary.draws,
        summary.losses,
        score=Figure(*score),
        elo=Figure(*map(elo, score)),
        margin=Figure(margin, margin - error, margin + error).within(-_MAX_MARGIN, _MAX_MARGIN),
    )
