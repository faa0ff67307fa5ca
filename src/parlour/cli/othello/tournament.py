"""`parlour othello tournament`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from parlour.cli.lab.options import CsvOption
from parlour.cli.lab.results import Results, check_file
from parlour.cli.lab.tables import table
from parlour.cli.othello.arguments import PLAYER_HELP, RunSeedOption
from parlour.cli.othello.compiling import compile_progress
from parlour.cli.othello.match import (
    CpuClockFlag,
    OpeningsOption,
    SaveOption,
    clock_option,
    concluding,
    new_path,
    pair_count,
)
from parlour.cli.output import JsonFlag, notice, progress_bar
from parlour.cli.workers import SchedulerOption, WorkersOption

if TYPE_CHECKING:
    from parlour.othello.tournament.round_robin import Tournament
    from parlour.othello.tournament.standings import Standing

EXAMPLES = """Examples:

parlour othello tournament random classic:depth=1 classic:depth=2 level:3

parlour othello tournament class/ level:3 --save class.jsonl --csv class.csv --html class.html

parlour othello tournament mine.py:Minimax,depth=2 mine.py:Minimax,depth=3 random --games 20
"""


def tournament(
    players: Annotated[
        list[str],
        typer.Argument(metavar="PLAYER...", help=f"{PLAYER_HELP}; or a file, folder or zip."),
    ],
    games: Annotated[
        int, typer.Option(metavar="N", min=1, help="How many each two players play.")
    ] = 4,
    openings: OpeningsOption = None,
    seed: RunSeedOption = 0,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    clock: Annotated[float, clock_option("Each side's time for a game.")] = 30,
    cpu_clock: CpuClockFlag = False,
    save: SaveOption = None,
    layout: Annotated[
        Literal["auto", "folders"],
        typer.Option(help="With folders, each folder in a class is one learner's."),
    ] = "auto",
    as_json: JsonFlag = False,
    csv: CsvOption = None,
    html: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Also write a page, whose games open on a board."),
    ] = None,
) -> None:
    """Play a round robin, and rate the players.

    One that fails, moves illegally or runs out of time forfeits that game.
    """
    from parlour.othello.match.openings import read_openings
    from parlour.othello.tournament.entrants import find_entrants
    from parlour.othello.tournament.round_robin import Tournament
    from parlour.support.outputs import check_outputs
    from parlour.support.parallel import Workers

    results, path = Results("tournament", as_json, csv, None), save or new_path("tournaments")
    if html:
        check_file("--html", html, (".html", ".htm"))
    book = read_openings(openings, notice) if openings else None
    entrants = find_entrants(players, notice, layout)
    check_outputs(save, csv, html, inputs=[openings, *players, *(each.file for each in entrants)])
    contest = Tournament(entrants, clock, cpu_clock, seed, book, path, notice, save is not None)
    rounds = pair_count(games, book, None)
    total = contest.pair_count(rounds)
    with compile_progress() as progress:
        contest.prepare(progress)
    with (
        concluding(contest, lambda: _conclude(contest, results, html)),
        progress_bar("Playing") as advance,
    ):
        advance(len(contest.pairs), total)
        contest.play(
            rounds, Workers(workers, scheduler), lambda _: advance(len(contest.pairs), total)
        )


def _conclude(contest: "Tournament", results: Results, html: Path | None) -> None:
    from parlour.othello.tournament.page import tournament_page
    from parlour.othello.tournament.standings import standings
    from parlour.support.outputs import write_report

    rows = standings(contest)
    for row in rows:
        if row.reason:
            notice(f"{row.player} forfeited {row.forfeits:,} of {row.games:,} games. {row.reason}")
    if contest.path:
        notice(f"Saved in {contest.path}")
    try:
        results.deliver(rows, _describe)
    finally:  # a closed pipe must not cost the file
        if html:
            write_report(html, tournament_page(contest, rows), "tournament")


def _describe(rows: "Sequence[Standing]") -> str:
    from parlour.othello.tournament.standings import HEADINGS, RATINGS_NOTE

    numbers = [str(number) for number in range(1, len(rows) + 1)]
    crosstable = (
        [
            number,
            row.player,
            *("-" if each is None else f"{each:g}" for each in row.against.values()),
        ]
        for number, row in zip(numbers, rows, strict=True)
    )
    parts = (
        table(HEADINGS, (row.cells() for row in rows), names=2),
        RATINGS_NOTE,
        table(["", "Points against", *numbers], crosstable, names=2),
    )
    return "\n\n".join(parts)
