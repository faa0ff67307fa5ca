"""The site's host. The page's worker begins here: see script/worker.ts."""

from collections.abc import Callable
from typing import Any

import msgspec

from parlour.hosts.site.jobs import WorkerPool, usable_cores
from parlour.hosts.site.store import BrowserStore
from parlour.views.channel import Channel
from parlour.views.host import Ability, Host
from parlour.views.tab import Tab


class _Start(msgspec.Struct):
    site: str
    languages: list[str]
    stored: dict[str, bytes]
    cores: int = 1
    memory_gb: float | None = None


def run(start: str, script: Any) -> Callable[[str], str]:
    given, channel = msgspec.json.decode(start, type=_Start), Channel()
    cores = usable_cores(given.cores, given.memory_gb)
    store, runner = BrowserStore(channel, given.stored), WorkerPool(script.spawn, cores)
    host = Host(store, runner, Ability.LINKS, given.site, given.languages, cores=cores)
    return Tab(host, channel).receive
