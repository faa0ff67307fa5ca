"""Files and typed names. A visitor's file is copied to Python's own folder, and read as usual."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

import msgspec

from parlour.errors import ParlourError
from parlour.pacman import load_maze
from parlour.pacman.replay.replay import SUFFIX, Replay, load_replay, save_replay
from parlour.support.documents import Document
from parlour.views.browser import Browser, opened_files
from parlour.views.dom import Child, h

_FOLDER = Path("files")


class _SavedMaze(msgspec.Struct):
    """The maze file opened last, which the settings may name on the next visit."""

    name: str = ""
    text: str = ""


class Dialogs:
    """Its owner sets the four callbacks."""

    perform: Callable[[Callable[[], object]], None]
    watch: Callable[[Replay], None]
    choose_maze: Callable[[str], None]
    copy_link: Callable[[], None]

    def __init__(self, browser: Browser, notify: Callable[[str], None]) -> None:
        self._browser, self._notify = browser, notify
        self._maze = Document.of(browser.store, "pacman-maze.json", 1, _SavedMaze, notify)
        self._question: tuple[str, str, Callable[[str], None]] | None = None
        self._take_asked: Callable[[str], None] | None = None
        self._restore_maze()

    def ask_text(self, prompt: str, text: str, take: Callable[[str], None]) -> None:
        self._question = prompt, text, take
        self._browser.redraw()

    def ask_maze(self, take: Callable[[str], None]) -> None:
        self._take_asked = take
        self._browser.effect("click", "maze-file")

    def ask_drawing(self, take: Callable[[str], None]) -> None:
        self._take_asked = take
        self._browser.effect("click", "drawing-file")

    def save_maze(self, file_name: str, text: str) -> None:
        self._browser.download(file_name, text.encode())
        self._notify(f"Downloaded the maze as {file_name}.")

    def open_replay(self) -> None:
        self._browser.effect("click", "replay-file")

    def save_replay(self, replay: Replay) -> None:
        path = Path(f"pacman-{datetime.now():%Y-%m-%d-%H%M%S}{SUFFIX}")
        save_replay(path, replay)
        self._browser.download(path.name, path.read_bytes())
        path.unlink()

    def close_window(self) -> None:
        self._browser.effect("click", "leave-pacman")

    def open_workshop(self) -> None:
        self._browser.effect("click", "to-workshop")

    def take_dropped(self, files: list[list[str]]) -> None:
        self._take_asked = None
        for file in files[:1]:
            (self._take_replay if SUFFIX in file[0].lower() else self._take_maze)([file])

    def render(self) -> Child:
        return [
            h("input", id="maze-file", type="file", hidden=True, on_change=self._take_maze),
            h("input", id="drawing-file", type="file", hidden=True, on_change=self._take_drawing),
            h("input", id="replay-file", type="file", hidden=True, on_change=self._take_replay),
            h("a", id="to-workshop", href="#workshop", hidden=True),
            self._question and self._render_question(*self._question),
        ]

    def _render_question(self, prompt: str, text: str, take: Callable[[str], None]) -> Child:
        def close() -> None:
            self._question = None

        def submit(fields: dict[str, str]) -> None:
            close()
            self.perform(lambda: take(fields["answer"].strip()))

        field = h("input", name="answer", value=text, autocapitalize="off", spellcheck="false")
        cancel = h("button", "Cancel", type="button", on_click=close)
        buttons = h("footer", cancel, h("button", "OK", class_="primary"))
        form = h("form", h("label", prompt, field), buttons, on_submit=submit)
        return h("dialog", form, on_cancel=close)

    def _take_replay(self, files: list[list[str]]) -> None:
        path = _write(*opened_files(files)[0])
        try:
            self.watch(load_replay(path))
        finally:
            path.unlink()

    def _take_drawing(self, files: list[list[str]]) -> None:
        path, take = _write(*opened_files(files)[0]), self._take_asked
        if take:
            self.perform(lambda: take(str(path)))
        path.unlink()
        self._restore_maze()

    def _take_maze(self, files: list[list[str]]) -> None:
        path = _write(*opened_files(files)[0])
        try:
            maze = load_maze(path)
            maze.require_playable()
        except ParlourError:
            path.unlink()
            self._restore_maze()
            raise
        self._maze.update(lambda _: _SavedMaze(path.name, maze.text))
        if take := self._take_asked:
            self._take_asked = None
            self._notify(f"Opened the {maze.name} maze.")
            self.perform(lambda: take(str(path)))
        else:
            self.choose_maze(str(path))

    def _restore_maze(self) -> None:
        if (saved := self._maze.load()).name:
            _write(saved.name, saved.text.encode())


def _write(name: str, content: bytes) -> Path:
    _FOLDER.mkdir(exist_ok=True)
    path = _FOLDER / Path(name).name
    path.write_bytes(content)
    return path
