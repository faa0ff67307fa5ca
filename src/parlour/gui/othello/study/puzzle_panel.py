"""The panel beside any exercise: a mistake, a problem or a drill."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from parlour.app.othello.controller import Controller
from parlour.app.othello.drill.exercise import Button
from parlour.gui import theme
from parlour.gui.othello.board import art
from parlour.gui.othello.widgets.basic import button, column, drop_down, headline, label, row

_BUTTONS_IN_A_ROW = 2


class PuzzlePanel(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.headline = headline()
        self.question = label(pixels=15)
        self.note = label(colour=theme.MUTED_TEXT)
        self.reply = label(colour=art.GOLD, pixels=15, bold=True)
        self.detail = label(colour=theme.MUTED_TEXT)
        self.number = QLineEdit(maxLength=8)
        self.number.returnPressed.connect(self._try_number)
        self.check_button = button("Check", self._try_number)
        self.number.setFixedHeight(self.check_button.height())
        self.exercise_row, self.practice_row = _ButtonRow(controller), _ButtonRow(controller)
        self.choice_box = drop_down("Whose mistakes", ())
        self.choice_box.textActivated.connect(self._choose)
        self.leave_button = button("Back to the game", controller.leave)
        layout = column(
            self.headline,
            self.question,
            row(self.number, self.check_button),
            self.exercise_row,
            self.practice_row,
            self.reply,
            self.detail,
            self.note,
            None,
            row(self.choice_box, self.leave_button),
        )
        layout.setSpacing(14)
        self.setLayout(layout)

    def refresh(self) -> None:
        practice = self._controller.practice
        assert practice
        exercise = practice.exercise
        self.headline.setText(practice.headline)
        self.question.setText(exercise.question)
        for place, text in (
            (self.reply, exercise.reply),
            (self.detail, exercise.detail),
            (self.note, exercise.note),
        ):
            place.setText(text)
            place.setVisible(bool(text))
        self._ask_number(exercise.number_prompt)
        self.exercise_row.show_buttons(exercise.buttons)
        self.practice_row.show_buttons(practice.buttons)
        if self.choice_box.count() != len(practice.choices):
            self.choice_box.clear()
            self.choice_box.addItems(list(practice.choices))
        self.choice_box.setCurrentText(practice.chosen)
        self.choice_box.setVisible(bool(practice.choices))
        self.leave_button.setText(practice.leave_label)

    def _ask_number(self, prompt: str) -> None:
        is_new = prompt != self.number.placeholderText()
        self.number.setPlaceholderText(prompt)
        self.number.setAccessibleName(prompt)
        for each in (self.number, self.check_button):
            each.setVisible(bool(prompt))
        if prompt and is_new:
            self.number.clear()
            self.number.setFocus()

    def _try_number(self) -> None:
        if practice := self._controller.practice:
            self._controller.act(partial(practice.exercise.try_number, self.number.text()))
            self.number.selectAll()

    def _choose(self, name: str) -> None:
        if practice := self._controller.practice:
            self._controller.act(practice.choices[name])


class _ButtonRow(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._shown = controller, list[Button]()
        self.places = [button("", partial(self._press, it)) for it in range(_BUTTONS_IN_A_ROW)]
        self.setLayout(row(*self.places))

    def show_buttons(self, buttons: list[Button]) -> None:
        self._shown = buttons
        self.setVisible(bool(buttons))
        for index, place in enumerate(self.places):
            shown = buttons[index] if index < len(buttons) else None
            place.setText(shown.label if shown else "")
            place.setEnabled(bool(shown and shown.enabled))
            place.setVisible(bool(shown))

    def _press(self, index: int) -> None:
        self._controller.act(self._shown[index].act)
