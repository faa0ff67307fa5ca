"""My games."""

from functools import partial
from urllib.parse import quote, unquote

from parlour.app.othello.games.events import Event, as_own, events_of
from parlour.app.othello.games.stored import Stored
from parlour.support.translation import _, ngettext
from parlour.views import icons
from parlour.views.dom import Child, h
from parlour.views.host import Ability
from parlour.views.othello import icons as own_icons
from parlour.views.othello.games.addresses import event_address, losses_address
from parlour.views.othello.games.lines import describe_event, game_line
from parlour.views.othello.games.opening import choose_file, opening_choices
from parlour.views.othello.study.details import ask_for_new_game
from parlour.views.othello.view import GAMES, PLAY, View
from parlour.views.othello.widgets import search_field
from parlour.views.page import Screen
from parlour.views.widgets import button, group, item, tool, toolbar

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
        listed, events = othello.games.listed(self._search), list[Event]()
        if not self._search:
            events = [*events_of(listed).values()]
        games = [it for it in listed if not (events and it[1].listing and it[1].listing.event)]
        has_reviews = any(it.listing and it.listing.is_reviewed for _id, it in listed)
        losses = item(_("Where you lose discs"), losses_address(), icon_path=own_icons.TARGET)
        ways_in = [tool(it.icon, it.label, it.act) for it in opening_choices(browser, othello)]
        last_file = item(_("Games of the last file"), "othello/file", icon_path=icons.FILE)
        archive = item(
            _("Archive"),
            "othello/archive",
            icon_path=icons.SEARCH,
            note=_("Tournament games, and your opponents' openings"),
        )
        places = [
            Ability.LINKS in browser.can and archive,
            has_reviews and losses,
            bool(othello.reader.collection) and last_file,
        ]
        prompt = _("Search by player, event, date or moves")
        count = ngettext("{count:,} game", "{count:,} games", len(games)).format(count=len(games))
        body = [
            h(
                "div",
                toolbar(
                    tool(own_icons.BOARD, _("Enter a game"), partial(self._enter, events)), ways_in
                ),
                class_="card",
            ),
            h("div", any(places) and group("", places), class_="places"),
            bool(listed or self._search)
            and search_field(prompt, unquote(self.rest), self._look_for),
            bool(events) and group(_("Events"), map(self._event_line, events[: self._length])),
            bool(games or self._search)
            and group(count, [self._line(*it) for it in games[: self._length]]),
            not (listed or self._search) and _empty(),
            max(len(games), len(events)) > self._length and button(_("Show more"), self._show_more),
            [h("p", problem, class_="trouble") for problem in othello.games.problems.values()],
        ]
        keys = {"O": partial(choose_file, browser, othello)}
        return Screen(_("My games"), body, style="column games", keys=keys)

    def _line(self, game_id: str, game: Stored) -> Child:
        assert game.listing
        return game_line(self, game_id, game, as_own(game.listing, self.othello.own_name))

    def _event_line(self, event: Event) -> Child:
        note = describe_event(event, self.othello.own_name)
        return item(event.name, event_address(event.name), icon_path=icons.TODAY, note=note)

    def _enter(self, events: list[Event]) -> None:
        """As the next round of today's event, if there is one."""
        today = self.othello.deck.today().isoformat()
        event = next((it for it in events if it.rounds[-1].listing.date == today), None)
        ask_for_new_game(self.browser, self.othello, event)

    def _look_for(self, text: str) -> None:
        self._search, self._length = text, PAGE_LENGTH

    def _show_more(self) -> None:
        self._length += 2 * PAGE_LENGTH


def _empty() -> Child:
    words = _("Every game that you play, enter, annotate or review is kept here.")
    return h("div", h("p", words), button(_("Play a game"), PLAY, style="primary"), class_="empty")
