"""The cabinet's questions and files."""

from collections.abc import Callable
from datetime import datetime

from parlour.pacman.replay.replay import SUFFIX, Replay, load_replay, save_replay
from parlour.views.browser import Browser


class Dialogs:
    """Its owner sets the callbacks."""

    watch: Callable[[Replay], None]
    copy_link: Callable[[], None]

    def __init__(self, browser: Browser) -> None:
        self._browser, self._files = browser, browser.files

    def ask_text(self, prompt: str, text: str, take: Callable[[str], None]) -> None:
        self._browser.dialogs.ask("Pac-Man", prompt, "OK", lambda it: take(it.strip()), text)

    def ask_maze(self, take: Callable[[str], None]) -> None:
        self._files.choose("Open a maze", lambda paths: take(str(paths[0])))

    ask_drawing = ask_maze

    def save_maze(self, file_name: str, text: str) -> None:
        self._files.save("Save the maze", file_name, lambda path: path.write_bytes(text.encode()))

    def open_replay(self) -> None:
        self._files.choose("Open a replay", lambda paths: self.watch(load_replay(paths[0])))

    def save_replay(self, replay: Replay) -> None:
        name = f"pacman-{datetime.now():%Y-%m-%d-%H%M%S}{SUFFIX}"
        self._files.save("Save the replay", name, lambda path: save_replay(path, replay))

    def close_window(self) -> None:
        self._browser.address.go("")
