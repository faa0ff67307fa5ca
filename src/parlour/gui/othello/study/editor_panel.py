"""The panel beside a position being set up."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from parlour.app.othello.controller import Controller
from parlour.app.othello.editor import Editor
from parlour.gui import theme
from parlour.gui.othello.board import art
from parlour.gui.othello.widgets.basic import button, column, headline, label, make_switch, row
from parlour.othello.board import Board, Colour

_BRUSHES = {Colour.BLACK: "&Black", Colour.WHITE: "&White", None: "&Empty"}


class EditorPanel(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.brushes = {
            brush: self._button(text, partial(Editor.set_brush, brush=brush))
            for brush, text in _BRUSHES.items()
        }
        self.turns = {
            turn: self._button(turn.value, partial(Editor.set_turn, turn=turn)) for turn in Colour
        }
        for choice in (*self.brushes.values(), *self.turns.values()):
            make_switch(choice)
        self.tally = label(pixels=15)
        self.remark = label(colour=art.GOLD)
        self.use_button = button("&Use this position", controller.use_edited_position)
        self.setLayout(
            column(
                headline("Edit position"),
                self.tally,
                label("Click, drag over or type squares to put down:", theme.MUTED_TEXT),
                row(*self.brushes.values()),
                label("To move:", theme.MUTED_TEXT),
                row(*self.turns.values()),
                label("Start again from:", theme.MUTED_TEXT),
                row(
                    self._button("An empty board", partial(Editor.reset, board=Board(0, 0))),
                    self._button("The usual start", partial(Editor.reset, board=Board())),
                ),
                self.remark,
                None,
                row(button("&Cancel", controller.leave), self.use_button),
            )
        )

    def refresh(self) -> None:
        editor = self._controller.editor
        assert editor
        for brush, choice in self.brushes.items():
            choice.setChecked(brush is editor.brush)
        for turn, choice in self.turns.items():
            choice.setChecked(turn is editor.board.turn)
        self.tally.setText(editor.tally)
        self.remark.setText(editor.remark)
        self.use_button.setEnabled(not editor.board.is_over())

    def drag(self, square: int | None) -> None:
        self._controller.edit_position(partial(Editor.drag, square=square))

    def _button(self, text: str, edit: Callable[[Editor], None]) -> QPushButton:
        return button(text, partial(self._controller.edit_position, edit))
