"""The page inside the sandbox. It starts ahead of time, and on `run` becomes any other page.

That page's package needs a function `embed(browser, **options)`, and finds the learner's files in
its working folder. Everything that goes wrong is printed, since only text leaves the sandbox.
"""

from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from parlour.app.jobs import Context, Job
from parlour.errors import ParlourError
from parlour.support.printing import notice
from parlour.views.browser import Browser, Page
from parlour.views.dom import Child, h


class Stage:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._page: Page | None = None
        self._status = "Starting your code…"
        browser.listeners |= {"prepare": self._prepare, "run": self._run}

    def render(self) -> Child:
        return self._page.render() if self._page else h("p", self._status, class_="stage-status")

    def advance(self, now: float) -> None:
        if self._page:
            self._page.advance(now)

    def notify(self, text: str) -> None:
        if self._page:
            self._page.notify(text)
        else:
            notice(text)
            self._status = "Your code could not start. Its output says why."

    def _prepare(self, page: str) -> Any:
        if page == "othello":  # Its players think in a further worker.
            self._browser.runner.warm_up()
        return import_module(f"parlour.views.{page}")

    def _run(self, page: str, options: dict[str, str], folder: dict[str, str]) -> None:
        _write(folder)
        self._browser.runner.wrap = lambda job: partial(_work_among, folder, job)
        self._page = self._prepare(page).embed(self._browser, **options)
        self._browser.redraw()


def _write(folder: dict[str, str]) -> None:
    for name, text in folder.items():
        Path(name).write_text(text, "utf-8")


def _work_among(folder: dict[str, str], job: Job[object], context: Context) -> object:
    """Each worker has a working folder of its own."""
    _write(folder)
    try:
        return job(context)
    except ParlourError as error:
        if not context.should_stop():
            notice(str(error))
        raise


open_page = Stage
