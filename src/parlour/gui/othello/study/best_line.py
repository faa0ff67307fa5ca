"""The engine's line, in which a click on a move plays up to it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QSizePolicy

from parlour.app.othello.controller import Controller
from parlour.app.othello.move_text import Step, best_steps
from parlour.gui import theme
from parlour.othello.board import Colour

_STYLES = {
    Colour.BLACK: "background: #000000; color: #eceef4",
    Colour.WHITE: "background: #d9dad5; color: #10121a",
}


class BestLine(QLabel):
    """As many moves as fit on one line, so that nothing shifts while the search deepens."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self._controller = controller
        self._steps: list[Step] = []
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setStyleSheet(f"QLabel {{ color: {theme.MUTED_TEXT.name()}; }}")
        self.setToolTip("Click a move to play the line up to it")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(self.fontMetrics().height())
        self.linkActivated.connect(lambda place: controller.edit(self._steps[int(place)].play))

    def refresh(self) -> None:
        self._steps = best_steps(self._controller.study.node, self._controller.ranking)
        links = (
            f'<a href="{place}" style="text-decoration: none; {_STYLES[step.colour]}">'
            f"&nbsp;{step.text}&nbsp;</a>"
            for place, step in enumerate(self._steps)
        )
        self.setText(" ".join(["Best line:", *links]) if self._steps else "")
