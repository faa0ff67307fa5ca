"""Replays, mazes and pictures, in from files and out to them."""

import time
import zlib
from datetime import datetime
from functools import partial
from pathlib import Path

from parlour.app.pacman.art.overlay import Overlay
from parlour.app.pacman.play.games import Games
from parlour.app.pacman.play.saving import resume
from parlour.errors import ParlourError
from parlour.pacman import Game, load_maze
from parlour.pacman.replay.replay import MAX_BYTES, SUFFIX, Replay, load_replay, save_replay
from parlour.support.pictures.drawing import Box, Picture
from parlour.support.reading import read_bytes
from parlour.support.store import Store
from parlour.support.translation import _
from parlour.views.browser import Browser
from parlour.views.files import Files
from parlour.views.messages import Upload

MAZE_SUFFIXES = ".lay", ".board", ".txt"
_OPENED, _FILE = "pacman-opened-", "file-"
_REPLAYS_KEPT = 10
"""They are copies of the player's files, kept so that their addresses outlast a reload."""
_PICTURE_HEIGHT = 1160


def keep_replay(store: Store, path: Path) -> str:
    """Gives its address. Raises `ParlourError` if it is no replay."""
    load_replay(path)
    content = read_bytes(path, MAX_BYTES)
    key = f"{int(time.time()):09x}{zlib.crc32(content):08x}"
    for name in store.names(_OPENED)[: 1 - _REPLAYS_KEPT]:
        store.remove(name)
    store.write(f"{_OPENED}{key}{SUFFIX}", content)
    return f"pacman/replay/{_FILE}{key}"


def find_replay(browser: Browser, key: str) -> Replay:
    """By the end of its address, which names an opened file or a kept game."""
    if not key.startswith(_FILE):
        return resume(browser.store, key).timeline.replay()
    name = f"{_OPENED}{key.removeprefix(_FILE)}{SUFFIX}"
    if name not in browser.store.names(_OPENED):
        raise ParlourError(_("That replay is not kept on this device. Open its file again."))
    return load_replay(browser.files.keep([Upload(name, browser.store.read(name) or b"")])[0])


def export_replay(files: Files, replay: Replay) -> None:
    files.save(_("Save replay"), _dated(SUFFIX), partial(save_replay, replay=replay))


def export_picture(files: Files, overlay: Overlay, game: Game) -> None:
    """As it is shown. Only where files are saved in place is there Pillow to paint it."""
    from parlour.app.pacman.art.gif import picture_size
    from parlour.support.pictures.pixels import png_of

    area = Box(0, 0, *picture_size(game.maze, _PICTURE_HEIGHT))
    png = png_of(Picture(area, overlay.with_scoreboard().draw_with_game, area, game), 1)
    files.save(_("Save picture"), _dated(".png"), lambda path: path.write_bytes(png))


def choose_maze_file(games: Games, path: Path, is_lasting: bool) -> None:
    """A file that lasts is read again for each game. Any other joins the player's own mazes."""
    maze = load_maze(path)
    maze.require_playable()
    games.change(maze=str(path) if is_lasting else games.mazes.add(maze.name, maze.text))


def _dated(suffix: str) -> str:
    return f"pacman-{datetime.now():%Y-%m-%d-%H%M%S}{suffix}"
