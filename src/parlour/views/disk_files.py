"""Files opened and saved where they lie, which a browser's own dialogs do not allow."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from parlour.errors import ParlourError
from parlour.support.outputs import write_output
from parlour.support.translation import _, ngettext
from parlour.views import icons
from parlour.views.channel import Channel
from parlour.views.dialogs import Dialog, Dialogs, Fields
from parlour.views.dom import Child, h
from parlour.views.files import Files, Take, Write
from parlour.views.widgets import item

_MOST_LISTED = 500


class DiskFiles(Files):
    def __init__(self, channel: Channel, notify: Callable[[str], None], dialogs: Dialogs) -> None:
        super().__init__(channel, notify)
        self._dialogs, self._place = dialogs, Path.cwd()
        self._entries: list[tuple[bool, str]] = []
        """Whether it is a file, and its name."""

    def choose(
        self,
        title: str,
        take: Take,
        suffixes: Sequence[str] = (),
        *,
        many: bool = False,
        folders: bool = False,
    ) -> None:
        def accept(name: str) -> None:
            path = self._path(name)
            if path.is_dir() and not folders:
                self._enter(path, suffixes)
                return
            if not path.exists():
                raise ParlourError(_("There is no file called {name}.").format(name=path))
            take([path])
            self._dialogs.close(dialog)

        prompt = _("A name or path, or nothing for this whole folder") if folders else _("Name")
        dialog = self._show(title, _("Open"), prompt, "", suffixes, accept)

    def save(self, title: str, name: str, write: Write) -> None:
        def accept(typed: str) -> None:
            path = self._path(typed)
            if path.is_dir():
                self._enter(path, [suffix])
                return
            path = path if path.suffix else path.with_suffix(suffix)
            write_output(path, self._content(path.name, write), self._notify)
            self._dialogs.close(dialog)
            self._notify(_("Saved as {name}.").format(name=path.name))

        suffix = Path(name).suffix
        dialog = self._show(title, _("Save"), _("Name"), name, [suffix], accept)

    def _show(
        self,
        title: str,
        verb: str,
        prompt: str,
        name: str,
        suffixes: Sequence[str],
        accept: Callable[[str], None],
    ) -> Dialog:
        """With a `name` to start from, a click on a file only takes its name."""
        typed = name

        def pick(is_file: bool, entry: str) -> None:
            nonlocal typed
            if not is_file:
                self._enter(self._path(entry), suffixes)
            elif name:
                typed = entry
            else:
                accept(entry)

        def content() -> Child:
            field = h("input", name="name", value=typed, spellcheck="false", autofocus=True)
            return [self._listing(pick), h("label", prompt, field, class_="field")]

        def submit(fields: Fields) -> None:
            accept(fields["name"].strip())

        self._enter(self._place if self._place.is_dir() else Path.home(), suffixes)
        self._dialogs.show(dialog := Dialog(title, content, verb, submit, stays=True, style="disk"))
        return dialog

    def _listing(self, pick: Callable[[bool, str], None]) -> Child:
        lines = [
            item(
                name,
                partial(pick, is_file, name),
                icon_path=icons.FILE if is_file else icons.FOLDER,
            )
            for is_file, name in self._entries[:_MOST_LISTED]
        ]
        up = item(_("Up one folder"), partial(pick, False, os.pardir), icon_path=icons.BACK)
        rest = len(self._entries) - _MOST_LISTED
        more = ngettext("{count} more is not listed.", "{count} more are not listed.", rest)
        return [
            h("p", str(self._place), class_="muted"),
            h("div", up, lines, class_="list", key=str(self._place)),
            h("p", rest > 0 and more.format(count=rest), class_="muted"),
        ]

    def _path(self, name: str) -> Path:
        return Path(os.path.normpath(self._place / os.path.expanduser(name)))  # noqa: PTH111

    def _enter(self, folder: Path, suffixes: Sequence[str]) -> None:
        try:
            entries = [(not each.is_dir(), each.name) for each in os.scandir(folder)]
        except OSError as error:
            refusal = _("Cannot open {name}: {reason}.")
            raise ParlourError(refusal.format(name=folder, reason=error.strerror)) from error
        self._place, endings = folder, tuple(suffixes) or ""
        self._entries = [
            (is_file, name)
            for is_file, name in sorted(entries, key=lambda each: (each[0], each[1].casefold()))
            if not name.startswith(".") and (not is_file or name.lower().endswith(endings))
        ]
