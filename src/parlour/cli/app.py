"""The root command, and the one place where errors become exit statuses."""

import gc
import io
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from parlour import __version__
from parlour.cli import course, course_show, doctor, lab, othello, pacman, web
from parlour.cli.help import PlainHelpGroup
from parlour.cli.menu import offer_games
from parlour.cli.output import notice
from parlour.cli.page import NoOpenFlag, PortOption, Serving, offer_terminal, show_page
from parlour.errors import ParlourError

EXAMPLES = """Examples:
  parlour                      choose a game in your browser
  parlour pacman               play Pac-Man
  parlour othello --terminal   play Othello in this terminal
  parlour othello --help       see what else Othello can do
  parlour doctor               see what works on this machine"""

app = typer.Typer(
    cls=PlainHelpGroup,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
app.add_typer(pacman.app, name="pacman")
app.add_typer(othello.app, name="othello")
course.app.command(epilog=course_show.EXAMPLES)(course_show.show)
app.add_typer(course.app, name="course")
app.add_typer(lab.app, name="lab")
app.command(epilog=web.EXAMPLES)(web.web)
app.command(epilog=doctor.EXAMPLES)(doctor.doctor)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"parlour {__version__}")
        raise typer.Exit


VersionFlag = Annotated[
    bool,
    typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version."),
]


@app.callback(invoke_without_command=True, epilog=EXAMPLES)
def launch(
    context: typer.Context,
    port: PortOption = None,
    no_open: NoOpenFlag = False,
    version: VersionFlag = False,
) -> None:
    """Pac-Man and Othello, with opponents you can play, watch think, measure and replace.

    With no command, opens the page or, with no display, offers both games in the terminal.
    """
    if context.invoked_subcommand is not None:
        return
    if (serving := Serving(port, no_open)).is_wanted:
        show_page(serving)
    else:
        offer_terminal("", offer_games)


def main() -> None:
    """Run the command line. Typer itself ends Ctrl-C quietly, with status 130."""
    gc.set_threshold(10_000)  # or loading modules sets off collections that find nothing
    _replace_missing_streams()
    _tolerate_any_encoding()
    try:
        try:
            app(prog_name="parlour")
        finally:
            _flush_results()
    except ParlourError as error:
        notice(str(error))
        sys.exit(error.exit_status)
    except OSError as error:  # such as results sent to a full disk
        notice(f"Parlour had to stop: {error}.")
        sys.exit(1)
    except MemoryError:
        notice("Parlour had to stop: there is not enough memory.")
        sys.exit(1)
    finally:
        gc.freeze()  # spares the exit a tenth of a second of collecting what is about to go anyway


def _replace_missing_streams() -> None:
    """Python has None for a stream that was closed, or that Windows gives no console."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115


def _tolerate_any_encoding() -> None:
    """Turn a character that the console lacks, or a stray byte of input, into a placeholder."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def _flush_results() -> None:
    """Flush now, because Python complains if that fails while it is shutting down."""
    try:
        sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            raise
