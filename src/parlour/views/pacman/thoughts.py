"""The ghosts' thoughts in words, beside the maze."""

import math
from collections.abc import Collection
from functools import partial

from parlour.app.pacman.art.layers import Layer
from parlour.app.pacman.names import ghost_name
from parlour.app.pacman.play.explanations import Exit, Explanation, explain
from parlour.app.pacman.settings import Settings
from parlour.pacman import Game
from parlour.pacman.insight import mode_of
from parlour.pacman.pictures.palette import Palette
from parlour.pacman.rules.levels import TICKS_PER_SECOND
from parlour.pacman.rules.state import GHOST_NAMES
from parlour.support.translation import N_, _
from parlour.views.dom import Child, h
from parlour.views.pacman.icons import ARROWS
from parlour.views.pacman.picture import DETAILS, EVERYTHING
from parlour.views.pacman.widgets import ghost_icon, named_ghost
from parlour.views.widgets import button, icon

_WAYS = N_("Up"), N_("Down"), N_("Left"), N_("Right")
_MODES = {
    "scatter": N_("The ghosts scatter for {seconds} s"),
    "chase": N_("The ghosts chase for {seconds} s"),
    "frightened": N_("The ghosts flee for {seconds} s"),
}


class Thoughts:
    """A paused game shows what it explains even if they are not on. A ghost can be singled out."""

    def __init__(self, is_on: bool) -> None:
        self.is_on = is_on
        self._only: int | None = None

    def toggle(self) -> None:
        self.is_on = not self.is_on

    def mode_text(self, game: Game, settings: Settings) -> str:
        """Empty unless it is to be shown."""
        if not self.is_on or Layer.MODE.value in settings.hidden_minds or game.over:
            return ""
        mode = mode_of(game)
        text = _(_MODES[mode.name]) if mode.ticks_in_all else _("The ghosts chase from now on")
        return text.format(seconds=math.ceil(mode.ticks_left / TICKS_PER_SECOND))

    def hidden(self, settings: Settings, is_paused: bool) -> Collection[str]:
        """What the overlay leaves out."""
        if not is_paused:
            return settings.hidden_minds if self.is_on else EVERYTHING
        hidden = set(settings.hidden_minds if self.is_on else DETAILS)
        if self._only is None:
            return hidden
        return (hidden | set(GHOST_NAMES)) - {GHOST_NAMES[self._only]}

    def render(self, game: Game, palette: Palette) -> Child:
        explanations = explain(game)
        present = sorted({each.personality for each in explanations})
        choices = [self._choice(_("All"), _("All ghosts"), None)]
        choices += [self._choice(ghost_icon(it, palette), ghost_name(it), it) for it in present]
        cards = [_card(it, palette) for it in explanations if self._only in (None, it.personality)]
        key = _("A line is a ghost's route if you stood still, and a ring is his target.")
        return bool(explanations) and [
            h("div", choices, class_="segments", role="group", aria_label=_("Whose thoughts")),
            cards,
            h("p", key, class_="note"),
        ]

    def _choice(self, content: Child, label: str, only: int | None) -> Child:
        choose = partial(setattr, self, "_only", only)
        return button(content, choose, aria_label=label, aria_pressed=only == self._only)


def _card(explanation: Explanation, palette: Palette) -> Child:
    personality, rule, aim, method, exits = explanation
    return h(
        "section",
        h("h2", named_ghost(personality, palette)),
        h("p", rule and h("span", rule), " ", aim and h("span", aim)),
        bool(exits) and h("ul", map(_exit, exits)),
        method and h("p", method, class_="muted"),
        class_="thought",
        style=f"--ghost: {palette.ghosts[personality]}",
    )


def _exit(way_out: Exit) -> Child:
    way, working, is_taken = way_out
    words = h("span", _(_WAYS[way]), class_="unseen")
    taken = is_taken and h("span", _("He takes this one."), class_="unseen")
    return h("li", icon(ARROWS[way]), words, working, taken, class_=is_taken and "taken")
