"""One colour's opening lines, and the replies that they leave unanswered."""

from functools import partial
from pathlib import Path

from parlour.app.jobs import Lane
from parlour.app.othello.drill.repertoire.files import Imported, read_lines, write_lines
from parlour.app.othello.drill.repertoire.gaps import Gaps, find_gaps
from parlour.app.othello.drill.repertoire.lines import describe_line
from parlour.app.othello.games.library.filter import Filter
from parlour.othello.board import Colour
from parlour.othello.formats.files import MAX_FILE_BYTES
from parlour.othello.game import Game
from parlour.othello.record import GameRecord
from parlour.support.reading import read_bytes
from parlour.support.translation import _
from parlour.views import icons
from parlour.views.dialogs import Choice
from parlour.views.dom import Child, h
from parlour.views.host import Ability
from parlour.views.othello.archive.widgets import filter_chip
from parlour.views.othello.view import LEARN, STUDY, View
from parlour.views.page import Screen
from parlour.views.widgets import button, group, icon_button, item, segments, switch


class RepertoireView(View):
    tab = LEARN

    def open(self) -> None:
        self._colour = Colour.WHITE if self.rest == "white" else Colour.BLACK
        self._finder, self._importer = (self.watch(Lane(self.othello.jobs)) for _each in range(2))
        self._has_files = self._uses_archive = Ability.LINKS in self.browser.can
        self._remarks = ""
        self._look_for_gaps()

    @property
    def address(self) -> str:
        return f"othello/repertoire/{self._colour.value.lower()}"

    def render(self) -> Screen:
        games = self.othello.repertoires[self._colour].games
        sides = {Colour.BLACK: _("As Black"), Colour.WHITE: _("As White")}
        invitation = _("Play a line in Study, and choose “Keep this line” in its menu.")
        empty = h(
            "div", h("p", invitation), button(_("Study"), STUDY, style="primary"), class_="empty"
        )
        lines = [self._line(*each) for each in games.items()]
        body = [
            segments(_("Your colour"), sides, self._colour, self._show),
            self._remarks and h("p", self._remarks, class_="advice remarks", tabindex=0),
            group(_("Your lines ({count:,})").format(count=len(lines)), lines) if lines else empty,
            self._unanswered(),
        ]
        more = self._has_files and icon_button(icons.MORE, _("More"), self._more)
        return Screen(_("Repertoire"), body, style="column repertoire", parent=LEARN, actions=more)

    def _line(self, transcript: str, game: Game) -> Child:
        def remove() -> None:
            self.othello.repertoires.remove(self._colour, [transcript])
            self._look_for_gaps()

        moves, name = describe_line(game)
        question = _("Remove {line} from your repertoire?").format(line=moves)
        ask = partial(self.browser.dialogs.confirm, _("Remove"), question, remove)
        bin_ = icon_button(icons.DELETE, _("Remove {line}").format(line=moves), ask)
        return h("div", item(moves, partial(self._study, game), note=name), bin_, class_="line")

    def _unanswered(self) -> Child:
        if not (gaps := self._gaps):
            return self._finder.busy and h(
                "p", _("Looking for replies with no answer…"), class_="muted"
            )
        lines = [
            item(
                moves,
                partial(self._study, gap.game),
                note=name,
                end=h("span", gap.evidence, class_="badge"),
            )
            for gap in gaps.listed
            for moves, name in [describe_line(gap.game)]
        ]
        archive = switch(
            _("From the archive's games"), self._uses_archive, self._use_archive, gaps.source
        )
        title = _("Replies with no answer ({count:,})").format(count=gaps.total)
        chip = filter_chip(self.othello.archive.filter, self._widen)
        return [
            self._uses_archive and h("div", chip, class_="places"),
            group(title, self._has_files and archive, lines),
        ]

    def _widen(self) -> None:
        self.othello.archive.narrow(Filter())
        self._look_for_gaps()

    def _show(self, colour: Colour) -> None:
        self._colour, self._remarks = colour, ""
        self._look_for_gaps()

    def _use_archive(self, is_used: bool) -> None:
        self._uses_archive = is_used
        self._look_for_gaps()

    def _look_for_gaps(self) -> None:
        self._gaps: Gaps | None = None
        archive = self.othello.archive
        games = (archive.library, archive.filter.query) if self._uses_archive else None
        job = partial(find_gaps, self._colour, self.othello.repertoires[self._colour].lines, games)
        self._finder.start(job, partial(setattr, self, "_gaps"))

    def _study(self, game: Game) -> None:
        self.browser.address.go(self.othello.games.address_of(GameRecord.of(game)))

    def _more(self) -> None:
        browser, repertoire = self.browser, self.othello.repertoires[self._colour]
        write, name = partial(write_lines, repertoire, browser.notify), self._colour.value.lower()
        labels = {
            "pgn": _("Export as PGN"),
            "sgf": _("Export as SGF"),
            "txt": _("Export as a list"),
        }
        exports = [
            Choice(
                label,
                partial(browser.files.save, label, f"{name}-repertoire.{suffix}", write),
                icons.DOWNLOAD,
                enabled=repertoire.games,
            )
            for suffix, label in labels.items()
        ]
        choose = partial(browser.files.choose, _("Import lines"), self._import)
        browser.dialogs.menu(
            _("Repertoire"), [Choice(_("Import lines"), choose, icons.FILE), *exports]
        )

    def _import(self, paths: list[Path]) -> None:
        def receive(imported: Imported) -> None:
            repertoires.add(colour, imported.lines)
            added = _("New lines: {count:,}.").format(count=len(imported.lines))
            self.browser.notices.show_once_saved(added)
            self._remarks = "\n".join(imported.remarks)
            self._look_for_gaps()

        repertoires, colour = self.othello.repertoires, self._colour
        content = read_bytes(paths[0], MAX_FILE_BYTES)
        self._importer.start(
            partial(read_lines, colour, repertoires[colour].lines, content), receive
        )
