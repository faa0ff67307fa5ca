"""The menus around the editor: the list of mazes, starting a drawing, and saving or sharing it."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

from parlour.app.pacman.editor.easel import Actions, Easel
from parlour.app.pacman.editor.editor import MAX_NAME_CHARACTERS, TOOLS, Editor
from parlour.app.pacman.editor.gallery import Gallery
from parlour.app.pacman.editor.layout import Layout
from parlour.app.pacman.menus.menu import Item, Page, neighbour
from parlour.app.pacman.menus.rows import Rows
from parlour.app.pacman.play.session import Session, Setup
from parlour.app.pacman.saved_mazes import OWN, Draft
from parlour.app.pacman.settings import Settings
from parlour.errors import ParlourError
from parlour.pacman.maze.drawing import Drawing
from parlour.pacman.maze.text import built_in_mazes, find_maze_text

if TYPE_CHECKING:
    from parlour.app.pacman.cabinet import Cabinet

_RANDOM_MAZES = 100_000
_COPY = " copy"
_read = lru_cache(1024)(Layout.read)


class _Listed(NamedTuple):
    source: str
    """As the settings name it."""
    name: str
    about: str
    sheet: Layout


class MazePages:
    def __init__(self, cabinet: "Cabinet") -> None:
        self._cabinet, self._menu, self._shelf = cabinet, cabinet.menu, cabinet.shelf
        self._rows = Rows(cabinet)
        self._easel: Easel | None = None
        """The latest to be opened."""

    @property
    def drawn_setup(self) -> Setup | None:
        """A game on the drawing, while the editor is open. Raises `ParlourError`."""
        easel = self._easel
        return self._setup(easel.editor) if easel and self._menu.holds(easel) else None

    def choice(self) -> Item:
        """The row that chooses the maze to play. It opens the thumbnails."""
        choose, mazes = self._rows.setter("maze"), self._listed()
        dialogs = self._cabinet.dialogs
        prompt = "A maze by name, such as random:7, or random:7,60x41 to set its size."
        extras = [
            Item(
                "New random maze",
                "A symmetric maze with no dead ends, made for you now.",
                lambda: choose(_random_source()),
            ),
            Item("From a file…", "Open a .lay file.", partial(dialogs.ask_maze, choose)),
            Item("Other…", prompt, partial(dialogs.ask_text, prompt, "random:7,60x41", choose)),
        ]

        def page() -> Page:
            chosen = self._cabinet.settings.maze
            cards = [
                Item(name, about, self._closing(partial(choose, source)), marked=source == chosen)
                for source, name, about, _ in mazes
            ]
            others = [replace(extra, activate=self._closing(extra.activate)) for extra in extras]
            return self._gallery("Maze", [*cards, *others], [maze.sheet for maze in mazes])

        row = self._rows.choice("Maze", "maze", {it.source: it.about for it in mazes}, extras)
        return replace(row, activate=partial(self._menu.open, page))

    def entrance(self) -> Item:
        """The title screen's row, which keeps unsaved drawings in mind."""
        count, enter = len(self._shelf.drafts), partial(self._menu.open, self._starts)
        return Item(
            "Maze editor", "Draw a maze of your own.", enter, f"{count} unsaved" if count else ""
        )

    def _starts(self) -> Page:
        """What a drawing can start from, unfinished ones first."""
        cards: list[Item] = []
        sheets: list[Layout] = []

        def offer(
            label: str, about: str, name: str, sheet: Layout, draft: Draft | None = None
        ) -> None:
            cards.append(Item(label, about, partial(self._edit, name, sheet, draft)))
            sheets.append(sheet)

        for it in self._shelf.drafts:
            offer(f"Unsaved: {it.name}", "Go on drawing.", it.name, Layout.of_rows(it.rows), it)
        offer("Blank", "Start from an empty room.", "untitled", Layout.blank())
        for source, name, about, sheet in self._listed():
            if source.startswith(OWN):
                offer(name, f"{about} Change it.", name, sheet)
            else:
                offer(name, f"{about} Start from a copy.", _copy_name(name), sheet)
        from_file = partial(self._cabinet.dialogs.ask_drawing, self._edit_source)
        others = [
            Item(
                "Random",
                "Start from a generated maze.",
                lambda: self._edit_source(_random_source()),
            ),
            Item("From a file…", "Start from a .lay file.", from_file),
        ]
        return self._gallery("Maze editor", [*cards, *others], sheets)

    def way_back(self, session: Session) -> list[Item]:
        """For the menus of a trial."""
        if not (session.setup.trial and self._easel):
            return []
        return [Item("Back to the editor", "Go on drawing.", partial(self._show, self._easel))]

    def way_in(self, session: Session) -> list[Item]:
        """For the menus of a game on a maze that is not in the list, as one from a link is not."""
        maze = session.setup.maze
        if session.setup.trial or any(_read(maze.text) == it.sheet for it in self._listed()):
            return []
        about = "Leave this game, to change its maze or save it among your own."
        edit = partial(self._edit, _copy_name(maze.name), _read(maze.text))
        return [Item("Edit this maze", about, edit)]

    def _listed(self) -> list[_Listed]:
        mazes = [
            _Listed(name, name, "A built-in maze.", _read(find_maze_text(name)[0]))
            for name in built_in_mazes()
        ]
        for name, text in sorted(self._shelf.mazes.items()):
            try:
                mazes.append(_Listed(OWN + name, name, "A maze of your own.", _read(text, name)))
            except ParlourError as error:
                self._cabinet.notify(str(error))
        source, chosen = self._cabinet.settings.maze, self._cabinet.chosen_setup.maze
        if all(source != maze.source for maze in mazes):
            mazes.append(_Listed(source, chosen.name, f"{source}.", _read(chosen.text)))
        return mazes

    def _gallery(self, title: str, items: Sequence[Item], sheets: Sequence[Layout]) -> Page:
        gallery = Gallery(self._menu, sheets, self._cabinet.settings.palette)
        return replace(self._rows.page(title, items), screen=gallery)

    def _edit_source(self, source: str) -> None:
        text, name = find_maze_text(source)
        self._edit(_copy_name(name), Layout.read(text, name))
        if unknown := Drawing(text, name).unknown_symbols:
            self._cabinet.notify(f"Unknown symbols became floor: {', '.join(map(repr, unknown))}.")

    def _edit(self, name: str, sheet: Layout, draft: Draft | None = None) -> None:
        editor = Editor(self._shelf, name, sheet, draft)
        actions = Actions(
            open_menu=lambda: self._menu.open(partial(self._options, easel)),
            try_it=lambda: self._try(easel),
            save=partial(self._ask_name, editor),
            copy_link=self._cabinet.dialogs.copy_link,
        )
        easel: Easel = Easel(editor, actions, lambda: self._cabinet.settings.palette)
        self._show(easel)

    def _show(self, easel: Easel) -> None:
        def page() -> Page:
            editor, tool = easel.editor, easel.editor.tool
            row = Item(
                f"{editor.name},", tool.help, easel.actions.open_menu, tool.name, slides=True
            )
            return Page("Drawing", [row], screen=easel)

        self._cabinet.pages.show_title()
        self._cabinet.notices.dismiss()
        self._easel = easel
        self._menu.open(page)

    def _options(self, easel: Easel) -> Page:
        """It repeats the buttons, for those who have only keys or a gamepad."""
        editor, actions = easel.editor, easel.actions

        def resizer(label: str, tiles: int, way: str) -> Item:
            about = "Tiles are added or taken just inside the border."
            return Item(label, about, value=str(tiles), adjust=lambda n: editor.resize(**{way: n}))

        def next_tool(step: int) -> None:
            easel.choose(neighbour(TOOLS, editor.tool, step))

        items = [
            Item("Go on drawing", "Arrows move a cursor, and Enter paints.", self._menu.back),
            Item("Try it", "Play it now. The game's menu leads back.", actions.try_it),
            Item("Save…", "Keep it in the list of mazes, and choose it.", actions.save),
            Item("Save as a file…", "Write a .lay file.", partial(self._save_file, editor)),
            Item("Copy link", "Whoever opens it plays this maze.", actions.copy_link),
            Item("Tool", editor.tool.help, value=editor.tool.name, adjust=next_tool),
            self._rows.flag("Mirror", "Paint both sides.", editor.mirrored, easel.toggle_mirror),
            resizer("Width", editor.sheet.width, "columns"),
            resizer("Height", editor.sheet.height, "rows"),
            *self._removal(editor),
            Item("Leave", "Unsaved drawing is kept for later.", partial(self._leave, editor)),
        ]
        return Page("Maze editor", items)

    def _removal(self, editor: Editor) -> list[Item]:
        def discard() -> None:
            editor.discard()
            self._leave(editor)

        def delete() -> None:
            if self._cabinet.settings.maze == OWN + editor.name:
                self._cabinet.change(maze=Settings().maze)
            self._shelf.remove(editor.name)
            self._leave(editor)

        if editor.is_unsaved:
            label, about, act = "Discard", "Throw away what you have not saved.", discard
        elif editor.name in self._shelf.mazes and not editor.would_replace(editor.name):
            label, about, act = "Delete", f"Take “{editor.name}” off the list for good.", delete
        else:
            return []
        return [Item(f"{label}…", about, partial(self._confirm, label, about, act))]

    def _confirm(self, label: str, about: str, act: Callable[[], None]) -> None:
        items = [Item("Cancel", about, self._menu.back), Item(label, about, self._closing(act))]
        self._menu.open(lambda: Page(f"{label}?", items))

    def _closing(self, act: Callable[[], object] | None) -> Callable[[], None]:
        def close_and_act() -> None:
            self._menu.back()
            if act:
                act()

        return close_and_act

    def _leave(self, editor: Editor) -> None:
        self._cabinet.pages.show_title()
        if editor.is_unsaved:
            self._cabinet.notify("Your unsaved drawing is kept. Find it under Maze editor.")

    def _setup(self, editor: Editor) -> Setup:
        return replace(self._cabinet.chosen_setup, maze=editor.maze())

    def _try(self, easel: Easel) -> None:
        easel.release()
        self._cabinet.start(replace(self._setup(easel.editor), trial=True))
        self._cabinet.notify("The menu leads back to the editor.")

    def _ask_name(self, editor: Editor) -> None:
        def save(name: str) -> None:
            editor.save(name)
            self._cabinet.change(maze=OWN + name)
            self._cabinet.notify(f"Saved “{name}” in the list of mazes. Play now starts on it.")

        def take(name: str) -> None:
            if editor.would_replace(name):
                about = f"You already have a maze called “{name}”."
                self._confirm("Replace", about, partial(save, name))
            else:
                save(name)

        editor.release()
        editor.maze()  # So that a refusal comes before the question.
        self._cabinet.dialogs.ask_text("A name for this maze:", editor.name, take)

    def _save_file(self, editor: Editor) -> None:
        stem = "".join(each if each.isalnum() else "-" for each in editor.name)
        self._cabinet.dialogs.save_maze(f"{stem}.lay", editor.sheet.text)


def _random_source() -> str:
    return f"random:{random.randrange(_RANDOM_MAZES)}"


def _copy_name(name: str) -> str:
    stem = name.removesuffix(".lay").removesuffix(_COPY)
    return stem[: MAX_NAME_CHARACTERS - len(_COPY)] + _COPY
