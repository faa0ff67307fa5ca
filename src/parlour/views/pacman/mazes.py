"""Mazes as thumbnails: to choose the one to play, and to start a drawing from."""

import random
import re
from collections.abc import Iterator
from functools import lru_cache, partial
from pathlib import Path

from parlour.app.pacman.editor.layout import Layout
from parlour.app.pacman.editor.opening import DRAFT, draft_of, edit_address
from parlour.app.pacman.names import maze_label
from parlour.app.pacman.play.games import Games
from parlour.app.pacman.saved_mazes import OWN
from parlour.errors import ParlourError
from parlour.pacman.maze.drawing import Drawing
from parlour.pacman.maze.symbols import WALL
from parlour.pacman.maze.text import built_in_mazes, find_maze_text
from parlour.support.translation import _
from parlour.views import icons
from parlour.views.browser import Browser
from parlour.views.dom import Child, Element, h
from parlour.views.host import Ability
from parlour.views.pacman.files import MAZE_SUFFIXES, choose_maze_file
from parlour.views.pacman.icons import MAZE
from parlour.views.pacman.subpage import MENU, MORE
from parlour.views.page import Screen
from parlour.views.widgets import Act, button, group, item

_RANDOM_MAZES = 100_000
_OPTIONS = "pacman/options"


def maze_chooser(browser: Browser, games: Games) -> Screen:
    def choose(source: str) -> None:
        games.change(maze=source.strip())

    def open_file(paths: list[Path]) -> None:
        choose_maze_file(games, paths[0], Ability.FILES_IN_PLACE in browser.can)

    chosen, maze = games.settings.maze, games.chosen_setup.maze
    listed = {source: (label, text) for source, label, text in _listed(games)}
    listed.setdefault(chosen, (maze_label(maze.name), maze.text))
    cards = [
        _card(label, _rows(text), partial(choose, source), aria_pressed=source == chosen)
        for source, (label, text) in listed.items()
    ]
    prompt = _("A number, and perhaps a size, such as random:7,60x41")
    ask = partial(browser.dialogs.ask, _("Random maze"), prompt, _("Use"), choose, "random:7,60x41")
    from_file = partial(browser.files.choose, _("Open a maze"), open_file, MAZE_SUFFIXES)
    others = group(
        "",
        item(_("New random maze"), lambda: choose(_random_source()), icon_path=icons.REDO),
        item(_("Random maze of any size"), ask, icon_path=MAZE),
        Ability.LINKS in browser.can and item(_("From a file"), from_file, icon_path=icons.FOLDER),
        item(_("Draw your own"), "pacman/editor", icon_path=icons.EDIT),
    )
    body = [
        h("div", cards, class_="mazes"),
        others,
        button(_("Done"), _OPTIONS, style="primary large pinned"),
    ]
    return Screen(_("Maze"), body, style=f"{MENU} chooser", parent=_OPTIONS)


def editor_starts(browser: Browser, games: Games) -> Screen:
    def open_file(paths: list[Path]) -> None:
        text, name = find_maze_text(paths[0])
        browser.address.go(draft_of(games.mazes, name, text))
        if unknown := Drawing(text, name).unknown_symbols:
            notice = _("Unknown symbols became floor: {symbols}")
            browser.notify(notice.format(symbols=" ".join(map(repr, unknown))))

    drafts = [_card(it.name, it.rows, DRAFT + it.key) for it in games.mazes.drafts]
    starts = [_card(_("Empty room"), Layout.blank().rows, edit_address(""))]
    starts += [
        _card(label, _rows(text), edit_address(source)) for source, label, text in _listed(games)
    ]
    from_file = partial(browser.files.choose, _("Open a maze"), open_file, MAZE_SUFFIXES)
    body = [
        drafts and _section(_("Unsaved drawings"), drafts),
        _section(_("Start from"), starts),
        group(
            "",
            item(
                _("A random maze"),
                lambda: browser.address.go(edit_address(_random_source())),
                icon_path=MAZE,
            ),
            Ability.LINKS in browser.can
            and item(_("From a file"), from_file, icon_path=icons.FOLDER),
        ),
    ]
    return Screen(_("Maze editor"), body, style=f"{MENU} starts", parent=MORE)


def _listed(games: Games) -> Iterator[tuple[str, str, str]]:
    """The source, label and text of each."""
    for name in built_in_mazes():
        yield name, maze_label(name), find_maze_text(name)[0]
    for name, text in sorted(games.mazes.mazes.items()):
        yield OWN + name, name, text


def _section(title: str, cards: Child) -> Element:
    return h("section", h("h2", title), h("div", cards, class_="mazes"), class_="group")


def _card(label: str, rows: tuple[str, ...], act: Act, **attributes: object) -> Element:
    return button([_thumbnail(rows), h("span", label)], act, True, "", **attributes)


@lru_cache(128)
def _rows(text: str) -> tuple[str, ...]:
    try:
        return Layout.read(text).rows
    except ParlourError:  # Choosing it will say why.
        return (" ",)


@lru_cache(128)
def _thumbnail(rows: tuple[str, ...]) -> Element:
    runs = ((run, y) for y, row in enumerate(rows) for run in re.finditer(f"{WALL}+", row))
    walls = "".join(f"M{run.start()} {y}H{run.end()}v1H{run.start()}z" for run, y in runs)
    return h("svg", h("path", d=walls), viewBox=f"0 0 {len(rows[0])} {len(rows)}", aria_hidden=True)


def _random_source() -> str:
    return f"random:{random.randrange(_RANDOM_MAZES)}"
