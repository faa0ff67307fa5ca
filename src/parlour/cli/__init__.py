"""The `parlour` command: argument parsing and printing only."""

from parlour.cli.app import main

__all__ = ["main"]
