"""One event's games, round by round."""

import re
from functools import partial
from urllib.parse import unquote

from msgspec.structs import replace

from parlour.app.othello.games.events import Event, Round, as_own, events_of, name_key
from parlour.app.othello.games.losses import losses_in
from parlour.errors import ParlourError
from parlour.othello.formats import write_file
from parlour.support.translation import _, ngettext
from parlour.views import icons
from parlour.views.dialogs import Choice
from parlour.views.dom import Child, h
from parlour.views.host import Ability
from parlour.views.othello import icons as own_icons
from parlour.views.othello.games.addresses import losses_address
from parlour.views.othello.games.lines import describe_event, game_line
from parlour.views.othello.study.details import ask_for_new_game
from parlour.views.othello.view import GAMES, View
from parlour.views.page import Screen
from parlour.views.widgets import button, group, tool, toolbar


class EventView(View):
    tab = GAMES

    def open(self) -> None:
        self._name = unquote(self.rest)
        if not (event := self._event):
            raise ParlourError(_("None of your games is from that event."))
        for each in event.rounds:
            if each.stored.is_reviewing:
                self.othello.reviews.follow(self.othello.games.find(each.id), can_wait=True)

    @property
    def is_resumed_by_tab(self) -> bool:
        return bool(self._event)

    def render(self) -> Screen:
        browser, othello = self.browser, self.othello
        if not (event := self._event):
            return Screen(self._name, button(_("My games"), GAMES), style="column", parent=GAMES)
        running = [it for it in event.rounds if it.stored.is_reviewing]
        due = [
            it
            for it in event.rounds
            if it.listing.moves and not (it.listing.is_reviewed or it.stored.is_unfinished)
        ]
        tools = toolbar(
            tool(icons.PAUSE, _("Stop"), partial(self._stop, running))
            if running
            else tool(own_icons.GRAPH, _("Review all"), partial(self._review, due), due),
            tool(own_icons.TARGET, _("Discs lost"), losses_address(event.name)),
            Ability.LINKS in browser.can
            and tool(icons.DOWNLOAD, _("Export"), partial(self._ask_to_export, event)),
        )
        words = _("Enter round {round}").format(round=event.next_round)
        body = [
            h("div", tools, class_="card"),
            button(words, partial(ask_for_new_game, browser, othello, event), style="primary"),
            group(describe_event(event, othello.own_name), map(self._line, event.rounds)),
        ]
        return Screen(event.name, body, style="column games", parent=GAMES)

    @property
    def _event(self) -> Event | None:
        return events_of(self.othello.games.listed()).get(name_key(self._name))

    def _line(self, game: Round) -> Child:
        own_name, note = self.othello.own_name, ""
        listing = replace(as_own(game.listing, own_name), event="", date="")
        if game.stored.is_reviewing:
            note = _("Reviewing…")
        elif losses := losses_in(game.stored, own_name):
            discs = round(losses.total.discs)
            note = ngettext("{count} disc lost", "{count} discs lost", discs).format(count=discs)
        return game_line(self, game.id, game.stored, listing, note)

    def _review(self, rounds: list[Round]) -> None:
        for each in rounds:
            self.othello.reviews.ask_for(self.othello.games.find(each.id), can_wait=True)

    def _stop(self, rounds: list[Round]) -> None:
        for each in reversed(rounds):  # so that none starts as the one before it stops
            self.othello.reviews.stop(self.othello.games.find(each.id))

    def _ask_to_export(self, event: Event) -> None:
        def export(suffix: str) -> None:
            records = [self.othello.games.find(it.id).record for it in event.rounds]
            write = partial(write_file, records=records, notify=self.browser.notify)
            stem = re.sub(r"\W+", "-", event.name).strip("-")[:60] or "games"
            self.browser.files.save(_("Export"), f"{stem}.{suffix}", write)

        whole = _("With variations, comments and review")
        formats = [
            ("PGN", "pgn", whole),
            ("SGF", "sgf", whole),
            ("GGF", "ggf", _("The main line and the names")),
            (_("Transcript"), "txt", _("Only the main line's moves")),
        ]
        choices = [Choice(name, partial(export, end), note=note) for name, end, note in formats]
        self.browser.dialogs.menu(_("Export"), choices)
