"""The site's host. The page's worker begins here: see script/worker.ts."""

from collections.abc import Callable
from typing import Any

import msgspec

from parlour.hosts.site.jobs import WorkerPool
from parlour.hosts.site.store import BrowserStore
from parlour.views.channel import Channel
from parlour.views.host import Ability, Host
from parlour.views.tab import Tab


class _Start(msgspec.Struct):
    site: str
    languages: list[str]
    stored: dict[str, bytes]


def run(start: str, script: Any) -> Callable[[str], str]:
    given, channel = msgspec.json.decode(start, type=_Start), Channel()
    store, runner = BrowserStore(channel, given.stored), WorkerPool(script.spawn)
    return Tab(Host(store, runner, Ability.LINKS, given.site, given.languages), channel).receive
