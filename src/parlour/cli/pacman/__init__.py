"""The `parlour pacman` commands."""

import typer

app = typer.Typer()
