"""Files in and out by upload and download. A page is given paths, and reads them as usual."""

import tempfile
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

from parlour.support.translation import _
from parlour.views.channel import Channel
from parlour.views.messages import FileEffects, FileEvents, Upload

Take = Callable[[list[Path]], object]
Write = Callable[[Path], object]


class Files:
    def __init__(self, channel: Channel, notify: Callable[[str], None]) -> None:
        self._script, self._on, self._notify = (
            FileEffects(channel),
            channel.listen(FileEvents),
            notify,
        )
        self._on.too_large, self._on.unreadable = self._refuse_size, self._refuse_unreadable

    def choose(
        self,
        title: str,
        take: Take,
        suffixes: Sequence[str] = (),
        *,
        many: bool = False,
        folders: bool = False,
    ) -> None:
        """`take` gets one path or more. They are folders only where files are opened in place."""
        self._on.chosen = lambda uploads: take(self.keep(uploads))
        self._script.choose_files(list(suffixes), many)

    def save(self, title: str, name: str, write: Write) -> None:
        """`write` makes the file at the path that it is given, or raises `ParlourError`."""
        self._script.download(name, self._content(name, write))

    def keep(self, uploads: list[Upload]) -> list[Path]:
        """Copies that last as long as the tab. They share a folder, as they did on the disk."""
        folder = Path(tempfile.mkdtemp(dir=self._folder.name))
        paths = [folder / (Path(name).name.strip(".") or "file") for name, _content in uploads]
        for path, upload in zip(paths, uploads, strict=True):
            path.write_bytes(upload.content)
        return paths

    @cached_property
    def _folder(self) -> "tempfile.TemporaryDirectory[str]":
        return tempfile.TemporaryDirectory(prefix="parlour-")

    @staticmethod
    def _content(name: str, write: Write) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            write(path := Path(folder, name))
            return path.read_bytes()

    def _refuse_size(self, name: str, limit: int) -> None:
        refusal = _("{name} is larger than the limit of {limit} MiB.")
        self._notify(refusal.format(name=name, limit=limit))

    def _refuse_unreadable(self, name: str) -> None:
        self._notify(_("{name} cannot be read. If it is a folder, zip it first.").format(name=name))
