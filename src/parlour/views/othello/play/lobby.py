"""The first screen: a game to continue, or a new one."""

from functools import partial

from parlour.app.jobs import Lane
from parlour.app.othello.play.clock import describe_timing
from parlour.app.othello.play.setup import HANDICAP_CORNERS, with_opening
from parlour.othello.board import Colour
from parlour.othello.game import Game
from parlour.othello.interactive import colour_name
from parlour.support.translation import _, ngettext, pgettext
from parlour.views import icons, welcome
from parlour.views.dialogs import Choice
from parlour.views.dom import Child, h
from parlour.views.host import Ability
from parlour.views.othello import icons as own_icons
from parlour.views.othello.play.choosers import choose_player, choose_timing, player_label
from parlour.views.othello.view import FRIEND, PLAY, View
from parlour.views.othello.widgets import disc, game_item
from parlour.views.page import Screen
from parlour.views.widgets import button, group, icon, icon_button, item, segments, switch

_CONTINUED_GAMES = 2


class Lobby(View):
    tab = PLAY

    def open(self) -> None:
        self._lane = self.watch(Lane(self.othello.jobs))
        self._change = self.othello.preferences.change_setup

    def render(self) -> Screen:
        games = [each for each in self.othello.games.listed() if each[1].is_unfinished]
        unfinished = [
            game_item(it.listing, True, f"othello/play/{game_id}", turn=it.whose_turn)
            for game_id, it in games[:_CONTINUED_GAMES]
            if it.listing
        ]
        play = button(pgettext("Othello", "Play"), self._play, not self._lane.busy, "primary large")
        has_links = Ability.LINKS in self.browser.can
        note = _("Send each move as a link")
        body = [
            has_links and self.othello.lessons.is_first_visit and _welcome(),
            unfinished and group(_("Continue"), unfinished),
            self._choices(),
            self._record(),
            play,
            has_links
            and group("", item(_("Play a friend"), FRIEND, icon_path=icons.SHARE, note=note)),
        ]
        actions = [
            icon_button(icons.HELP, _("How to play"), "othello/help"),
            icon_button(icons.SETTINGS, _("Settings"), "othello/settings"),
        ]
        return Screen(
            _("Othello"), body, style="column lobby", actions=actions, keys={"N": self._play}
        )

    def _record(self) -> Child:
        record = self.othello.record
        rating = h("span", str(record.rating), class_="value")
        line = item(_("Your record"), "othello/record", icon_path=own_icons.GRAPH, end=rating)
        return bool(record.history.games) and group("", line)

    def _choices(self) -> Child:
        setup, browser, preferences = self.othello.setup, self.browser, self.othello.preferences

        def line(path: str, label: str, value: str, choose: partial[None]) -> Child:
            end = [h("span", value, class_="value"), icon(icons.NEXT)]
            return item(label, choose, icon_path=path, end=end)

        opponent = partial(
            choose_player,
            browser,
            self.othello,
            _("Opponent"),
            setup.opponent,
            lambda spec: self._change(opponent=spec),
        )
        clock = partial(
            choose_timing, browser.dialogs, setup.timing, lambda it: self._change(timing=it)
        )
        sides = {it: [h("span", disc(it), aria_hidden=True), colour_name(it)] for it in Colour}
        side = segments(_("Your colour"), sides, setup.colour, lambda it: self._change(colour=it))
        start = _describe_start(setup.has_random_opening, setup.handicap)
        return group(
            _("New game"),
            h("div", side, class_="side"),
            line(
                own_icons.PERSON,
                _("Opponent"),
                player_label(self.othello, setup.opponent),
                opponent,
            ),
            line(own_icons.CLOCK, _("Clock"), describe_timing(setup.timing), clock),
            line(own_icons.BOARD, _("Start"), start, partial(self._choose_start)),
            switch(
                _("Coach"),
                preferences.choices.coached,
                lambda is_on: preferences.change(coached=is_on),
                _("Shows you about three mistakes a game"),
            ),
        )

    def _choose_start(self) -> None:
        counts = range(1, len(HANDICAP_CORNERS) + 1)
        starts = [(False, 0), (True, 0), *((False, way * it) for way in (1, -1) for it in counts)]
        choices = [
            Choice(
                _describe_start(is_random, corners),
                partial(self._change, has_random_opening=is_random, handicap=corners),
            )
            for is_random, corners in starts
        ]
        self.browser.dialogs.menu(_("Start"), choices)

    def _play(self) -> None:
        def begin(opening: Game) -> None:
            self.browser.address.go(self.othello.begin(setup.match, opening).play_address)

        setup = self.othello.setup
        with_opening(setup.opening, self._lane, begin)


class KnownLobby(Lobby):
    """Where "I know the rules" leads."""

    def open(self) -> None:
        self.othello.lessons.end_first_visit()
        super().open()

    @property
    def address(self) -> str:
        return PLAY


def _welcome() -> Child:
    words = h("h2", _("New to Othello?")), h("p", welcome.goal(), class_="muted")
    return h("section", words, welcome.answers(), class_="card prose")


def _describe_start(is_random: bool, handicap: int) -> str:
    if not handicap:
        return _("Random opening") if is_random else _("The usual")
    words = ngettext("{count} corner for {colour}", "{count} corners for {colour}", abs(handicap))
    colour = colour_name(Colour.BLACK if handicap > 0 else Colour.WHITE)
    return words.format(count=abs(handicap), colour=colour)
