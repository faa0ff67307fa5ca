"""The site's store: a copy of the browser's storage, which script/storage.ts keeps in step."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from parlour.support.store import MemoryStore
from parlour.support.translation import _
from parlour.views.channel import Channel, Effects, Events

_INCOMING = "incoming/"
"""Begins the name of what a tab of an earlier Parlour wrote, where this one had written too."""


class StoreEffects(Effects):
    def store(self, name: str, content: bytes | None) -> None:
        """None removes it. Each is answered by `saved`."""


class StoreEvents(Events):
    saved: Callable[[str, bool], object]
    stored: Callable[[str, bytes | None], object]
    """By another tab."""


class BrowserStore(MemoryStore):
    def __init__(self, channel: Channel, blobs: dict[str, bytes]) -> None:
        super().__init__()
        self.blobs, self._script = blobs, StoreEffects(channel)
        self._under_way = Counter[str]()
        self._failed: set[str] = set()
        self._changes: list[str] = []
        on = channel.listen(StoreEvents)
        on.saved, on.stored = self._settle, self._take
        for name in self.names(_INCOMING):
            self._merge(name)

    @property
    def is_saving(self) -> bool:
        return self._under_way.total() > 0

    @property
    def trouble(self) -> str:
        full = _("Your latest work is not saved: the browser's storage is full or forbidden.")
        return full if self._failed else ""

    def changes(self) -> list[str]:
        changes, self._changes = self._changes, []
        return changes

    def write(self, name: str, content: bytes) -> None:
        super().write(name, content)
        self._send(name)

    def remove(self, name: str) -> None:
        super().remove(name)
        self._send(name)

    def _merge(self, name: str) -> None:
        from parlour.app.backup.merging import take_in

        with suppress(ValueError):  # It is damaged, and stays where it is.
            take_in(self, name.removeprefix(_INCOMING), self.blobs[name])
            self.remove(name)

    def _send(self, name: str) -> None:
        """What failed before goes again, since there may be room by now."""
        for each in (name, *(it for it in self._failed - {name} if not self._under_way[it])):
            self._under_way[each] += 1
            self._script.store(each, self.blobs.get(each))

    def _settle(self, name: str, is_saved: bool) -> None:
        self._under_way[name] -= 1
        (self._failed.discard if is_saved else self._failed.add)(name)

    def _take(self, name: str, content: bytes | None) -> None:
        if self._under_way[name] or name in self._failed:
            return  # Ours is the later, or the only copy of something.
        if content is None:
            self.blobs.pop(name, None)
        else:
            self.blobs[name] = content
        self._changes.append(name)
