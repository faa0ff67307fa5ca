"""The panel beside a mistake being tried again."""

from PySide6.QtWidgets import QWidget

from parlour.app.othello import status
from parlour.app.othello.controller import Controller
from parlour.app.othello.quiz import SIDES
from parlour.gui import theme
from parlour.gui.othello.board import art
from parlour.gui.othello.widgets.basic import button, column, drop_down, headline, label, row


class PuzzlePanel(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.headline = headline()
        self.question = label(pixels=15)
        self.reply = label(colour=art.GOLD, pixels=15, bold=True)
        self.best_line = label(colour=theme.MUTED_TEXT)
        self.side_box = drop_down("Whose mistakes", SIDES)
        self.reveal_button = button("Show &answer", controller.reveal_answer)
        self.next_button = button("&Next mistake", controller.next_puzzle)
        self.leave_button = button("&Back to the game", controller.leave)
        layout = column(
            self.headline,
            self.question,
            row(self.reveal_button, self.next_button),
            self.reply,
            self.best_line,
            None,
            row(self.side_box, self.leave_button),
        )
        layout.setSpacing(14)
        self.setLayout(layout)
        self.side_box.textActivated.connect(self._choose_side)

    def refresh(self) -> None:
        quiz = self._controller.quiz
        assert quiz
        self.headline.setText(quiz.headline)
        self.question.setText(quiz.question)
        self.reply.setText(quiz.reply)
        self.best_line.setText(status.best_line(quiz.picture.scores))
        self.reveal_button.setEnabled(not quiz.is_revealed)
        self.next_button.setEnabled(not quiz.is_last)
        self.side_box.setCurrentIndex(list(SIDES.values()).index(quiz.side))

    def _choose_side(self, name: str) -> None:
        self._controller.start_quiz(side=SIDES[name])
        self.refresh()
