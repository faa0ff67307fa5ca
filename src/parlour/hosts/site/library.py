"""The user's library in a browser, where only jobs use it. See script/library.ts.

The browser's storage answers only between jobs. So a job that reaches for the library is ended,
and done again once that has been read, or again if another tab's change came before its own.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from parlour.app.jobs import Context, Job, News, outcome
from parlour.othello.library import Library, LibraryError
from parlour.othello.library.table import Table
from parlour.support.progress import Progress
from parlour.support.translation import _


class NotReadError(BaseException):
    """No `Exception`, so that nothing in the job can take it for a failure of its own."""


class BrowserLibrary:
    """A `Keeper`. `script` is a `StoredLibrary`."""

    def __init__(self, script: Any) -> None:
        self._progress: Progress = lambda done, total: None
        self._script, self._table = script, Table()
        self._is_changed = self._has_fetched = False

    def load(self) -> Table:
        table, script = self._stored(), self._script
        if script.published not in ("", table.published) and not self._has_fetched:
            self._has_fetched = True  # Importing comes back here.
            self._take_published()
        return self._table

    @contextmanager
    def changing(self) -> Iterator[Table]:
        table = self._stored().copy()
        if self._script.isFull:
            raise LibraryError(_("Nothing was saved: the browser's storage is full or forbidden."))
        yield table
        self._table, self._is_changed, self._script.held = table, True, "changed"

    def do(self, job: Job[object], context: Context) -> News:
        """Do the job, and hand what it changed to the script."""
        self._is_changed = self._has_fetched = False
        self._progress = context.compiling
        news = outcome(job, context)
        if self._is_changed:
            self._script.write(self._table.to_bytes())
        return news

    def _stored(self) -> Table:
        script = self._script
        if not script.use():
            raise NotReadError
        if not self._is_changed and script.held != script.stamp:
            self._table, script.held = Table(), ""  # Two at once would not fit a phone.
            if script.stamp:
                self._table = Table.from_bytes(script.content.to_bytes(), _("in this browser"))
            script.held = script.stamp
        return self._table

    def _take_published(self) -> None:
        """Until they can be had, any games that are stored already will do."""
        try:
            if not (content := self._script.download()):
                raise LibraryError(_("This site's games could not be fetched. Are you online?"))
            Library().import_files({"site.zip": content.to_bytes()}, self._progress, lambda: False)
            with self.changing() as table:
                table.published = self._script.published
        except LibraryError:
            if not self._table:
                raise
