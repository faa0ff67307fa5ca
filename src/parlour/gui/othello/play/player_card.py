"""One side's card: its disc count, whether it is to move, and who plays it."""

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QHBoxLayout,
    QInputDialog,
    QLabel,
    QSpinBox,
    QWidget,
)

from parlour.app.othello.clock import SHORT_OF_TIME_SECONDS, clock_text
from parlour.app.othello.players import CLASSIC, CLASSIC_DEPTHS, OTHER_PROMPT, PRESETS, label_of
from parlour.gui import theme
from parlour.gui.othello.board import art
from parlour.gui.othello.widgets.basic import drop_down
from parlour.othello.board import Colour
from parlour.othello.classic import DEFAULT_DEPTH
from parlour.othello.player import MAX_DEPTH

_STYLE = "PlayerCard {{ background: {fill}; border: 2px solid {border}; border-radius: 10px; }}"


class DiscIcon(QWidget):
    def __init__(self, colour: Colour, pixels: int = 34) -> None:
        super().__init__()
        self._colour = colour
        self.setFixedSize(pixels, pixels)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.width(), self.height())
            art.paint_disc(painter, QPointF(0.5, 0.5), self._colour)


class PlayerCard(QFrame):
    spec_chosen = Signal(str)

    def __init__(self, colour: Colour, spec: str) -> None:
        super().__init__()
        self._spec = spec
        self._offered: dict[str, str] = {}
        self.suggestion = ""
        """What Other… offers to start from."""
        self.count = QLabel()
        self.count.setStyleSheet("font-size: 26px; font-weight: 700;")
        self.count.setFixedWidth(40)
        self.count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.clock = QLabel()
        self.player_box = drop_down(f"{colour.value} player", ())
        self.player_box.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.player_box.setMaxVisibleItems(2 * len(PRESETS))
        self.depth_box = QSpinBox(
            prefix="Depth ", minimum=1, maximum=MAX_DEPTH, value=DEFAULT_DEPTH
        )
        self.depth_box.setKeyboardTracking(False)
        self.depth_box.setToolTip("How many moves it looks ahead. Beyond 6 it grows slow.")
        self._lay_out(colour)
        self.offer(PRESETS)
        self.player_box.activated.connect(self._choose)
        self.depth_box.valueChanged.connect(self._choose)

    def offer(self, specs: dict[str, str]) -> None:
        """List these players, by their labels."""
        if specs != self._offered:
            self._offered = specs
            self.player_box.clear()
            for label, spec in specs.items():
                self.player_box.addItem(label, spec)
            self.player_box.addItem("Other…")
            self._show_spec()

    def show_state(self, spec: str, discs: int, to_move: bool) -> None:
        if spec != self._spec:
            self._spec = spec
            self._show_spec()
        self.count.setNum(discs)
        border = art.GOLD.name() if to_move else "transparent"
        _restyle(self, _STYLE.format(fill=theme.PANEL.name(), border=border))

    def show_time(self, seconds: float | None) -> None:
        self.clock.setVisible(seconds is not None)
        self.clock.setText("" if seconds is None else clock_text(seconds))
        colour = art.LAST_MOVE if (seconds or 0) < SHORT_OF_TIME_SECONDS else theme.MUTED_TEXT
        _restyle(self.clock, f"font-size: 19px; color: {colour.name()};")

    def _lay_out(self, colour: Colour) -> None:
        self.depth_box.setFixedHeight(self.player_box.height())
        layout = QHBoxLayout(self)
        layout.setContentsMargins(8, 6, 8, 6)
        for widget in (DiscIcon(colour), self.count, self.player_box, self.depth_box, self.clock):
            layout.addWidget(widget)
        layout.setStretchFactor(self.player_box, 1)

    def _show_spec(self) -> None:
        entry = CLASSIC if self._spec in CLASSIC_DEPTHS else self._spec
        if self.player_box.findData(entry) < 0:
            self.player_box.insertItem(self.player_box.count() - 1, label_of(entry), entry)
        self.player_box.setCurrentIndex(self.player_box.findData(entry))
        self.depth_box.setVisible(entry == CLASSIC)
        self.depth_box.blockSignals(True)
        self.depth_box.setValue(CLASSIC_DEPTHS.get(self._spec, self.depth_box.value()))
        self.depth_box.blockSignals(False)

    def _choose(self) -> None:
        """Choosing the same player again starts it afresh, as after mending its file."""
        spec = self.player_box.currentData() or self._ask_for_spec()
        if spec == CLASSIC:
            spec = f"{CLASSIC}:depth={self.depth_box.value()}"
        self._spec = spec or self._spec
        self._show_spec()
        if spec:
            self.spec_chosen.emit(spec)

    def _ask_for_spec(self) -> str:
        last = self.suggestion if self._spec in PRESETS.values() else self._spec
        text, accepted = QInputDialog.getText(self, "Other player", OTHER_PROMPT, text=last)
        return text.strip() if accepted else ""


def _restyle(widget: QWidget, style: str) -> None:
    if style != widget.styleSheet():
        widget.setStyleSheet(style)
