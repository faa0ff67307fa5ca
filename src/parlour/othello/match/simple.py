"""A match in one call, for scripts and notebooks."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from parlour.errors import ParlourError
from parlour.othello.formats.transcript import parse_transcript
from parlour.othello.game import Game
from parlour.othello.match.record import SIDES, Side, Terms
from parlour.othello.match.report import report_text
from parlour.othello.match.runner import Match
from parlour.othello.match.statistics import summarise
from parlour.othello.player import Player
from parlour.support.parallel import Workers
from parlour.support.plugins import strategy_name


@dataclass(frozen=True, slots=True)
class MatchResult:
    """From the first player's side. Printing it gives the command's report."""

    wins: int
    draws: int
    losses: int
    score: float
    """The share of the points."""
    score_interval: tuple[float, float]
    """At 95%."""
    margin: float
    """The mean lead in discs."""
    forfeits: tuple[str, ...]
    """The reason for each."""
    games: tuple[Game, ...] = field(repr=False)
    """The first player has Black in the first game, and in every second one."""
    report: str = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self.report


def play_match(
    a: str | Player,
    b: str | Player,
    games: int = 100,
    *,
    seed: int = 0,
    openings: Sequence[Game] | None = None,
    workers: int = 1,
) -> MatchResult:
    """Play an even number of games between two players, each an object or a spec like `level:3`.

    Each opening is played with both colours. An illegal move forfeits the game, and an exception
    stops the match. Only specs can be sent to several `workers`. Raises `ParlourError`.
    """
    if games < 2 or games % 2:
        raise ParlourError(f"Games come in pairs, so play 2, 4, 6 or more, not {games}.")
    given = zip(SIDES, (a, b), strict=True)
    players = {side: player for side, player in given if not isinstance(player, str)}
    for player in players.values():
        if isinstance(player, type) or not hasattr(player, "choose"):
            raise ParlourError(f"A player is a spec or an instance with `choose`, not {player!r}.")
    if workers < 1 or (players and workers > 1):
        raise ParlourError("Use one worker, or more if both players are named by specs.")
    side_a, side_b = (
        Side(each if isinstance(each, str) else strategy_name(each)) for each in (a, b)
    )
    match = Match(Terms(side_a, side_b, seed), openings, players=players)
    match.prepare()
    match.play(games // 2, Workers(workers))
    summary, played = summarise(match.pairs), [game for pair in match.pairs for game in pair]
    return MatchResult(
        summary.wins,
        summary.draws,
        summary.losses,
        summary.score,
        summary.score_interval,
        summary.margin,
        tuple(game.reason for game in played if game.reason),
        tuple(parse_transcript(game.moves) for game in played),
        report_text(match, None),
    )
