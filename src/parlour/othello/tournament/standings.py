"""A tournament's result: each player's points, rating and row of the crosstable."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from parlour.othello.match.record import SIDES, PlayedGame, SideName
from parlour.othello.match.statistics import moves_of, pair_score
from parlour.othello.tournament.entrants import Entrant
from parlour.othello.tournament.ratings import fit_ratings
from parlour.othello.tournament.round_robin import Tournament

HEADINGS = ("Rank", "Player", "Points", "Won", "Drawn", "Lost", "Forfeits", "Elo")
RATINGS_NOTE = "Elo is the lead over the players' mean, with a 95% interval."


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    """By points. Players who tie share it."""
    player: str
    points: float
    games: int
    wins: int
    draws: int
    losses: int
    forfeits: int
    elo: int
    elo_low: int
    elo_high: int
    against: dict[str, float | None]
    """The points taken from each player, or None if the two have not met."""
    reason: str | None
    """For its first forfeit."""

    def cells(self) -> list[str]:
        """The text under `HEADINGS`."""
        counts = map(str, (self.wins, self.draws, self.losses, self.forfeits))
        elo = f"{self.elo:+} ± {self.elo_high - self.elo}"
        return [str(self.rank), self.player, f"{self.points:g}", *counts, elo]


class _Outcome(NamedTuple):
    """Of one game, for one player."""

    opponent: Entrant
    points: float
    forfeit: str | None


def standings(tournament: Tournament) -> list[Standing]:
    """The best first. Equal points go by rating, then by the order of entry."""
    outcomes, ratings = _outcomes(tournament), _ratings(tournament)
    totals = {entrant: sum(each.points for each in own) for entrant, own in outcomes.items()}
    order = sorted(totals, key=lambda entrant: (-totals[entrant], -ratings[entrant][0]))
    rows = []
    for entrant in order:
        own, (elo, error) = outcomes[entrant], ratings[entrant]
        counts = Counter(each.points for each in own)
        forfeits = [each.forfeit for each in own if each.forfeit]
        against: dict[str, float | None] = {each.name: None for each in order}
        for opponent, points, _ in own:
            against[opponent.name] = (against[opponent.name] or 0.0) + points
        rows.append(
            Standing(
                rank=1 + sum(total > totals[entrant] for total in totals.values()),
                player=entrant.name,
                points=float(totals[entrant]),
                games=len(own),
                wins=counts[1],
                draws=counts[0.5],
                losses=counts[0],
                forfeits=len(forfeits),
                elo=elo,
                elo_low=elo - error,
                elo_high=elo + error,
                against=against,
                reason=next(iter(forfeits), None),
            )
        )
    return rows


def _outcomes(tournament: Tournament) -> dict[Entrant, list[_Outcome]]:
    outcomes: dict[Entrant, list[_Outcome]] = {each: [] for each in tournament.entrants}
    for number, pair in enumerate(tournament.pairs):
        a, b = tournament.meeting(number)
        for side, own, opponent in zip(SIDES, (a, b), (b, a), strict=True):
            absence = tournament.absent.get(own, "It did not load.")
            outcomes[own] += (_outcome(game, side, opponent, absence) for game in pair)
    return outcomes


def _outcome(game: PlayedGame, side: SideName, opponent: Entrant, absence: str) -> _Outcome:
    if game.forfeited == side:
        return _Outcome(opponent, 0, game.reason or absence)
    if game.forfeited and game.margin == 0:  # Both were absent, and it holds the other's reason.
        return _Outcome(opponent, 0, absence)
    lead = game.margin if side == "a" else -game.margin
    return _Outcome(opponent, 1 if lead > 0 else 0 if lead < 0 else 0.5, None)


def _ratings(tournament: Tournament) -> dict[Entrant, tuple[int, int]]:
    """One opening's two games are not independent, so each pair counts as a single result."""
    numbers = {each: number for number, each in enumerate(tournament.entrants)}
    results = {}  # A pair that repeats an earlier one is no new evidence.
    for number, pair in enumerate(tournament.pairs):
        a, b = tournament.meeting(number)
        results[a, b, moves_of(pair)] = numbers[a], numbers[b], pair_score(pair)
    fitted = zip(numbers, fit_ratings(len(numbers), list(results.values())), strict=True)
    return {each: (round(elo), round(error)) for each, (elo, error) in fitted}
