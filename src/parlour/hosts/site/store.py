"""The `Store` of a page: a copy of the browser's local storage, which a worker cannot reach."""

from collections.abc import Callable

from parlour.support.store import MemoryStore, Release


class BrowserStore(MemoryStore):
    """The script saves each change, and reports those that other tabs make."""

    def __init__(self, stored: dict[str, str], tab: int, effect: Callable[..., None]) -> None:
        super().__init__()
        self._tab, self._effect = tab, effect
        for name, text in stored.items():
            self.update(name, text)

    def update(self, name: str, text: str | None) -> None:
        if text is None:
            self.blobs.pop(name, None)
        else:
            self.blobs[name] = text.encode(errors="replace")

    def write(self, name: str, content: bytes) -> None:
        super().write(name, content)
        self._effect("store", name, content.decode())

    def set_aside(self, name: str) -> str:
        aside = super().set_aside(name)
        self.write(aside, self.blobs[aside])
        return aside

    def claim(self, name: str) -> Release | None:
        """Each open tab has a number of its own, and gets the names that end in it."""
        return super().claim(name) if name.endswith(f"-{self._tab}.json") else None
