"""The panel beside a game being studied."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QScrollArea, QTabWidget, QWidget

from parlour.app.othello import status
from parlour.app.othello.controller import Controller
from parlour.gui import theme
from parlour.gui.othello.commands import Commands
from parlour.gui.othello.library.panel import LibraryPanel
from parlour.gui.othello.play.coach_box import CoachBox
from parlour.gui.othello.play.player_card import DiscIcon
from parlour.gui.othello.study.best_line import BestLine
from parlour.gui.othello.study.move_list import MoveList
from parlour.gui.othello.study.review_panel import ReviewPanel
from parlour.gui.othello.widgets.basic import (
    ElidedLabel,
    action_button,
    column,
    label,
    make_switch,
    row,
)
from parlour.gui.othello.widgets.list_and_detail import ListAndDetail
from parlour.othello.board import Colour

_STEP_SIGNS = {"first": "|◀", "back": "◀", "forward": "▶", "last": "▶|"}
_EDITS = ("main_line", "promote", "delete", "comment")
_TAB_MARGIN = 8


class StudyPanel(QWidget):
    def __init__(
        self, controller: Controller, commands: Commands, library_panel: LibraryPanel
    ) -> None:
        super().__init__()
        self._controller = controller
        self.names = {colour: ElidedLabel() for colour in Colour}
        self.counts = {colour: QLabel() for colour in Colour}
        self.verdict = ElidedLabel()
        self.best_line = BestLine(controller)
        self.note = label(colour=theme.MUTED_TEXT)
        self.coach_box = CoachBox(controller, commands, "why")
        self.move_list = MoveList(controller)
        self.move_list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.move_list.addActions([commands[name] for name in _EDITS])
        self.review_panel, self.library_panel = ReviewPanel(), library_panel
        self.tabs = QTabWidget()
        self._review_tab = _scrolling(self.review_panel)
        self._library_tab = _scrolling(library_panel)
        self.tabs.addTab(self._review_tab, "Review")
        self.tabs.addTab(self._library_tab, "Library")
        self.scores_button = action_button(commands["scores"], "Scores")
        make_switch(self.scores_button)
        self._lay_out(commands)

        self.review_panel.review_requested.connect(controller.start_review)
        self.review_panel.stop_requested.connect(controller.stop)
        self.review_panel.ply_chosen.connect(controller.go_to_ply)
        self.review_panel.retry_requested.connect(controller.start_quiz)
        library_panel.library.wanted.connect(self._bring_up_library)

    def refresh(self) -> None:
        controller, review = self._controller, self._controller.review
        record, board = controller.study.record, controller.study.node.board
        for colour, name in zip(Colour, (record.black, record.white), strict=True):
            self.names[colour].setText(name or colour.value)
            self.counts[colour].setNum(board.count(colour))
        self.verdict.setText(
            status.assessment(board, controller.ranking, controller.analysis.analyst)
        )
        self.best_line.refresh()
        self.note.setText(note := controller.position_note)
        self.note.setVisible(bool(note))
        self.coach_box.refresh()
        self.scores_button.setChecked(controller.shows_scores)
        self.move_list.refresh()
        if controller.review_runner.busy and self.review_panel.stop_button.isHidden():
            self.tabs.setCurrentWidget(self._review_tab)  # a review has just begun
        runner = controller.review_runner
        self.review_panel.show_review(review, runner.busy, runner.progress)
        self.review_panel.set_current_ply(controller.reviewed_ply)

    def _bring_up_library(self) -> None:
        self.tabs.setCurrentWidget(self._library_tab)
        self.library_panel.search.setFocus()

    def _lay_out(self, commands: Commands) -> None:
        heading = column()
        heading.setSpacing(2)
        for colour, count in self.counts.items():
            count.setStyleSheet("font-size: 18px; font-weight: 700;")
            count.setFixedWidth(28)
            count.setAlignment(Qt.AlignmentFlag.AlignCenter)
            heading.addLayout(line := row(DiscIcon(colour, 24), count, self.names[colour]))
            line.setStretchFactor(self.names[colour], 1)
        analysis = column(self.verdict, self.best_line)
        analysis.setSpacing(4)
        steps = (action_button(commands[name], sign) for name, sign in _STEP_SIGNS.items())
        buttons = row(*steps, self.scores_button, action_button(commands["stop"], "Stop"))
        splitter = ListAndDetail(self.move_list, "Moves", self.tabs)
        layout = column(heading, analysis, buttons, self.coach_box, self.note, splitter)
        layout.setStretchFactor(splitter, 1)
        self.setLayout(layout)


class _Page(QWidget):
    def __init__(self, panel: QWidget) -> None:
        super().__init__()
        self.setLayout(column(panel))
        self.setContentsMargins(*[_TAB_MARGIN] * 4)

    def heightForWidth(self, width: int) -> int:
        """The least height, where a scroll area would otherwise insist on the preferred one."""
        return self.minimumSizeHint().height()


def _scrolling(panel: QWidget) -> QScrollArea:
    """The panel with a margin, and with a scroll bar when the window is too small for it."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(_Page(panel))
    return area
