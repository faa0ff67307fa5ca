"""`parlour othello match`."""

import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from parlour.cli.othello.arguments import PLAYER_HELP, RunSeedOption
from parlour.cli.othello.compiling import compile_progress
from parlour.cli.output import JsonFlag, notice, progress_bar, result
from parlour.cli.workers import SchedulerOption, WorkersOption
from parlour.errors import ParlourError
from parlour.support.outputs import check_outputs, write_output

if TYPE_CHECKING:
    from parlour.othello import Game
    from parlour.othello.match.record import Pair
    from parlour.othello.match.runner import Contest, Match
    from parlour.othello.match.statistics import Sprt
    from parlour.support.parallel import Workers

DEFAULT_GAMES = 100
DEFAULT_SPRT_GAMES = 10_000
MAX_GAMES = 50_000
MAX_CLOCK_SECONDS = 1_000_000
_INTERRUPTED_STATUS = 130

EXAMPLES = """Examples:

parlour othello match level:4 level:3 --games 40

parlour othello match engine:depth=6 engine:depth=5 --sprt 0,50 --save depths.jsonl

parlour othello match engine "gtp:gtp-rhino -b 0 -m 6" --clock-a 2 --openings xot.txt --games 200

parlour othello match engine:seconds=0.1 nboard:depth=12,./my-engine --json
"""


OpeningsOption = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="One on each line, instead of our own balanced ones."),
]
CpuClockFlag = Annotated[
    bool, typer.Option("--cpu-clock", help="Clocks count processor time, not time elapsed.")
]
SaveOption = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Keep the games here, and resume if it is there."),
]


def clock_option(text: str) -> Any:
    return typer.Option(metavar="SECONDS", callback=_check_clock, help=text)


def _check_clock(seconds: float | None) -> float | None:
    if seconds is not None and not 0 < seconds <= MAX_CLOCK_SECONDS:
        raise typer.BadParameter(f"it must be above 0, and at most {MAX_CLOCK_SECONDS:,}.")
    return seconds


def match(
    a: Annotated[str, typer.Argument(metavar="A", help=f"A player: {PLAYER_HELP}.")],
    b: Annotated[str, typer.Argument(metavar="B", help="Its opponent.")],
    games: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            max=MAX_GAMES,
            help=f"How many to play: by default {DEFAULT_GAMES}, or {DEFAULT_SPRT_GAMES:,} with "
            "--sprt, or two for each of --openings.",
        ),
    ] = None,
    openings: OpeningsOption = None,
    seed: RunSeedOption = 0,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    clock: Annotated[float | None, clock_option("Each side's time for a game.")] = None,
    clock_a: Annotated[float | None, clock_option("The same, for A alone.")] = None,
    clock_b: Annotated[float | None, clock_option("The same, for B alone.")] = None,
    cpu_clock: CpuClockFlag = False,
    lose_on_time: Annotated[
        bool,
        typer.Option("--lose-on-time/--play-on", help="Forfeit on an overrun, or just count it."),
    ] = True,
    forfeit_errors: Annotated[
        bool,
        typer.Option("--forfeit-errors", help="A player's exception loses a game, not the match."),
    ] = False,
    sprt: Annotated[
        str | None,
        typer.Option(metavar="ELO0,ELO1", help="Stop once it is clear which is nearer A's lead."),
    ] = None,
    save: SaveOption = None,
    transcripts: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the games, one on each line.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Measure one player against another.

    Each opening is played with both colours. Results are A's, with 95% error bars.
    """
    from parlour.othello.match.openings import read_openings
    from parlour.othello.match.record import Side, Terms
    from parlour.othello.match.runner import Match
    from parlour.support.parallel import Workers

    test = _read_sprt(sprt) if sprt is not None else None
    book = read_openings(openings, notice) if openings else None
    path = save or new_path("matches")
    check_outputs(save, transcripts, inputs=[openings])
    sides = Side(a, clock_a or clock), Side(b, clock_b or clock)
    terms = Terms(*sides, seed, lose_on_time, cpu_clock, forfeit_errors)
    contest = Match(terms, book, path, notice, must_save=save is not None)
    with compile_progress() as progress:
        contest.prepare(progress)
    with concluding(contest, lambda: _conclude(contest, test, transcripts, as_json)):
        _play(contest, pair_count(games, book, test), Workers(workers, scheduler), test)


@contextmanager
def concluding(contest: "Contest", conclude: Callable[[], None]) -> Iterator[None]:
    """Play within this, and what was played is reported even after Ctrl-C."""
    if contest.pairs:
        notice(f"Carrying on from {2 * len(contest.pairs):,} saved games.")
    try:
        yield
    except KeyboardInterrupt:
        if contest.pairs:
            conclude()
        advice = f" To carry on, run the same command with: --save {contest.path}"
        notice(f"Interrupted.{advice if contest.path else ''}")
        raise typer.Exit(_INTERRUPTED_STATUS) from None
    conclude()


def _play(contest: "Match", pair_count: int, workers: "Workers", sprt: "Sprt | None") -> None:
    with progress_bar("Playing") as advance:

        def report(pair: "Pair") -> None:
            for number, game in enumerate(pair, 2 * len(contest.pairs) - 1):
                if game.forfeited:
                    notice(f"Game {number}: {game.forfeited.upper()} forfeits. {game.reason}")
            advance(len(contest.pairs), pair_count)

        advance(len(contest.pairs), pair_count)
        contest.play(pair_count, workers, sprt, report)


def _conclude(
    contest: "Match", sprt: "Sprt | None", transcripts: Path | None, as_json: bool
) -> None:
    from parlour.othello.match.report import report_fields, report_text

    saved = str(contest.path) if contest.path else None
    fields = report_fields(contest, sprt) | {"saved": saved}
    try:
        result(fields, f"{report_text(contest, sprt)}\nSaved   {saved or 'no'}", as_json)
    finally:  # a closed pipe must not cost the file
        if transcripts:
            lines = (f"{game.moves}\n" for pair in contest.pairs for game in pair)
            write_output(transcripts, "".join(lines))


def pair_count(games: int | None, book: "list[Game] | None", sprt: "Sprt | None") -> int:
    if games is None:
        default = DEFAULT_SPRT_GAMES if sprt else DEFAULT_GAMES
        return (min(2 * len(book), MAX_GAMES) if book else default) // 2
    pairs = (games + 1) // 2
    if games % 2:
        notice(f"Games come in pairs, so there will be {2 * pairs:,}.")
    if book and pairs > len(book):
        notice(f"The openings last for {2 * len(book):,} games and then repeat.")
    return pairs


def _read_sprt(text: str) -> "Sprt":
    from parlour.othello.match.statistics import Sprt

    try:
        elo0, elo1 = map(float, text.split(","))
    except ValueError:
        raise ParlourError("Write --sprt as two Elo leads, such as 0,20.") from None
    return Sprt(elo0, elo1)


def new_path(folder: str) -> Path:
    from parlour.support.storage import data_folder

    name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{uuid.uuid4().hex[:6]}.jsonl"
    return data_folder() / folder / name
