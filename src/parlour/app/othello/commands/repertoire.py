"""The repertoire's commands."""

from functools import partial

from parlour.app.othello.application import Othello
from parlour.app.othello.commands.command import Command, Menu, View
from parlour.othello.board import Colour
from parlour.othello.repertoire import title_of

_KEYS = {Colour.BLACK: "Alt+B", Colour.WHITE: "Alt+W"}


def repertoire_commands(othello: Othello, view: View) -> Menu:
    repertoires = othello.repertoire.repertoires

    def toggle(colour: Colour) -> None:
        if not repertoires.is_marked(colour):
            repertoires.mark(colour)
            return
        lines = repertoires[colour].through(othello.session.game.board)
        which = "the line that passes" if len(lines) == 1 else f"the {len(lines):,} lines that pass"
        question = f"Remove {which} through this position from your {title_of(colour)}?"
        view.confirm("Remove", question, partial(repertoires.remove, colour, lines))
        othello.changed()  # a menu has already taken its tick away

    yield Command("repertoire", "Re&pertoire…", "Alt+P", othello.repertoire.open)
    for colour, keys in _KEYS.items():
        yield Command(
            f"keep_{colour.value.lower()}",
            f"Keep this line as {colour.value}",
            keys,
            partial(toggle, colour),
            lambda: repertoires.can_mark,
            partial(repertoires.is_marked, colour),
        )
