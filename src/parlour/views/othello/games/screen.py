"""My games."""

from functools import partial
from urllib.parse import quote, unquote

from parlour.app.othello.games.stored import Stored
from parlour.support.translation import _, ngettext
from parlour.views import icons
from parlour.views.dom import Child, h
from parlour.views.host import Ability
from parlour.views.othello import icons as own_icons
from parlour.views.othello.games.opening import choose_file, opening_choices
from parlour.views.othello.view import GAMES, PLAY, STUDY, View
from parlour.views.othello.widgets import game_item, search_field, versus
from parlour.views.page import Screen
from parlour.views.widgets import button, group, icon_button, item, tool, toolbar

PAGE_LENGTH = 30


class GamesView(View):
    tab = GAMES

    def open(self) -> None:
        self._search, self._length = unquote(self.rest), PAGE_LENGTH

    @property
    def address(self) -> str:
        return f"{GAMES}/{quote(self._search, safe='')}".rstrip("/")

    def render(self) -> Screen:
        browser, othello = self.browser, self.othello
        games = othello.games.listed(self._search)
        ways_in = [tool(it.icon, it.label, it.act) for it in opening_choices(browser, othello)]
        last_file = item(_("Games of the last file"), "othello/file", icon_path=icons.FILE)
        archive = item(
            _("Archive"),
            "othello/archive",
            icon_path=icons.SEARCH,
            note=_("Tournament games, and your opponents' openings"),
        )
        places = [Ability.LINKS in browser.can and archive, othello.reader.collection and last_file]
        prompt = _("Search by player, event, date or moves")
        count = ngettext("{count:,} game", "{count:,} games", len(games)).format(count=len(games))
        body = [
            h(
                "div",
                toolbar(tool(own_icons.BOARD, _("Enter a game"), STUDY), ways_in),
                class_="card",
            ),
            h("div", any(places) and group("", places), class_="places"),
            bool(games or self._search)
            and search_field(prompt, unquote(self.rest), self._look_for),
            group(count, [self._line(*it) for it in games[: self._length]])
            if games or self._search
            else _empty(),
            len(games) > self._length and button(_("Show more"), self._show_more),
            [h("p", problem, class_="trouble") for problem in othello.games.problems.values()],
        ]
        keys = {"O": partial(choose_file, browser, othello)}
        return Screen(_("My games"), body, style="column games", keys=keys)

    def _line(self, game_id: str, game: Stored) -> Child:
        assert game.listing
        name = versus(game.listing.black, game.listing.white)
        question = _("Delete {game}, with its comments and review?").format(game=name)
        delete = partial(self.othello.games.delete, game_id)
        ask = partial(self.browser.dialogs.confirm, _("Delete"), question, delete)
        address = f"othello/{'play' if game.is_unfinished else 'study'}/{game_id}"
        bin_ = icon_button(icons.DELETE, _("Delete {game}").format(game=name), ask)
        return h("div", game_item(game.listing, game.is_unfinished, address), bin_, class_="line")

    def _look_for(self, text: str) -> None:
        self._search, self._length = text, PAGE_LENGTH

    def _show_more(self) -> None:
        self._length += 2 * PAGE_LENGTH


def _empty() -> Child:
    words = _("Every game that you play, annotate or review is kept here.")
    return h("div", h("p", words), button(_("Play a game"), PLAY, style="primary"), class_="empty")
