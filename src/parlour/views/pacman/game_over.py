"""The end of a game: its result, initials, and what to do next."""

from collections.abc import Callable
from functools import partial

from parlour.app.pacman.play.games import Games, score_identity
from parlour.app.pacman.play.links import has_link, pacman_fragment
from parlour.app.pacman.play.scores import INITIALS, INITIALS_LENGTH
from parlour.app.pacman.play.session import Session
from parlour.support.translation import _, ngettext, pgettext
from parlour.views import icons
from parlour.views.browser import Browser
from parlour.views.dialogs import Dialog, Dialogs
from parlour.views.dom import Child, h
from parlour.views.host import Ability
from parlour.views.pacman.icons import CUP, EYE
from parlour.views.widgets import button, icon, item


def result_title(session: Session) -> str:
    if not session.game.state.waiting:
        return _("Cleared!") if session.won else pgettext("Pac-Man", "Game over")
    first, second = (each.score for each in session.game.state.standings)
    return (
        _("A draw")
        if first == second
        else _("Player {player} wins").format(player=1 + (second > first))
    )


def game_over(
    browser: Browser,
    games: Games,
    session: Session,
    key: str,
    again: Callable[[], None],
    has_gamepad: bool,
) -> Child:
    points, table = max(it.score for it in session.game.state.standings), session.setup.table_name

    def share() -> None:
        words = ngettext(
            "I scored {points:,} point at Pac-Man. Can you beat it?",
            "I scored {points:,} points at Pac-Man. Can you beat it?",
            points,
        )
        browser.sharing.share_link(
            pacman_fragment(session.shared_setup), words.format(points=points)
        )

    def place_line(player: int, place: int) -> Child:
        initials = games.scores.table(table)[place - 1].initials
        sign = partial(games.scores.sign, table, score_identity(session, player))
        offered = initials or games.scores.last_initials
        ask = partial(_ask_initials, browser.dialogs, offered, sign, has_gamepad)
        label = _("New high score!") if place == 1 else _("Number {place} in the high scores")
        note = (
            _("Player {player}: add your initials")
            if session.setup.players > 1
            else _("Add your initials")
        )
        note = initials or note.format(player=player + 1)
        return item(label.format(place=place), ask, icon_path=CUP, note=note, end=icon(icons.EDIT))

    can_share = Ability.LINKS in browser.can and has_link(session.shared_setup)
    lines = [place_line(*each) for each in games.places(session).items()]
    if Ability.LINKS in browser.can:
        lines.append(item(_("Watch the replay"), f"pacman/replay/{key}", icon_path=EYE))
        lines.append(item(_("High scores"), "pacman/scores", icon_path=icons.LIST))
    actions = [
        button(_("Play again"), again, style="primary large"),
        can_share and button([icon(icons.SHARE), _("Share")], share, style="large"),
    ]
    return [h("div", actions, class_="pair"), h("div", lines, class_="list card")]


def _ask_initials(
    dialogs: Dialogs, offered: str, sign: Callable[[str], None], has_gamepad: bool
) -> None:
    """A gamepad cannot type, so it gets a wheel for each letter."""
    if has_gamepad:
        wheels = [
            h(
                "select",
                [h("option", it, value=it, selected=it == letter) for it in f"{INITIALS} "],
                name=f"letter {number}",
                aria_label=_("Letter {number}").format(number=number),
                autofocus=number == 1,
            )
            for number, letter in enumerate((offered or "A").ljust(INITIALS_LENGTH), 1)
        ]
        fields = h("div", wheels, class_="field initials")
    else:
        typing = h(
            "input",
            name="text",
            value=offered,
            autocapitalize="characters",
            autocomplete="off",
            autofocus=True,
        )
        fields = h("label", _("Up to three letters or digits"), typing, class_="field initials")
    dialogs.show(
        Dialog(_("Your initials"), lambda: fields, _("Save"), lambda it: sign("".join(it.values())))
    )
