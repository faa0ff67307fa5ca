"""The choice of games that stands in for the home page where there is no display."""

import sys

from parlour.cli.output import notice
from parlour.errors import ParlourError

MENU = """
  1  Pac-Man
  2  Othello
  q  Quit
"""


def offer_games() -> None:
    """Play games in the terminal until the user quits or the input ends."""
    from parlour.cli.othello import play as othello
    from parlour.cli.pacman import play as pacman

    while (answer := _ask()) not in ("q", "quit", "exit"):
        try:
            if answer in ("1", "p", "pacman", "pac-man"):
                pacman.play_in_terminal()
            elif answer in ("2", "o", "othello"):
                othello.play_in_terminal()
            else:
                notice("Type 1, 2 or q, and then Enter.")
        except ParlourError as error:
            notice(str(error))


def _ask() -> str:
    print(f"{MENU}\nWhich game? ", end="", flush=True)
    line = sys.stdin.readline()
    if not line:
        print()
        return "quit"
    return line.strip().lower()
