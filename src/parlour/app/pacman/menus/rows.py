"""The kinds of row that menus are made of, most of them tied to a setting by its name."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from parlour.app.pacman.menus.menu import Item, Page, neighbour

if TYPE_CHECKING:
    from parlour.app.pacman.cabinet import Cabinet

Choose = Callable[[str], None]

_NAMING = {
    "agent": "file.py:Class or module:Class",
    "ghosts": "file.py:Class for all or pinky=file.py:Class for one",
}


class Rows:
    def __init__(self, cabinet: "Cabinet") -> None:
        self._cabinet, self._menu, self._dialogs = cabinet, cabinet.menu, cabinet.dialogs

    def page(self, title: str, items: Sequence[Item]) -> Page:
        """A page that ends with the way out."""
        return Page(title, [*items, Item("Back", activate=self._menu.back)])

    def link(self, label: str, about: str, build: Callable[[], Page]) -> Item:
        return Item(label, about, partial(self._menu.open, build))

    def flag(self, label: str, about: str, is_on: bool, toggle: Callable[[], None]) -> Item:
        return Item(label, about, value="on" if is_on else "off", adjust=lambda _: toggle())

    def switch(self, label: str, about: str, setting: str) -> Item:
        is_on = getattr(self._cabinet.settings, setting)
        return self.flag(label, about, is_on, partial(self._cabinet.toggle, setting))

    def number(self, label: str, about: str, setting: str, values: range, unit: str = "") -> Item:
        value = getattr(self._cabinet.settings, setting)

        def adjust(step: int) -> None:
            wanted = min(max(value + step * values.step, values[0]), values[-1])
            self._cabinet.change(**{setting: wanted})

        return Item(label, about, value=f"{value}{unit}", adjust=adjust, slides=True)

    def choice(
        self, label: str, setting: str, options: Mapping[str, str], extras: Sequence[Item] = ()
    ) -> Item:
        current = getattr(self._cabinet.settings, setting)
        return self.picker(label, current, options, self.setter(setting), extras)

    def picker(
        self,
        label: str,
        current: str,
        options: Mapping[str, str],
        choose: Choose,
        extras: Sequence[Item] = (),
    ) -> Item:
        """Left and right go through `options`, each a name and its help. Enter lists them all."""

        def pick(act: Callable[[], object] | None) -> None:
            self._menu.back()
            if act:
                act()

        listed = [
            Item(name, about, partial(pick, partial(choose, name)), marked=name == current)
            for name, about in options.items()
        ] + [Item(extra.label, extra.help, partial(pick, extra.activate)) for extra in extras]
        return Item(
            label,
            options.get(current, f"{current}.") + (" Choose this row for more." if extras else ""),
            partial(self._menu.open, partial(self.page, label, listed)),
            current,
            lambda step: choose(neighbour(list(options), current, step)),
        )

    def other_code(
        self, setting: str, choose: Choose | None = None, last: str | None = None
    ) -> Item:
        """The way to name one's own ghosts or agent, starting from `last` or the saved name."""
        if open_workshop := self._cabinet.open_workshop:
            return Item("Your own…", f"Write your own {setting} in the workshop.", open_workshop)
        last = last or getattr(self._cabinet.preferences.saved, setting)
        prompt = f"Name your own {setting}, as {_NAMING[setting]}. Its code will be run."
        ask = partial(self._dialogs.ask_text, prompt, last, choose or self.setter(setting))
        return Item("Other…", prompt, ask)

    def setter(self, setting: str) -> Choose:
        return lambda value: self._cabinet.change(**{setting: value})
