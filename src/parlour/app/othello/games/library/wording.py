"""What the library found, as rows and sentences."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from parlour.othello.board import PASS, Colour, Move, move_name
from parlour.othello.game import Game
from parlour.othello.opening_names import opening_name

if TYPE_CHECKING:
    from parlour.othello.library import GameSummary, ImportReport, MoveStatistics, Statistics, Tally
    from parlour.othello.library.opponent import Profile, Side

MOVE_HEADINGS = ("Move", "Games", "Won", "Drawn", "Lost", "Discs")
GAME_HEADINGS = ("Black", "White", "Result", "Year", "Event")
LINE_HEADINGS = ("Line", "Opening", "Games", "Score", "Discs", "Book")

_SHOWN_NAMES = 4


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
        remark = f" The last {len(self.games)} are listed." if is_cut else ""
        return f"{_games(self.matches)}.{remark}"

    @property
    def move_rows(self) -> list[tuple[str, ...]]:
        return [_move_row(move, self.mover) for move in self.statistics.moves]

    @property
    def counts(self) -> dict[Move, int]:
        """The games for each square. Equivalent squares show the same ones."""
        moves = self.statistics.moves
        return {move: it.tally.games for it in moves for move in (it.move, *it.equivalents)}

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


def whose(profile: Profile) -> str:
    names = profile.names
    if len(names) == 1:
        return names[0]
    listed = "; ".join(names[:_SHOWN_NAMES]) + ("; …" if names[_SHOWN_NAMES:] else "")
    return f"{len(names):,} players match, and are counted together: {listed}"


def side_heading(side: Side) -> str:
    _, score, lead = _figures(side.tally, side.colour)
    parts = (_games(side.tally.games), score and f"scoring {score}", lead and f"{lead} discs")
    return f"As {side.colour.value}: {', '.join(filter(None, parts))}"


def describe_line(game: Game) -> tuple[str, str]:
    """Its moves, and the name of its opening."""
    return " ".join(move_name(it) for it in game.moves if it != PASS), opening_name(game) or ""


def line_rows(side: Side) -> list[tuple[str, ...]]:
    return [
        (
            *describe_line(line.game),
            *_figures(line.tally, side.colour),
            line.verdict,
        )
        for line in side.lines
    ]


def _figures(tally: Tally, colour: Colour) -> tuple[str, str, str]:
    score, margin = tally.score(colour), tally.mean_margin(colour)
    return (
        f"{tally.games:,}",
        "" if score is None else f"{score:.0%}",
        "" if margin is None else f"{margin:+z.1f}",
    )


def _games(count: int) -> str:
    return f"{count:,} game{'' if count == 1 else 's'}"


def _move_row(move: MoveStatistics, mover: Colour) -> tuple[str, ...]:
    tally = move.tally
    games, _, lead = _figures(tally, mover)
    results = [tally.black_wins, tally.draws, tally.white_wins]
    if mover is Colour.WHITE:
        results.reverse()
    shares = (f"{count / sum(results):.0%}" if any(results) else "" for count in results)
    return (move_name(move.move), games, *shares, lead)
