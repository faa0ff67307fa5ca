"""What a host supplies: a store, a runner of jobs, and a list of what it can do."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Flag, auto
from typing import Any, Protocol

from parlour.app.jobs import Runner
from parlour.support.progress import Progress
from parlour.support.store import Store


class Ability(Flag):
    LINKS = auto()
    """Addresses, the clipboard, and files in and out. The sandbox has none."""
    PROGRAMS = auto()
    """Plug-in files and outside engines, each in a process of its own."""
    THREADS = auto()
    FILES_IN_PLACE = auto()
    """Opening and saving on the disk, and not by upload and download."""


class PageStore(Store, Protocol):
    @property
    def is_saving(self) -> bool:
        """Whether something that was written has yet to arrive."""

    def changes(self) -> list[str]:
        """The names that other tabs have written or removed since the last call."""


class PageRunner(Runner, Protocol):
    @property
    def is_starting(self) -> bool:
        """Whether a job waits for its worker to start."""

    def warm_up(self) -> None:
        """Start a worker before its first job."""

    def rest(self) -> None:
        """Give back the memory of the workers, whose page has closed."""


@dataclass(frozen=True)
class Host:
    store: PageStore
    runner: PageRunner
    can: Ability
    site: str = ""
    """The address at which others can open this page, if there is one."""
    languages: Sequence[str] = ()
    """Those that the browser prefers, such as `ja-JP`."""
    options: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """What the command line or the workshop asks of a page, by its name."""
    cores: int = 1
    """How many workers one task may keep busy."""
    show_progress: Progress = lambda done, total: None
    """Of work that keeps a page from being drawn, which only the sandbox allows."""
