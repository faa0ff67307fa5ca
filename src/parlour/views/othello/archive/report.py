"""How a player opens, and a game against a partner that opens as they do."""

from dataclasses import replace
from functools import partial

from parlour.app.othello.games.library import questions
from parlour.app.othello.games.library.filter import Filter
from parlour.app.othello.games.library.wording import count_games, figures, whose
from parlour.app.othello.games.stored import Match
from parlour.errors import ParlourError
from parlour.othello.board import PASS, Colour, move_name
from parlour.othello.library.opponent import Line, Profile
from parlour.othello.opening_names import shown_opening
from parlour.othello.players.levels import LEVELS, SPARRING_LEVEL
from parlour.othello.players.roster import HUMAN
from parlour.othello.record import GameRecord
from parlour.support.translation import _, pgettext
from parlour.views.dialogs import Choice
from parlour.views.dom import Child, h
from parlour.views.othello.archive import widgets
from parlour.views.othello.archive.widgets import ARCHIVE, PANEL, REPORT
from parlour.views.othello.play.choosers import player_label
from parlour.views.othello.view import GAMES, View
from parlour.views.page import Screen
from parlour.views.widgets import button, group, item, segments


class ReportView(View):
    tab = GAMES

    def open(self) -> None:
        self.othello.archive.ask_afresh()
        self._narrow(Filter.in_address(self.rest))

    @property
    def address(self) -> str:
        return f"{REPORT}/{self._filter.for_address}"

    @property
    def is_resumed_by_tab(self) -> bool:
        return True

    def render(self) -> Screen:
        archive, games = self.othello.archive, self._filter
        profile = archive.answer(questions.report, replace(games, colour=None).query)
        widen = partial(self._narrow, Filter(player=games.player, colour=games.colour))
        chip = widgets.filter_chip(replace(games, player="", colour=None), widen)
        waiting = h("p", archive.failure or _("Reading the games…"), class_="empty")
        return Screen(
            games.player,
            [h("div", chip, class_="places"), self._report(profile) if profile else waiting],
            style="column archive report",
            parent=ARCHIVE,
            actions=widgets.filter_button(self.browser.dialogs, games, self._narrow),
        )

    def _report(self, profile: Profile) -> Child:
        sides = {side.colour: side for side in profile.sides}
        colour = self._filter.colour or next(
            (it for it in Colour if sides[it].tally.games), Colour.BLACK
        )
        side, labels = sides[colour], {Colour.BLACK: _("As Black"), Colour.WHITE: _("As White")}
        score, margin = figures(side.tally, colour)
        totals = {
            pgettext("how many", "Games"): f"{side.tally.games:,}",
            pgettext("share of the points", "Score"): score,
            _("Mean margin"): margin,
        }
        numbers = [
            h("p", h("b", it or "\N{EN DASH}"), h("small", name)) for name, it in totals.items()
        ]
        spar = (
            _("Spar against their Black")
            if colour is Colour.BLACK
            else _("Spar against their White")
        )
        return [
            profile.names[1:] and h("p", whose(profile), class_="advice"),
            segments(_("Their colour"), labels, colour, self._show),
            h("div", numbers, widgets.results_bar(side.tally), class_="card totals"),
            bool(side.lines)
            and group(_("Usual lines"), [self._line(it, colour) for it in side.lines]),
            button(spar, partial(self._choose_level, colour), side.tally.games, "primary large"),
        ]

    def _line(self, line: Line, colour: Colour) -> Child:
        left = line.departure
        moves = [
            [h("mark" if left and left.ply == ply else "span", move_name(move)), " "]
            for ply, move in enumerate(line.game.moves)
            if move != PASS
        ]
        verdict = h("span", line.verdict, class_="advice" if left else None)
        name, score = shown_opening(line.game), figures(line.tally, colour)[0]
        end = h(
            "span",
            h("b", count_games(line.tally.games)),
            score and h("small", _("Scores {share}").format(share=score)),
            class_="figures",
        )
        note = [name and f"{name} · ", verdict]
        return item(moves, partial(self._study, line, colour), note=note, end=end)

    def _narrow(self, games: Filter) -> None:
        if not games.player:
            raise ParlourError(_("A report needs a player's name."))
        self._filter = games

    def _show(self, colour: Colour) -> None:
        self._filter = replace(self._filter, colour=colour)

    def _study(self, line: Line, colour: Colour) -> None:
        """With their games on the squares: before the move that leaves the book, or at the end."""
        record = GameRecord.of(line.game)
        self.othello.archive.narrow(replace(self._filter, colour=colour))
        self.othello.preferences.change(panel=PANEL)
        at = record.root.line()[line.departure.ply if line.departure else -1]
        widgets.study(self.browser, self.othello, record, at)

    def _choose_level(self, colour: Colour) -> None:
        choices = [
            Choice(
                player_label(self.othello, f"level:{level}"),
                partial(self._spar, colour, level),
                note=_("Suggested") if level == SPARRING_LEVEL else "",
            )
            for level in LEVELS
        ]
        self.browser.dialogs.menu(_("After their openings, play at"), choices)

    def _spar(self, colour: Colour, level: int) -> None:
        partner = self._filter.sparring_spec(level)
        match = Match.of(*(partner if it is colour else HUMAN for it in Colour))
        self.browser.address.go(self.othello.games.begin(match).play_address)
