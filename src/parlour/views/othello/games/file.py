"""The games of a file or a paste that held several."""

from functools import partial

from parlour.app.jobs import Lane
from parlour.app.othello.games.exports import answered_sheet, text_writer
from parlour.app.othello.games.files import Row
from parlour.errors import ParlourError
from parlour.othello.sharing.problem_sheet import are_positions
from parlour.support.translation import _
from parlour.views.dom import Child, h
from parlour.views.host import Ability
from parlour.views.othello.view import GAMES, View
from parlour.views.othello.widgets import result_badge, search_field, versus
from parlour.views.page import Screen
from parlour.views.widgets import button, group, item

_LISTED = 100


class FileView(View):
    tab = GAMES

    def open(self) -> None:
        if not (collection := self.othello.reader.collection):
            raise ParlourError(_("Open the file again to see its games."))
        self._collection, self._search = collection, ""
        self._lane = self.watch(Lane(self.othello.jobs))
        self._has_positions = are_positions([row.record for row in collection.rows])

    def render(self) -> Screen:
        collection, rows = self._collection, self._collection.matching(self._search)
        summary = _("Games read: {games:,}. Left out: {problems:,}.")
        remarks = "\n".join([*collection.problems, *collection.notices])
        more = _("These are the first {count} of {total:,}. Search to find the others.")
        body = [
            search_field(
                _("Search by player, event, date or moves"), "", partial(setattr, self, "_search")
            ),
            remarks and h("p", remarks, class_="advice remarks", tabindex=0),
            self._has_positions and Ability.LINKS in self.browser.can and self._sheet_button(),
            group(
                summary.format(games=len(collection.rows), problems=len(collection.problems)),
                [self._line(row) for row in rows[:_LISTED]],
            ),
            len(rows) > _LISTED
            and h("p", more.format(count=_LISTED, total=len(rows)), class_="muted"),
        ]
        return Screen(_("Choose a game"), body, style="column file", parent=GAMES)

    def _line(self, row: Row) -> Child:
        def show() -> None:
            self.browser.address.go(self.othello.games.address_of(record.copy()))

        record = row.record
        moves = row.moves or _("Empty squares: {count}").format(count=record.start.empties)
        note = " · ".join(filter(None, (record.event, record.date, moves)))
        result = result_badge(record.result)
        return item(versus(record.black, record.white), show, note=note, end=result)

    def _sheet_button(self) -> Child:
        def save(sheet: str) -> None:
            self.browser.files.save(label, "problems.html", text_writer(lambda: sheet))

        label = _("Save as problems to print")
        if self._lane.busy:
            return button(_("Finding the answers… Stop"), self._lane.cancel)
        job = partial(answered_sheet, [row.record.start for row in self._collection.rows])
        return button(label, partial(self._lane.start, job, save))
