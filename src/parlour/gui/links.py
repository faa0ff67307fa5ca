"""Copying links from either window, for a site that the user names once."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QInputDialog, QWidget

from parlour.app.links import Site
from parlour.errors import ParlourError
from parlour.support.store import FolderStore


class LinkCopier:
    def __init__(self, window: QWidget, notify: Callable[[str], None]) -> None:
        self._window, self._notify = window, notify
        self._site = Site(FolderStore(), notify)

    def copy(self, make_fragment: Callable[[], str]) -> None:
        try:
            fragment = make_fragment()
        except ParlourError as error:
            self._notify(str(error))
            return
        if address := self._site.address:
            QGuiApplication.clipboard().setText(address + fragment)
            self._notify(f"Copied a link to {address}")
        else:
            self.ask_for_site(then=lambda: self.copy(lambda: fragment))

    def ask_for_site(self, then: Callable[[], None] = lambda: None) -> None:
        def keep(address: str) -> None:
            try:
                self._site.name(address)
            except ParlourError as error:
                self._notify(str(error))
            else:
                then()

        dialog = QInputDialog(self._window)
        dialog.setWindowTitle("Site for links")
        dialog.setLabelText(Site.QUESTION)
        dialog.setTextValue(self._site.address or Site.LOCAL)
        dialog.textValueSelected.connect(keep)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()
