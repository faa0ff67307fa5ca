"""What the coach says, and the choice of what to draw on the board."""

from parlour.app.othello.controller import Controller, Mode
from parlour.app.othello.learn.advice import DRAWINGS
from parlour.views.dom import Child, h
from parlour.views.othello.commands import Commands
from parlour.views.othello.widgets import drop_down, row, text


def coach_words(controller: Controller, commands: Commands) -> Child:
    # Study's explanation follows the search, which changes too often to be read aloud.
    manner = "polite" if controller.mode is Mode.PLAY else "off"
    is_warning = bool(controller.coach.warning)
    return h(
        "div",
        h("p", controller.advice, class_="gold", aria_live=manner),
        is_warning
        and row(commands.button("take_back", class_="primary"), commands.button("play_on")),
        class_="advice warning" if is_warning else "advice",
    )


def coach_controls(controller: Controller, commands: Commands, switch: str) -> Child:
    """`switch` names the command that has the coach speak in this panel."""
    drawings = drop_down("Draw on the board", DRAWINGS, controller.drawn, controller.draw)
    return [row(commands.button(switch), drawings), text(controller.legend, "muted")]
