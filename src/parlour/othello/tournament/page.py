"""A tournament as one HTML page, whose crosstable opens its games on a board."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from html import escape
from importlib.resources import files

from parlour.othello.board import Colour
from parlour.othello.formats.transcript import parse_transcript
from parlour.othello.match.record import PlayedGame
from parlour.othello.stepper import stepper_html, steps
from parlour.othello.tournament.round_robin import Tournament
from parlour.othello.tournament.standings import HEADINGS, RATINGS_NOTE, Standing
from parlour.support.pages import script_data, whole_page
from parlour.support.private_paths import without_folders

_TITLE = "Othello tournament"


def tournament_page(tournament: Tournament, rows: Sequence[Standing]) -> str:
    style, script = (
        files(__package__).joinpath(name).read_text("utf-8") for name in ("page.css", "page.js")
    )
    shared = _hiding_folders(tournament)
    rows = [
        replace(
            row,
            player=shared(row.player),
            reason=shared(row.reason),
            against={shared(name): points for name, points in row.against.items()},
        )
        for row in rows
    ]
    games = [
        _game(
            game, shared(game.reason), *(shared(each.name) for each in tournament.meeting(number))
        )
        for number, pair in enumerate(tournament.pairs)
        for game in pair
    ]
    data = script_data({"players": [row.player for row in rows], "games": games})
    body = f"""<h1>{_TITLE}</h1>
<p class="muted">{len(rows)} players, {len(games):,} games,
{tournament.clock_seconds:g} s a side for each game.</p>
<h2>Standings</h2>
<div class="wide"><table class="standings">{_row(HEADINGS, "th")}
{"".join(_row(map(escape, row.cells())) for row in rows)}</table></div>
<p class="muted">{RATINGS_NOTE}</p>
<h2>Crosstable</h2>
<p class="muted">The points that each row took from each column. Choose one to see the games.</p>
<div class="wide"><table class="cross">{_crosstable(rows)}</table></div>
{_forfeits(rows)}
<dialog aria-label="Games">
<form method="dialog"><select aria-label="Game"></select><button>Close</button></form>
<p id="players"></p>
{stepper_html()}
<pre id="reason"></pre>
</dialog>
<script>const tournament = {data};
{script}</script>"""
    return whole_page(_TITLE, style, body)


def _hiding_folders(tournament: Tournament) -> Callable[[str | None], str]:
    """The page is for the class. A player's own folder stays, since it may tell two apart."""
    folders = {each.file.resolve().parent.parent for each in tournament.entrants if each.file}
    return cache(lambda text: without_folders(text, *folders) if text else "")


def _row(cells: Iterable[str], tag: str = "td") -> str:
    return f"<tr>{''.join(f'<{tag}>{cell}</{tag}>' for cell in cells)}</tr>\n"


def _crosstable(rows: Sequence[Standing]) -> str:
    numbers = [str(number) for number in range(1, len(rows) + 1)]
    lines = (
        _row([f"{number}. {escape(row.player)}", *(_cell(row, other) for other in rows)])
        for number, row in zip(numbers, rows, strict=True)
    )
    return _row(["", *numbers], "th") + "".join(lines)


def _cell(row: Standing, other: Standing) -> str:
    taken, given = row.against[other.player], other.against[row.player]
    if taken is None or given is None:
        return ""
    look = "won" if taken > given else "lost" if taken < given else "level"
    title = escape(f"{row.player} against {other.player}")
    return f'<button class="{look}" title="{title}">{taken:g}</button>'


def _forfeits(rows: Sequence[Standing]) -> str:
    entries = "".join(
        f"<details><summary>{escape(row.player)}: {row.forfeits}</summary>"
        f"<pre>{escape(row.reason)}</pre></details>"
        for row in rows
        if row.reason
    )
    return entries and f"<h2>Forfeits</h2>\n{entries}"


def _game(played: PlayedGame, reason: str, a: str, b: str) -> dict[str, object]:
    game = parse_transcript(played.moves)
    black, white = (a, b) if played.black == "a" else (b, a)
    winner = "Black" if (played.margin > 0) == (played.black == "a") else "White"
    counts = sorted(map(game.board.count, Colour), reverse=True)
    if played.margin == 0:
        result = "both forfeit" if played.forfeited else "a draw"
    else:
        result = f"{winner} wins {'by forfeit' if played.forfeited else f'{counts[0]}-{counts[1]}'}"
    facts = {"black": black, "white": white, "result": result, "reason": reason}
    return facts | steps(game.start, game.moves)
