"""`parlour othello library`."""

from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli.othello.arguments import (
    PositionArgument,
    PositionCommand,
    printable,
    read_position,
)
from parlour.cli.othello.convert import FormatOption, OutputOption, chosen_format, write_out
from parlour.cli.output import JsonFlag, notice, progress_bar, result, say
from parlour.errors import ParlourError
from parlour.support.outputs import check_outputs

if TYPE_CHECKING:
    from parlour.othello.board import Colour
    from parlour.othello.library import GameSummary, Library, Query, Tally
    from parlour.othello.library.opponent import Side

EXAMPLES = """Examples:
parlour othello library import Downloads/wthor
parlour othello library position f5d6c3d3c4
parlour othello library search --player tastet --year 1992"""
IMPORT_EXAMPLES = """Examples:
parlour othello library import club-games.pgn
parlour othello library import Downloads/wthor WTH_2024.ZIP"""
SEARCH_EXAMPLES = """Examples:
parlour othello library search --player "marc tastet" --event world
parlour othello library search --position f5f6e6f4g5 --limit 5 --json"""
POSITION_EXAMPLES = """Examples:
parlour othello library position
parlour othello library position f5d6c3d3c4 --json
parlour othello library position f5 --player tastet --colour white --since 2010"""
OPPONENT_EXAMPLES = """Examples:
parlour othello library opponent "marc tastet"
parlour othello library opponent tastet --colour white --since 2010 --json"""
EXPORT_EXAMPLES = """Examples:
parlour othello library export 1204 --to transcript
parlour othello library export --year 1985 --output 1985.pgn"""
REMOVE_EXAMPLES = """Examples:
parlour othello library remove 1204"""

NameOption = Annotated[
    list[str] | None,
    typer.Option("--player", metavar="NAME", help="Words from a player's name. Repeat for both."),
]
YearOption = Annotated[
    list[int] | None, typer.Option("--year", metavar="YEAR", help="Played in it, or in any given.")
]
EventOption = Annotated[
    list[str] | None, typer.Option("--event", metavar="NAME", help="Words from the event's name.")
]
PositionOption = Annotated[
    list[str] | None,
    typer.Option(
        "--position", metavar="POSITION", help="A transcript or board that the game reached."
    ),
]


class ColourName(StrEnum):
    BLACK = "black"
    WHITE = "white"


ColourOption = Annotated[
    ColourName | None, typer.Option(case_sensitive=False, help="The colour that the player had.")
]
OpponentOption = Annotated[
    str,
    typer.Option(metavar="NAME", help="Words from the other player's name.", show_default=False),
]
SinceOption = Annotated[int | None, typer.Option(metavar="YEAR", help="Played in it or later.")]
UntilOption = Annotated[int | None, typer.Option(metavar="YEAR", help="Played in it or earlier.")]

app = typer.Typer()


@app.callback(invoke_without_command=True, epilog=EXAMPLES)
def describe(context: typer.Context) -> None:
    """Keep games, and look up players, events and positions.

    With no command, says where the library is and how many games it holds.
    """
    if context.invoked_subcommand is None:
        library = _library()
        say(f"{_games(library.count())} in {library.path}")


@app.command("import", epilog=IMPORT_EXAMPLES)
def import_games(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH", help="Files, folders or zips.")],
    as_json: JsonFlag = False,
) -> None:
    """Add games in any format. A game that the library has only gains its new notes.

    Games that cannot be read are listed, the others are kept, and the exit status is then 1.
    """
    from parlour.othello.library import ImportReport, Library, LibraryError

    failed = False
    for path in paths:
        try:
            with progress_bar(f"Importing {path.name}") as progress:
                report = Library().import_path(path, progress)
        except KeyboardInterrupt:
            notice("Stopped. The games stored so far are kept: import again to add the rest.")
            raise
        except LibraryError:
            raise  # the other paths would fare no better
        except ParlourError as error:
            report = ImportReport(problems=[str(error)])
        for sentence in report.notices + report.problems:
            notice(sentence)
        fields = {"path": str(path), "added": report.added, "repeated": report.repeated}
        text = f"{path}: {_games(report.added)} added, {report.repeated:,} already there"
        result(fields | {"problems": report.problems}, text, as_json)
        failed = failed or bool(report.problems)
    if failed:
        raise typer.Exit(1)


@app.command(epilog=SEARCH_EXAMPLES)
def search(
    player: NameOption = None,
    year: YearOption = None,
    event: EventOption = None,
    position: PositionOption = None,
    colour: ColourOption = None,
    opponent: OpponentOption = "",
    since: SinceOption = None,
    until: UntilOption = None,
    limit: Annotated[int, typer.Option(metavar="N", min=1, help="List at most so many.")] = 20,
    as_json: JsonFlag = False,
) -> None:
    """List games, the last added first. Case and accents do not matter."""
    query = _query(player, year, event, position, colour, opponent, since, until)
    library = _library()
    found = library.search(query, limit)
    if found and not as_json:
        print(f"{'Id':>6}  Year  {'Black':20}  {'White':20}  Result  Event")
    for game in found:
        result(game.fields(), _game_line(game), as_json)
    if not found:
        notice("No game matches.")
    elif len(found) < (total := library.count(query)):
        notice(f"These are {len(found):,} of {_games(total)}: --limit shows more.")


@app.command("position", cls=PositionCommand, epilog=POSITION_EXAMPLES)
def show_position(
    position: PositionArgument = [],  # noqa: B006
    player: NameOption = None,
    year: YearOption = None,
    event: EventOption = None,
    colour: ColourOption = None,
    opponent: OpponentOption = "",
    since: SinceOption = None,
    until: UntilOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show what was played in a position, by default the start, and with what results.

    Symmetries and transpositions count. Score is the mover's share of the points, and Discs
    the mover's mean final margin.
    """
    from parlour.othello.board import move_name
    from parlour.othello.library import opening_name

    game = read_position(position)
    query = _query(player, year, event, None, colour, opponent, since, until)
    statistics, opening = _library().statistics(game.board, query), opening_name(game)
    mover = game.board.turn
    heading = f"{_games(statistics.tally.games)}, " + (
        "the game is over" if game.board.is_over() else f"{mover.value} to move"
    )
    lines = [f"{opening}: {heading}" if opening else heading]
    if statistics.moves:
        lines.append("Move    Games  Black won    Drawn  White won  Score  Discs")
    for entry in statistics.moves:
        name, others = move_name(entry.move), list(map(move_name, entry.equivalents))
        alike = f"  with {', '.join(others)}" if others else ""
        lines.append(f"{name:4}{_tally_columns(entry.tally, mover)}{alike}")
    result({"opening": opening} | statistics.fields(), "\n".join(lines), as_json)


@app.command("opponent", epilog=OPPONENT_EXAMPLES)
def show_opponent(
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="Words from a player's name.")],
    year: YearOption = None,
    event: EventOption = None,
    colour: ColourOption = None,
    opponent: OpponentOption = "",
    since: SinceOption = None,
    until: UntilOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show a player's usual lines with each colour, and where they leave the book's best moves.

    Score is the player's share of the points, and Discs their mean final margin. To play against
    those openings, name the player spar:player=NAME.
    """
    from parlour.app.othello.games.library.wording import whose
    from parlour.othello.book.book import shipped_book
    from parlour.othello.library.opponent import profile_of

    query = _query([" ".join(name)], year, event, None, colour, opponent, since, until)
    profile = profile_of(_library(), query, shipped_book())
    if not as_json:
        say(printable(whose(profile)))
    for side in profile.sides:
        fields = {"names": profile.names, "colour": side.colour.value.lower()} | asdict(side.tally)
        lines = [line.fields() for line in side.lines]
        result(fields | {"lines": lines}, _side_table(side), as_json)


@app.command(epilog=EXPORT_EXAMPLES)
def export(
    ids: Annotated[
        list[int] | None, typer.Argument(metavar="[ID]...", help="Games, as search lists them.")
    ] = None,
    player: NameOption = None,
    year: YearOption = None,
    event: EventOption = None,
    position: PositionOption = None,
    colour: ColourOption = None,
    opponent: OpponentOption = "",
    since: SinceOption = None,
    until: UntilOption = None,
    to: FormatOption = None,
    output: OutputOption = None,
) -> None:
    """Write out the games with these ids, or those that match, or all of them."""
    format_name = chosen_format(to, output)
    query = _query(player, year, event, position, colour, opponent, since, until)
    if ids and any((player, year, event, position, colour, opponent, since, until)):
        raise ParlourError("Give either ids or conditions such as --player, not both.")
    library = _library()
    check_outputs(output, inputs=[library.path])
    records = iter(list(map(library.get, ids))) if ids else library.records(query)
    if not write_out(records, format_name, output):
        raise ParlourError("No game matches.")


@app.command(epilog=REMOVE_EXAMPLES)
def remove(
    game_id: Annotated[int, typer.Argument(metavar="ID", help="The game, as search lists it.")],
) -> None:
    """Delete a game, with its comments and its review."""
    _library().remove(game_id)
    print(f"Game {game_id} is removed.")


def _library() -> "Library":
    from parlour.othello.library import EMPTY_ADVICE, Library

    library = Library()
    if not library.count():
        notice(EMPTY_ADVICE)
    return library


def _query(
    players: NameOption,
    years: YearOption,
    events: EventOption,
    positions: PositionOption,
    colour: ColourOption,
    opponent: str,
    since: int | None,
    until: int | None,
) -> "Query":
    from parlour.othello.board import Colour
    from parlour.othello.library import Query

    return Query(
        player=tuple(players or ()),
        year=tuple(years or ()),
        event=" ".join(events or ()),
        position=tuple(read_position([each]).board for each in positions or ()),
        colour=Colour[colour.name] if colour else None,
        opponent=opponent,
        since=since,
        until=until,
    )


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"


def _game_line(game: "GameSummary") -> str:
    line = (
        f"{game.id:6}  {game.year or '':4}  {game.black or '?':20}  {game.white or '?':20}  "
        f"{game.result or '?'!s:6}  {game.event}{'' if game.finished else ' (unfinished)'}"
    )
    return printable(line).rstrip()


def _tally_columns(tally: "Tally", mover: "Colour") -> str:
    score, margin = tally.score(mover), tally.mean_margin(mover)
    return (
        f"{tally.games:9,}{tally.black_wins:11,}{tally.draws:9,}{tally.white_wins:11,}"
        f"{'-' if score is None else f'{score:.0%}':>7}"
        f"{'-' if margin is None else f'{margin:+z.1f}':>7}"
    )


def _side_table(side: "Side") -> str:
    from parlour.app.othello.games.library.wording import figures, spaced_moves
    from parlour.othello.library import opening_name

    score, lead = figures(side.tally, side.colour)
    parts = (_games(side.tally.games), score and f"scoring {score}", lead and f"{lead} discs")
    row = "{:35}  {:20}{:>6}{:>7}{:>7}  {}".format
    rows = [row("Line", "Opening", "Games", "Score", "Discs", "Book")] if side.lines else []
    for line in side.lines:
        names = spaced_moves(line.game), opening_name(line.game) or ""
        rows.append(row(*names, line.tally.games, *figures(line.tally, side.colour), line.verdict))
    return "\n".join(["", f"As {side.colour.value}: {', '.join(filter(None, parts))}", *rows])
