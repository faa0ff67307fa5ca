"""The `parlour lab` commands."""

import typer

from parlour.cli.lab import ghosts, heuristics, paths, pruning

EXAMPLES = """Examples:
  parlour lab ghosts --plot ghosts.png
  parlour lab pruning --csv pruning.csv
  parlour lab paths --json"""

app = typer.Typer(
    help="Test the textbook's claims: each experiment gives a table, JSON or CSV, and a plot.",
    epilog=EXAMPLES,
    no_args_is_help=True,
)
app.command(epilog=ghosts.EXAMPLES)(ghosts.ghosts)
app.command(epilog=pruning.EXAMPLES)(pruning.pruning)
app.command(epilog=heuristics.EXAMPLES)(heuristics.heuristics)
app.command(epilog=paths.EXAMPLES)(paths.paths)
