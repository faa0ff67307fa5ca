"""Putting initials to a high score: typed, or picked with arrows by a gamepad or a finger."""

from functools import partial
from typing import TYPE_CHECKING

from parlour.app.pacman.menus.menu import Item, Page, neighbour
from parlour.app.pacman.play.scores import BLANK, INITIALS, INITIALS_LENGTH
from parlour.errors import ParlourError

if TYPE_CHECKING:
    from parlour.app.pacman.cabinet import Cabinet

_PLACES = ("First", "Second", "Third")
_HELP = "Type your initials, or pick each letter with the arrows."


def initials_row(cabinet: "Cabinet", table: str, place: int, player: int | None = None) -> Item:
    """The way to sign the score that has just taken `place` in a table. `player` is one of two."""
    title = "Your initials" if player is None else f"Player {player + 1}'s initials"
    label = "Initials" if player is None else title
    scores = cabinet.scores.table(table)[place - 1 : place]
    if not scores:  # The file has been deleted since.
        return Item(label)
    score = scores[0]

    def begin() -> None:
        letters = score.initials or cabinet.scores.last_initials or "A"
        cabinet.menu.open(_Signing(cabinet, title, table, score.game, letters).page)

    return Item(label, "Put your initials to this score.", begin, score.initials or "enter…")


class _Signing:
    def __init__(self, cabinet: "Cabinet", title: str, table: str, game: str, letters: str) -> None:
        self._menu, self._sign = cabinet.menu, partial(cabinet.scores.sign, table, game)
        self._title, self._ask_text = title, cabinet.dialogs.ask_text
        self._letters, self._has_typed = list(letters.ljust(INITIALS_LENGTH, BLANK)), False

    def page(self) -> Page:
        items = [
            Item(
                place,
                _HELP,
                partial(self._menu.move, 1),
                letter.replace(BLANK, "_"),
                partial(self._turn, index),
                slides=True,
            )
            for index, (place, letter) in enumerate(zip(_PLACES, self._letters, strict=True))
        ]
        done = Item("Done", "Keep these initials.", self._finish, "".join(self._letters).strip())
        ask = partial(self._ask_text, f"{self._title}:", "", self._take_text)
        typing = Item("Keyboard…", "Type them in a box, which suits a touch screen.", ask)
        return Page(self._title, [*items, done, typing], take_letter=self._type)

    def _turn(self, index: int, step: int) -> None:
        self._letters[index] = neighbour(INITIALS, self._letters[index], step)

    def _type(self, letter: str) -> None:
        """The first letter typed replaces all that were offered. An empty one is Backspace."""
        index = self._menu.selected
        if not letter:
            index = max(index - 1, 0)
            self._letters[index:] = BLANK * (INITIALS_LENGTH - index)
            self._menu.select(index)
        elif index < INITIALS_LENGTH and letter in INITIALS:
            if index == 0 and not self._has_typed:
                self._letters = [BLANK] * INITIALS_LENGTH
            self._letters[index], self._has_typed = letter, True
            self._menu.move(1)

    def _take_text(self, text: str) -> None:
        letters = [letter for letter in text.upper() if letter not in ". "]
        if len(letters) > INITIALS_LENGTH or not set(letters) <= set(INITIALS):
            raise ParlourError("Initials are up to three of the letters A to Z, or digits.")
        self._letters = letters
        self._finish()

    def _finish(self) -> None:
        self._sign("".join(self._letters).rstrip())
        self._menu.back()
