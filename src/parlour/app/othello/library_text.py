"""What the library found, as rows and sentences."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from parlour.othello.board import Colour, move_name

if TYPE_CHECKING:
    from parlour.othello.library import GameSummary, ImportReport, MoveStatistics, Statistics

MOVE_HEADINGS = ("Move", "Games", "Won", "Drawn", "Lost", "Discs")
GAME_HEADINGS = ("Black", "White", "Result", "Year", "Event")


@dataclass(frozen=True, slots=True)
class Findings:
    is_empty: bool
    """Whether the whole library is."""
    mover: Colour
    statistics: Statistics
    matches: int
    games: list[GameSummary]

    @property
    def games_here(self) -> str:
        return "" if self.is_empty else _games(self.statistics.tally.games)

    @property
    def games_found(self) -> str:
        is_cut = self.matches > len(self.games)
        remark = f" These are the last {len(self.games)} added." if is_cut else ""
        return f"{_games(self.matches)} found.{remark}"

    @property
    def move_rows(self) -> list[tuple[str, ...]]:
        return [_move_row(move, self.mover) for move in self.statistics.moves]

    @property
    def game_rows(self) -> list[tuple[str, ...]]:
        return [
            (game.black, game.white, str(game.result or ""), str(game.year or ""), game.event)
            for game in self.games
        ]


def describe_import(report: ImportReport) -> str:
    summary = f"{_games(report.added)} added, {report.repeated:,} already there."
    if report.cancelled:
        summary += " Cancelled: import again to add the rest."
    return "\n".join([summary, *report.problems, *report.notices])


def _games(count: int) -> str:
    return f"{count:,} game{'' if count == 1 else 's'}"


def _move_row(move: MoveStatistics, mover: Colour) -> tuple[str, ...]:
    tally, margin = move.tally, move.tally.mean_margin(mover)
    results = [tally.black_wins, tally.draws, tally.white_wins]
    if mover is Colour.WHITE:
        results.reverse()
    shares = (f"{count / sum(results):.0%}" if any(results) else "" for count in results)
    lead = "" if margin is None else f"{margin:+z.1f}"
    return (move_name(move.move), f"{tally.games:,}", *shares, lead)
