"""Blobs that only earlier versions wrote, copied to where they belong now."""

from collections.abc import Callable

from msgspec import Struct

from parlour.app.pacman.play.unfinished import copy_old_games
from parlour.app.pacman.saved_mazes import SavedMazes
from parlour.app.pacman.settings import Preferences
from parlour.support.documents import Document
from parlour.support.store import Store

_OPENED_MAZE = "pacman-maze.json"


class _OpenedMaze(Struct):
    """The maze file that the site opened last, which its settings call `files/NAME`."""

    name: str = ""
    text: str = ""


def copy_old_files(store: Store, notify: Callable[[str], None]) -> list[str]:
    """Returns their names. Remove them only once the copies are known to be saved."""
    names = copy_old_games(store)
    if (maze := Document.of(store, _OPENED_MAZE, 1, _OpenedMaze, notify).load()).name:
        mazes, preferences = SavedMazes(store, notify), Preferences(store, notify)
        source = mazes.add(maze.name, maze.text)
        if preferences.saved.maze == f"files/{maze.name}":
            preferences.change(maze=source)
        names.append(_OPENED_MAZE)
    return names
