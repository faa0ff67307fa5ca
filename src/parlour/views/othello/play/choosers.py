"""Choosing a player and a clock, for a new game or one in progress."""

from collections.abc import Callable
from functools import partial

from parlour.app.othello.application import Othello
from parlour.app.othello.games.stored import TimeControl, Timing
from parlour.app.othello.play.clock import (
    MAX_INCREMENT_SECONDS,
    MAX_MINUTES,
    USUAL_CONTROLS,
    describe_timing,
)
from parlour.app.othello.play.players import CLASSIC, runs_only_parlour, shown_name
from parlour.errors import ParlourError
from parlour.othello.board import Colour
from parlour.othello.interactive import colour_name
from parlour.othello.players.levels import LEVELS
from parlour.othello.players.roster import FIT, HUMAN
from parlour.support.translation import _
from parlour.views import icons
from parlour.views.browser import Browser
from parlour.views.dialogs import Choice, Dialog, Dialogs, Fields
from parlour.views.dom import Child, h
from parlour.views.host import Ability
from parlour.views.othello.widgets import number_field, read_number, row

_CLASSIC_DEPTHS = range(1, 9)
_BLANK = "M0 0"
_TIME_RANGES = {
    "minutes": range(MAX_MINUTES + 1),
    "seconds": range(60),
    "increment": range(MAX_INCREMENT_SECONDS + 1),
}


def player_label(othello: Othello, spec: str) -> str:
    return (
        _("A person, on this device")
        if spec == HUMAN
        else shown_name(othello.players.name_of(spec))
    )


def choose_player(
    browser: Browser, othello: Othello, title: str, present: str, take: Callable[[str], object]
) -> None:
    def offer(spec: str, note: str = "") -> Choice:
        mark = icons.TICK if spec == present else _BLANK
        return Choice(player_label(othello, spec), partial(take, spec), mark, note)

    def take_typed(text: str) -> None:
        spec = text.strip()
        othello.players.allow(spec)
        take(spec)

    def ask() -> None:
        prompt = _(
            "As on the command line: file.py:Class, classic:depth=4,heuristic=file.py:Class, "
            "engine:depth=8, gtp:COMMAND or nboard:COMMAND"
        )
        browser.dialogs.ask(_("Another player"), prompt, _("Choose"), take_typed, present)

    depths = [offer(f"{CLASSIC}:depth={depth}") for depth in _CLASSIC_DEPTHS]
    classic = partial(browser.dialogs.menu, _("Classic"), depths)
    choices = [
        offer(FIT, _("Adapts to you from game to game")),
        *(offer(f"level:{number}") for number in LEVELS),
        offer(HUMAN),
        Choice(_("Classic"), classic, _BLANK, _("Textbook alpha-beta, whose search you can see")),
        offer("random"),
        *(offer(engine.spec()) for engine in othello.preferences.engines),
    ]
    if not runs_only_parlour(present) and othello.players.is_allowed(present):
        choices += [offer(present)] * all(it.icon != icons.TICK for it in choices)
    if Ability.LINKS in browser.can:
        find, note = (
            partial(browser.address.go, "othello/archive"),
            _("Opens as a real player does"),
        )
        choices.append(Choice(_("Sparring partner"), find, icons.SEARCH, note))
    if Ability.PROGRAMS in browser.can:
        choices.append(Choice(_("Another player"), ask, icons.CODE, _("Your own, or a program")))
    browser.dialogs.menu(title, choices)


def choose_timing(
    dialogs: Dialogs, present: Timing | None, take: Callable[[Timing | None], object]
) -> None:
    choices = [
        Choice(describe_timing(it), partial(take, it), icons.TICK if it == present else _BLANK)
        for it in (None, *((control, control) for control in USUAL_CONTROLS))
    ]
    own = partial(_ask_timing, dialogs, present or (TimeControl(900),) * 2, take)
    dialogs.menu(_("Clock"), [*choices, Choice(_("Custom clock"), own, icons.EDIT)])


def _ask_timing(dialogs: Dialogs, start: Timing, take: Callable[[Timing], object]) -> None:
    labels = _("Minutes"), _("Seconds"), _("Increment")

    def side(colour: Colour, control: TimeControl) -> Child:
        values = (*divmod(int(control.seconds), 60), int(control.increment_seconds))
        fields = [
            number_field(label, f"{colour.value} {name}", value, allowed)
            for label, value, (name, allowed) in zip(
                labels, values, _TIME_RANGES.items(), strict=True
            )
        ]
        return h("fieldset", h("legend", colour_name(colour)), row(fields))

    def read(fields: Fields, colour: Colour) -> TimeControl:
        minutes, seconds, increment = (
            read_number(fields, f"{colour.value} {name}", allowed)
            for name, allowed in _TIME_RANGES.items()
        )
        if not (minutes or seconds):
            refusal = _("{colour} needs some time to start with.")
            raise ParlourError(refusal.format(colour=colour_name(colour)))
        return TimeControl(60 * minutes + seconds, increment)

    def accept(fields: Fields) -> None:
        take((read(fields, Colour.BLACK), read(fields, Colour.WHITE)))

    content = [side(*each) for each in zip(Colour, start, strict=True)]
    dialogs.show(Dialog(_("Custom clock"), lambda: content, _("Set"), accept, style="othello"))
