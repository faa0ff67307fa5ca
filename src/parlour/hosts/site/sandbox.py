"""The host inside the sandbox. It starts ahead of time, and on `run` opens any page.

That page finds the learner's files in its working folder. Everything that goes wrong is printed,
since only text leaves the sandbox.
"""

import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from parlour.app.jobs import Context, Job
from parlour.errors import ParlourError
from parlour.hosts.site.jobs import WorkerPool
from parlour.hosts.site.lookout import Lookout
from parlour.support.printing import NoKeyboard, notice
from parlour.support.store import MemoryStore
from parlour.views.address import LAUNCH, page_of
from parlour.views.channel import Channel, Events
from parlour.views.host import Ability, Host
from parlour.views.tab import Tab


class FrameEvents(Events):
    prepare: Callable[[str], object]
    run: Callable[[str, dict[str, Any], dict[str, str]], object]
    """A page, its options, and the learner's files."""
    followed: Callable[[str], object]
    refused: Callable[[], object]


class _PassingStore(MemoryStore):
    is_saving, trouble = False, ""

    def changes(self) -> list[str]:
        return []


class Sandbox:
    def __init__(self, runner: WorkerPool, language: str, lookout: Lookout) -> None:
        self._runner, self._lookout, channel = runner, lookout, Channel()
        self._options: dict[str, dict[str, Any]] = {}
        on = channel.listen(FrameEvents)
        on.prepare, on.run, on.followed = self._prepare, self._run, self._follow
        on.refused = self._refuse
        # Its links are refused by the frame, so nobody need name a site for them.
        host = Host(
            _PassingStore(),
            runner,
            Ability(0),
            "about:blank",
            [language],
            self._options,
            show_progress=lookout.show_progress,
        )
        self.tab = Tab(host, channel, notice)

    def receive(self, event: str) -> str:
        effects = self.tab.receive(event)
        self._lookout.rest()
        return effects

    def _prepare(self, page: str) -> None:
        if page == "othello":  # Its players think in a further worker.
            self._runner.warm_up()
        import_module(f"parlour.views.{page}")

    def _run(self, page: str, options: dict[str, Any], folder: dict[str, str]) -> None:
        _set_up(folder)
        self._lookout.watch(folder)
        self._runner.wrap = lambda job: partial(_work_among, folder, job)
        self._options[page] = options
        self.tab.navigate(f"{page}/{LAUNCH}")

    def _follow(self, fragment: str) -> None:
        if page_of(fragment) in self._options:
            self.tab.navigate(fragment)

    def _refuse(self) -> None:
        self.tab.browser.notify("Nothing can be opened, saved or copied in the workshop's games.")


def _set_up(folder: dict[str, str]) -> None:
    sys.stdin = NoKeyboard()
    for name, text in folder.items():
        Path(name).write_text(text, "utf-8")


def _work_among(folder: dict[str, str], job: Job[object], context: Context) -> object:
    """Each worker has a working folder of its own."""
    _set_up(folder)
    try:
        return job(context)
    except ParlourError as error:
        if not context.should_stop():
            notice(str(error))
        raise


def run(language: str, script: Any) -> Callable[[str], str]:
    return Sandbox(WorkerPool(script.spawn), language, Lookout(script.busy)).receive
