"""Where the user loses discs, in one event or in all their games, and drills from there."""

from functools import partial
from urllib.parse import quote, unquote

from parlour.app.jobs import Lane
from parlour.app.othello.application import Othello
from parlour.app.othello.drill.practice import Practice
from parlour.app.othello.drill.queue import Queue
from parlour.app.othello.games.events import name_key
from parlour.app.othello.games.losses import Losses, by_opening, by_phase, latest_losses
from parlour.errors import ParlourError
from parlour.othello.board import Colour
from parlour.othello.review import Phase
from parlour.support.translation import N_, _, ngettext
from parlour.views.dom import Child, h
from parlour.views.othello.games.addresses import event_address, losses_address
from parlour.views.othello.learn.exercises import ExerciseView
from parlour.views.othello.view import GAMES, View
from parlour.views.page import Screen
from parlour.views.widgets import button, group, item

_PHASES = {
    Phase.OPENING: N_("Opening, moves 1 to 20"),
    Phase.MIDGAME: N_("Midgame, moves 21 to 40"),
    Phase.ENDGAME: N_("Endgame, from move 41"),
}
_OPENINGS = {Colour.BLACK: N_("{opening}, as Black"), Colour.WHITE: N_("{opening}, as White")}
_ALL = "all"

Rows = dict[str, tuple[str, Losses]]
"""By the name that each has in an address: its label, and what was lost there."""


class LossesView(View):
    """At `EVENT`, or with none for all games."""

    tab = GAMES

    def render(self) -> Screen:
        event, own_name = unquote(self.rest), self.othello.own_name
        total, phases, openings = _tables(self.othello, event)
        words = ngettext(
            "You lost {discs:.0f} discs in your {count} reviewed game.",
            "You lose {discs:.0f} discs a game, over your {count} latest reviewed games.",
            total.games,
        ).format(discs=total.per_game, count=total.games)
        invitation = _(
            "Review some games of yours, and see here what each phase and opening costs."
        )
        drill = ngettext("Drill the mistake", "Drill all {count} mistakes", len(total.cards))
        body = [
            h("p", words if total.games else invitation),
            bool(total.cards)
            and button(
                drill.format(count=len(total.cards)),
                partial(self._drill, _ALL, total),
                style="primary",
            ),
            bool(total.games)
            and [self._group(_("By phase"), phases), self._group(_("By opening"), openings)],
            group(
                "",
                item(
                    _("Your name"),
                    self._ask_for_name,
                    note=_("Games with this name count as yours"),
                    end=h("span", own_name, class_="value"),
                ),
            ),
        ]
        return Screen(
            _("Where you lose discs"), body, style="column losses", parent=event_address(event)
        )

    def _group(self, title: str, rows: Rows) -> Child:
        most = max(1, *(it.per_game for _label, it in rows.values()))

        def line(name: str, label: str, losses: Losses) -> Child:
            games, slips = losses.games, len(losses.cards)
            counts = (
                ngettext("{count:,} game", "{count:,} games", games).format(count=games),
                ngettext("{count} mistake to drill", "{count} mistakes to drill", slips).format(
                    count=slips
                ),
            )
            bar = h("span", class_="share", style=f"width:{losses.per_game / most:.0%}")
            end = h(
                "span",
                h("b", f"{losses.per_game:.1f}"),
                h("small", _("discs a game")),
                class_="figure",
            )
            act = partial(self._drill, name, losses)
            return item([label, bar], act, note=" · ".join(counts), end=end, enabled=slips)

        return group(title, [line(name, *it) for name, it in rows.items() if it[1].games])

    def _drill(self, name: str, losses: Losses) -> None:
        self.othello.deck.add([*losses.cards])
        self.browser.address.go(f"othello/redo/{quote(name, safe='')}/{self.rest}/")

    def _ask_for_name(self) -> None:
        def keep(name: str) -> None:
            self.othello.preferences.change(own_name=" ".join(name.split()))

        prompt = _("As tournaments write it:")
        self.browser.dialogs.ask(_("Your name"), prompt, _("Save"), keep, self.othello.own_name)


class LossDrillView(ExerciseView):
    """At `ROW/EVENT/PLACE`."""

    tab = GAMES

    def begin(self, lane: Lane) -> Practice:
        name, event, place = [*self.rest.split("/", 2), "", ""][:3]
        self._stem, self.parent = f"othello/redo/{name}/{event}", losses_address(unquote(event))
        total, phases, openings = _tables(self.othello, unquote(event))
        rows = {_ALL: ("", total), **phases, **openings}
        cards = rows[unquote(name)][1].cards if unquote(name) in rows else ()
        if not cards:
            raise ParlourError(
                _("The review found no mistake that is certain enough to be a puzzle.")
            )
        finish = partial(self.browser.address.go, self.parent)
        return Queue(
            lane, self.othello.deck, finish, place, [*{it.key: it for it in cards}.values()]
        )

    @property
    def address(self) -> str:
        return f"{self._stem}/{self.practice.place}"


def _tables(othello: Othello, event: str) -> tuple[Losses, Rows, Rows]:
    """In all, by phase and by opening."""
    listed = (
        it
        for _id, it in othello.games.listed()
        if it.listing and (not event or name_key(it.listing.event) == name_key(event))
    )
    games = latest_losses(listed, othello.own_name)
    phases = {phase.value: (_(_PHASES[phase]), it) for phase, it in by_phase(games).items()}
    openings = {
        f"{side.value} {name}": (
            _(_OPENINGS[side]).format(opening=_(name or N_("Other openings"))),
            it,
        )
        for (name, side), it in by_opening(games).items()
    }
    return Losses.sum_of(it.total for it in games), phases, openings
