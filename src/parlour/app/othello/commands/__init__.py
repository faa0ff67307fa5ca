"""Every command, with its keys and when it applies. Front ends make menus and buttons of them."""

from parlour.app.othello.application import Othello
from parlour.app.othello.commands.command import Command, LinkView, View, WindowView
from parlour.app.othello.commands.drill import drill_menu
from parlour.app.othello.commands.file import file_menu
from parlour.app.othello.commands.game import game_menu
from parlour.app.othello.commands.moves import moves_menu
from parlour.app.othello.commands.repertoire import repertoire_commands
from parlour.app.othello.commands.study import library_menu, study_menu

__all__ = ["Command", "LinkView", "View", "WindowView", "menus"]


def menus(
    othello: Othello,
    view: View,
    links: LinkView | str | None = None,
    window: WindowView | None = None,
) -> dict[str, list[Command | None]]:
    """The site itself gives its own address for `links`."""
    controller, library = othello.controller, othello.library
    return {
        "&File": [*file_menu(othello, view, links, window)],
        "&Game": [*game_menu(controller, view)],
        "&Moves": [*moves_menu(controller, view)],
        "&Study": [*study_menu(controller, view), None, *repertoire_commands(othello, view)],
        "&Drill": [*drill_menu(othello, view)],
        **(
            {"&Library": [*library_menu(controller, library, window)]} if library and window else {}
        ),
        "&Help": [Command("help", "&How to play", "", view.show_help)],
    }
