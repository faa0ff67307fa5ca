"""Parts that several of Pac-Man's screens use."""

from collections.abc import Callable

from parlour.app.pacman.names import ghost_name
from parlour.pacman.pictures.palette import Palette
from parlour.pacman.rules.state import Standing, State
from parlour.support.translation import _, ngettext, pgettext
from parlour.views import icons
from parlour.views.dialogs import Dialogs
from parlour.views.dom import Child, Element, h
from parlour.views.pacman.icons import GHOST, PACMAN
from parlour.views.widgets import icon, item

_MOST_LIVES_DRAWN = 5


def option(label: str, note: str, is_chosen: bool, choose: Callable[[], object]) -> Element:
    return item(
        label, choose, note=note, end=is_chosen and icon(icons.TICK), aria_pressed=is_chosen
    )


def slider(label: str, percent: int, values: range, change: Callable[[int], object]) -> Element:
    control = h(
        "input",
        type="range",
        min=values[0],
        max=values[-1],
        step=values.step,
        value=percent,
        on_input=lambda text: change(int(text)),
    )
    return h("label", h("span", label), control, h("output", f"{percent}%"), class_="item slider")


def ghost_icon(personality: int, palette: Palette) -> Element:
    return h("span", icon(GHOST), class_="ghost", style=f"color: {palette.ghosts[personality]}")


def named_ghost(personality: int, palette: Palette) -> Child:
    return [ghost_icon(personality, palette), ghost_name(personality)]


def ask_for_code(dialogs: Dialogs, role: str, last: str, take: Callable[[str], object]) -> None:
    if role == "agent":
        prompt = _("Name it as file.py:Class or module:Class. Its code will be run.")
    else:
        prompt = _(
            "Name it as file.py:Class, or pinky=file.py:Class for one. Its code will be run."
        )
    dialogs.ask(_("Your own code"), prompt, _("Use"), lambda text: take(text.strip()), last)


def figure(label: str, value: Child, style: str = "") -> Element:
    return h("p", h("small", label), h("b", value), class_=style)


def scoreboard(state: State, middle: Child) -> Element:
    """The score and the lives or, for two, each one's."""
    if not state.waiting:
        level = _("Level {level}").format(level=state.level)
        left, right = (
            figure(pgettext("Pac-Man", "Score"), f"{state.score:,}"),
            figure(level, _lives(state.lives)),
        )
    else:
        left, right = (_player(n, it, n == state.player) for n, it in enumerate(state.standings))
    return h("div", left, middle, right, class_="scoreboard")


def _player(number: int, standing: Standing, is_up: bool) -> Element:
    label = _("P{player} · Level {level}").format(player=number + 1, level=standing.level)
    value = [f"{standing.score:,}", _lives(standing.lives)]
    return figure(label, value, "player up" if is_up else "player")


def _lives(count: int) -> Element:
    label = ngettext("{count} life", "{count} lives", count).format(count=count)
    drawn = [icon(PACMAN)] * count if count <= _MOST_LIVES_DRAWN else [icon(PACMAN), str(count)]
    return h("span", drawn, class_="lives", role="img", aria_label=label)
