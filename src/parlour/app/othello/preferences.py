"""What the user has chosen once and for all, kept in the store."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

from msgspec import Meta

from parlour.app.othello.play.outside_engines import Depth, OutsideEngine
from parlour.app.othello.play.setup import Setup
from parlour.app.othello.study import xot
from parlour.app.othello.study.analysis import Analyst
from parlour.errors import ParlourError
from parlour.othello.engine.engine import MAX_THREADS
from parlour.othello.player import MAX_DEPTH
from parlour.othello.record import GameRecord
from parlour.support.documents import Document
from parlour.support.store import Store
from parlour.support.translation import _

FILE_NAME, XOT_FILE_NAME = "othello-preferences.json", "othello-xot.json"
VERSION = 2
"""Version 1 ends at `recognises_xot`."""

_MAX_NAME_CHARACTERS = 40


@dataclass(frozen=True, slots=True)
class Choices:
    shows_dots: bool = True
    depth: Depth = MAX_DEPTH
    threads: Annotated[int, Meta(ge=1, le=MAX_THREADS)] = 1
    analyst: str = ""
    """The name of one of the `engines`, or nothing for Parlour's own."""
    engines: list[OutsideEngine] = field(default_factory=list)
    recognises_xot: bool = True
    coached: bool = False
    """Whether the coach warns of serious mistakes."""
    has_sound: bool = True
    shows_scores: bool = True
    quarter_turns: int = 0
    panel: str = ""
    """The name of the one that Study shows."""
    setup: Setup = field(default_factory=Setup)
    own_name: str = ""
    """What the user is called in tournaments."""


class Preferences:
    """The only source of commands to run, apart from a spec that the user types."""

    def __init__(self, store: Store, notify: Callable[[str], None], runs_programs: bool) -> None:
        self._document = Document.of(store, FILE_NAME, VERSION, Choices, notify)
        self._xot_document = Document.of(store, XOT_FILE_NAME, xot.VERSION, xot.XotList, notify)
        self._runs_programs = runs_programs
        self.load()

    @property
    def engines(self) -> list[OutsideEngine]:
        """None where they cannot run, though a backup may have brought some."""
        return self.choices.engines if self._runs_programs else []

    @property
    def analyst(self) -> Analyst:
        choices = self.choices
        chosen = (it for it in self.engines if it.can_analyse and it.name == choices.analyst)
        return Analyst(choices.depth, choices.threads, next(chosen, None))

    def load(self) -> None:
        """Read them again, since another tab has changed them."""
        self.choices, self.xot_list = self._document.load(), self._xot_document.load()

    def change(self, **changes: Any) -> None:
        self.choices = self._document.update(lambda choices: replace(choices, **changes))

    def change_setup(self, **changes: Any) -> None:
        self.change(setup=replace(self.choices.setup, **changes))

    def keep_xot_list(self, new: xot.XotList) -> None:
        self.xot_list = self._xot_document.update(lambda old: new)

    def recognise_xot(self, record: GameRecord) -> None:
        if self.choices.recognises_xot:
            self.xot_list.recognise(record)

    def check_engine(self, old_name: str, new: OutsideEngine) -> None:
        """Raises `ParlourError` if `new` cannot take the place of the engine of that name."""
        if not 1 <= len(new.name) <= _MAX_NAME_CHARACTERS:
            refusal = _("Give the engine a name, of up to {limit} characters.")
            raise ParlourError(refusal.format(limit=_MAX_NAME_CHARACTERS))
        if not new.command:
            raise ParlourError(_("Give the command that starts the engine."))
        if new.name in {"Human", *(it.name for it in self.engines)} - {old_name}:
            raise ParlourError(_("The name {name} is taken.").format(name=new.name))

    def replace_engine(self, old: OutsideEngine, new: OutsideEngine | None) -> None:
        """As the analyst and the next opponent too."""
        choices = self.choices
        engines = [it for it in choices.engines if it.name != old.name] + ([new] if new else [])
        was_analyst = old.name and choices.analyst == old.name
        analyst = (new.name if new else "") if was_analyst else choices.analyst
        self.change(engines=engines, analyst=analyst)
        if new and choices.setup.opponent == old.spec():
            self.change_setup(opponent=new.spec())
