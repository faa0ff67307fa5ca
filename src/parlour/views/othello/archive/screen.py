"""The archive's first screen: its search, and its imports."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from parlour.app.othello.games.library import questions
from parlour.app.othello.games.library.filter import Filter
from parlour.app.othello.games.library.questions import Found
from parlour.app.othello.games.library.wording import count_games
from parlour.othello.library import GameSummary
from parlour.support.translation import _
from parlour.views import icons
from parlour.views.dialogs import Choice
from parlour.views.dom import Child, h
from parlour.views.othello import icons as own_icons
from parlour.views.othello.archive import importing, widgets
from parlour.views.othello.archive.widgets import ARCHIVE, PAGE_LENGTH, PANEL, REPORT
from parlour.views.othello.view import GAMES, STUDY, View
from parlour.views.othello.widgets import search_field, versus
from parlour.views.page import Screen
from parlour.views.widgets import button, group, icon_button, item


class ArchiveView(View):
    tab = GAMES

    def open(self) -> None:
        self._archive = self.othello.archive
        self._archive.ask_afresh()
        self._shown: tuple[Found, list[tuple[str, int]]] | None = None
        self._is_deleting, self._fields = False, 0
        self._narrow(Filter.in_address(self.rest))

    @property
    def address(self) -> str:
        return f"{ARCHIVE}/{self._filter.for_address}".rstrip("/")

    @property
    def is_resumed_by_tab(self) -> bool:
        return True

    def take_files(self, paths: list[Path]) -> bool:
        self._archive.import_copies(paths)
        return True

    def render(self) -> Screen:
        archive = self._archive
        # The last list stays until the next comes, so that typing does not make it flicker.
        answer = archive.answer(questions.search, self._filter.query, self._length)
        self._shown = answer or self._shown
        has_games = bool(self._shown and self._shown[0].stored)
        is_idle = archive.imported_fraction is None
        if has_games:
            content = self._search()
        elif self._shown or archive.failure:
            content = is_idle and importing.invitation(self.browser, archive)
        else:
            content = h("p", _("Opening the archive…"), class_="empty")
        body = [
            h("div", importing.progress(archive), class_="places"),
            h("p", archive.failure, class_="trouble", role="alert"),
            content,
        ]
        more = has_games and icon_button(icons.MORE, _("More"), self._more)
        return Screen(_("Archive"), body, style="column archive", parent=GAMES, actions=more)

    def _search(self) -> Child:
        assert self._shown
        (found, players), games = self._shown, self._filter
        box = search_field(_("Player, event or year"), self._first_text, self._look_for)
        box.attributes["key"] = self._fields
        explore = item(
            _("Explore the openings"),
            self._explore,
            icon_path=own_icons.BOARD,
            note=_("What these games played, and how it went"),
        )
        reports = [
            item(
                name,
                f"{REPORT}/{replace(games, player=name, text=text).for_address}",
                icon_path=own_icons.PERSON,
                note=count_games(count),
            )
            for text in [games.text if games.player else ""]
            for name, count in players
        ]
        lines = widgets.game_lines(self.browser, self.othello, found)
        if self._is_deleting:
            lines = [
                h("div", line, self._bin(game), class_="line")
                for line, game in zip(lines, found.games, strict=True)
            ]
        narrow = widgets.filter_button(self.browser.dialogs, games, self._narrow)
        clear = partial(self._narrow, Filter(games.text))
        return [
            h(
                "div",
                box,
                narrow,
                widgets.filter_chip(replace(games, text=""), clear),
                class_="find",
            ),
            reports and group(_("Prepare against"), reports),
            bool(lines) and group("", explore),
            group(count_games(found.matches), lines)
            if lines
            else h("p", _("No game matches."), class_="empty"),
            found.matches > len(lines) and button(_("Show more"), self._show_more),
        ]

    def _bin(self, game: GameSummary) -> Child:
        name = versus(game.black, game.white)
        question = _("Delete {game}, with its comments and review?").format(game=name)
        delete = partial(self._archive.delete, game.id)
        ask = partial(self.browser.dialogs.confirm, _("Delete"), question, delete)
        return icon_button(icons.DELETE, _("Delete {game}").format(game=name), ask)

    def _narrow(self, games: Filter) -> None:
        """The search field is made anew, to take the filter's words in place of those typed."""
        self._filter, self._length = games, PAGE_LENGTH
        self._first_text, self._fields = games.text, self._fields + 1

    def _look_for(self, text: str) -> None:
        self._filter, self._length = replace(self._filter, text=text), PAGE_LENGTH

    def _show_more(self) -> None:
        self._length += 2 * PAGE_LENGTH

    def _explore(self) -> None:
        self._archive.narrow(self._filter)
        self.othello.preferences.change(panel=PANEL)
        self.browser.address.go(STUDY)

    def _more(self) -> None:
        archive, dialogs = self._archive, self.browser.dialogs
        question = _("Delete every game in the archive, with its comments? My games are kept.")
        choices = [
            Choice(
                _("Import games"),
                partial(importing.choose_files, self.browser, archive),
                icons.PLUS,
            ),
            Choice(
                _("Finish deleting") if self._is_deleting else _("Delete some games"),
                partial(setattr, self, "_is_deleting", not self._is_deleting),
                icons.EDIT,
            ),
            Choice(
                _("Delete all"),
                partial(dialogs.confirm, _("Delete all"), question, archive.delete_all),
                icons.DELETE,
            ),
        ]
        dialogs.menu(_("Archive"), choices)
