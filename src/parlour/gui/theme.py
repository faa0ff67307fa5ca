"""The dark look that all of Parlour's windows share."""

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from parlour.gui.icon import parlour_icon

BACKGROUND = QColor("#171a23")
PANEL = QColor("#232836")
FIELD = QColor("#10121a")
BORDER = QColor("#3b4256")
TEXT = QColor("#eceef4")
MUTED_TEXT = QColor("#a3abbf")
DISABLED_TEXT = QColor("#687086")
ACCENT = QColor("#ffd23f")
SELECTION = QColor("#3566c9")
LINK = QColor("#8ab4ff")


def apply_theme(application: QApplication) -> None:
    application.setStyle("Fusion")
    application.setPalette(_dark_palette())
    application.setWindowIcon(parlour_icon())


def _dark_palette() -> QPalette:
    role = QPalette.ColorRole
    lettering = (role.WindowText, role.Text, role.ButtonText)
    palette = QPalette(PANEL.lighter(125), BACKGROUND)
    for colour, roles in (
        (TEXT, (*lettering, role.HighlightedText, role.ToolTipText)),
        (FIELD, (role.Base,)),
        (PANEL, (role.AlternateBase, role.ToolTipBase)),
        (MUTED_TEXT, (role.PlaceholderText,)),
        (SELECTION, (role.Highlight, role.Accent)),
        (LINK, (role.Link, role.LinkVisited)),
    ):
        for each in roles:
            palette.setColor(each, colour)
    for each in lettering:
        palette.setColor(QPalette.ColorGroup.Disabled, each, DISABLED_TEXT)
    return palette
