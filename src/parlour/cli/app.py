"""The root command, and the one place where errors become exit statuses."""

import sys

import typer

from parlour.cli import othello, pacman
from parlour.cli.output import notice
from parlour.errors import ParlourError

app = typer.Typer(pretty_exceptions_enable=False)
app.add_typer(pacman.app, name="pacman")
app.add_typer(othello.app, name="othello")


def main() -> None:
    try:
        app(prog_name="parlour")
    except ParlourError as error:
        notice(str(error))
        sys.exit(1)
