"""The language of the page: the one that was chosen, or else the browser's."""

from collections.abc import Callable
from functools import partial

import msgspec

from parlour.support.documents import Document
from parlour.support.translation import ENGLISH, _, language, languages, own_name, set_language
from parlour.views import icons
from parlour.views.dialogs import Choice, Dialogs
from parlour.views.host import Host


class _Saved(msgspec.Struct):
    language: str = ""


class Language:
    def __init__(self, host: Host, dialogs: Dialogs, notify: Callable[[str], None]) -> None:
        self._document = Document.of(host.store, "language.json", 1, _Saved, notify)
        self._dialogs = dialogs
        wanted = [self._document.load().language, *(it.partition("-")[0] for it in host.languages)]
        set_language(next(filter(languages().__contains__, wanted), ENGLISH))

    def ask(self) -> None:
        choices = [
            Choice(own_name(code), partial(self._choose, code), icons.TICK * (code == language()))
            for code in languages()
        ]
        self._dialogs.menu(_("Language"), choices)

    def _choose(self, code: str) -> None:
        set_language(code)
        self._document.update(lambda saved: _Saved(code))
