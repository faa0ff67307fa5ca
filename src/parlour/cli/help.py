"""The layout of `--help`.

Help is plain text: Typer's Rich layout loads slowly, prints `<bool>` beside every flag and takes
square brackets for markup.
"""

import inspect
from typing import Any

from typer.core import TyperCommand, TyperGroup

KEEP_LINES = "\b\n"  # Typer refills every paragraph that does not begin with this.


class PlainHelpGroup(TyperGroup):
    """A root command under which examples keep their lines and summaries are never cut short."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        _tidy(self)


def _tidy(command: TyperCommand | TyperGroup) -> None:
    if command.epilog:
        paragraphs = command.epilog.replace(KEEP_LINES, "").strip().split("\n\n")
        command.epilog = "\n\n".join(KEEP_LINES + paragraph for paragraph in paragraphs)
    if command.help and not command.short_help:
        command.short_help = inspect.cleandoc(command.help).partition("\n\n")[0]
    if isinstance(command, TyperGroup):
        for subcommand in command.commands.values():
            if isinstance(subcommand, TyperCommand | TyperGroup):
                _tidy(subcommand)
