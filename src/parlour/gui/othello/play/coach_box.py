"""What the coach says, and the choice of what to draw on the board."""

from PySide6.QtWidgets import QWidget

from parlour.app.othello.advice import DRAWINGS
from parlour.app.othello.controller import Controller
from parlour.gui import theme
from parlour.gui.othello.board import art
from parlour.gui.othello.commands import Commands
from parlour.gui.othello.widgets.basic import (
    action_button,
    column,
    drop_down,
    label,
    make_switch,
    row,
)


class CoachBox(QWidget):
    """`switch` names the command that has the coach speak in this panel."""

    def __init__(self, controller: Controller, commands: Commands, switch: str) -> None:
        super().__init__()
        self._controller, self._action = controller, commands[switch]
        self.words = label(colour=art.GOLD, pixels=14)
        self.legend = label(colour=theme.MUTED_TEXT)
        self.take_back_button = action_button(commands["take_back"])
        self.play_on_button = action_button(commands["play_on"])
        self.switch = action_button(self._action)
        make_switch(self.switch)
        self.drawing_box = drop_down("Draw on the board", DRAWINGS)
        self.drawing_box.textActivated.connect(lambda name: controller.draw(DRAWINGS[name]))
        answers = row(self.take_back_button, self.play_on_button)
        self.setLayout(column(row(self.switch, self.drawing_box), self.legend, self.words, answers))

    def refresh(self) -> None:
        controller = self._controller
        for shown, text in ((self.words, controller.advice), (self.legend, controller.legend)):
            shown.setText(text)
            shown.setVisible(bool(text))
        for each in (self.take_back_button, self.play_on_button):
            each.setVisible(bool(controller.coach.warning))
        self.switch.setChecked(self._action.isChecked())
        self.drawing_box.setCurrentIndex(list(DRAWINGS.values()).index(controller.drawn))
