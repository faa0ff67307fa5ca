"""The `parlour othello` commands."""

import typer

app = typer.Typer()
