"""The layout of `--help`.

Help is plain text: Typer's Rich layout loads slowly, prints `<bool>` beside every flag and takes
square brackets for markup.
"""

import inspect
from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperGroup

KEEP_LINES = "\b\n"  # Typer refills every paragraph that does not begin with this.


class PlainHelpGroup(TyperGroup):
    """A root command under which examples keep their lines and summaries are never cut short."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        _tidy(self)


def _tidy(command: TyperCommand | TyperGroup) -> None:
    if command.epilog:
        command.epilog = _as_list(command.epilog)
    if command.help and not command.short_help:
        command.short_help = inspect.cleandoc(command.help).partition("\n\n")[0]
    for parameter in command.params:
        if isinstance(parameter, TyperArgument):
            # Typer has no setting to leave out a Python type, such as `<list[str]>`.
            vars(parameter)["display_type_rich"] = lambda ctx: ""
    if isinstance(command, TyperGroup):
        for subcommand in command.commands.values():
            if isinstance(subcommand, TyperCommand | TyperGroup):
                _tidy(subcommand)


def _as_list(epilog: str) -> str:
    """Give each example a line, indented under its heading, however the command spaced them."""
    lines = filter(None, map(str.strip, epilog.replace(KEEP_LINES, "").splitlines()))
    return KEEP_LINES + "\n".join(line if line.endswith(":") else f"  {line}" for line in lines)
