"""The local host of one tab. Each is a process of its own, so that no tab can stall another."""

from collections.abc import Mapping
from typing import Any

from parlour.app.native_jobs import NativeRunner
from parlour.hosts.local.store import WatchedFolder
from parlour.support.parallel.workers import core_count
from parlour.views.channel import Channel
from parlour.views.host import Ability, Host
from parlour.views.tab import Tab

Options = Mapping[str, Mapping[str, Any]]


class LocalTab:
    """Made before its browser has connected, so that Python starts meanwhile."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._tab: Tab | None = None

    def open(self, languages: list[str]) -> None:
        host = Host(
            WatchedFolder(), NativeRunner(), ~Ability(0), "", languages, self._options, core_count()
        )
        self._tab = Tab(host, Channel())

    def receive(self, event: str) -> str:
        assert self._tab
        return self._tab.receive(event)

    def close(self) -> None:
        if self._tab:
            self._tab.close()
