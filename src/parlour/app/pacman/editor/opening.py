"""The editor's addresses: `pacman/edit/MAZE` until something is drawn, then `pacman/draft/KEY`."""

import secrets
from urllib.parse import quote, unquote

from parlour.app.pacman.editor.editor import MAX_NAME_CHARACTERS, Editor
from parlour.app.pacman.editor.layout import Layout
from parlour.app.pacman.names import maze_label
from parlour.app.pacman.play.links import named_maze
from parlour.app.pacman.saved_mazes import OWN, Draft, SavedMazes
from parlour.errors import ParlourError
from parlour.support.translation import _

EDIT, DRAFT = "pacman/edit/", "pacman/draft/"


def edit_address(source: str) -> str:
    """For a built-in, generated or saved maze or, with no source, an empty room."""
    return EDIT + quote(source, safe=":,", errors="replace")


def draft_of(mazes: SavedMazes, name: str, text: str) -> str:
    """The address of a new draft, for a maze from a file or a link, which no address may name."""
    name, rows = _copy_name(name), Layout.read(text, name).rows
    draft = next((it for it in mazes.drafts if (it.name, it.rows) == (name, rows)), None)
    if draft is None:
        mazes.require_room_for_draft()
        mazes.swap_draft(None, draft := Draft(name, rows, secrets.token_hex(8)))
    return DRAFT + draft.key


def open_editor(mazes: SavedMazes, address: str) -> Editor:
    """Raises `ParlourError`."""
    if address.startswith(DRAFT):
        for draft in mazes.drafts:
            if address == DRAFT + draft.key:
                return Editor(mazes, draft.name, Layout.of_rows(draft.rows), draft)
        raise ParlourError(_("That drawing has been saved or discarded. Look in the maze editor."))
    source = unquote(address.removeprefix(EDIT))
    if source.startswith(OWN):
        text, name = mazes.find_text(source)
        return Editor(mazes, name, Layout.read(text, name))
    if not source:
        return Editor(mazes, _("New maze"), Layout.blank())
    maze = named_maze(source)
    return Editor(mazes, _copy_name(maze.name), Layout.read(maze.text))


def _copy_name(name: str) -> str:
    copy = _("{name} copy")
    return copy.format(
        name=maze_label(name).removesuffix(".lay")[: MAX_NAME_CHARACTERS - len(copy)]
    )
