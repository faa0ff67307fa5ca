"""The application's commands as menus, buttons and shortcuts."""

from parlour.app.othello.commands import Command
from parlour.views.dom import Element, h
from parlour.views.othello.widgets import button

_KEY_NAMES = {"Esc": "Escape"} | {way: f"Arrow{way}" for way in ("Left", "Right", "Up", "Down")}
_BROWSERS_KEYS = {
    "Alt+Left",
    *(f"Ctrl+{key}" for key in "CVLNRTW123"),
    *(f"Ctrl+Shift+{key}" for key in "CNW"),
}
"""Back, Reload, tabs, windows and the clipboard stay the browser's."""


class Commands:
    def __init__(self, menus: dict[str, list[Command | None]]) -> None:
        self._menus = menus
        self._by_name = {each.name: each for menu in menus.values() for each in menu if each}

    def shortcuts(self) -> dict[str, Command]:
        """Those that apply now, by the names that script/dom.ts gives to keys."""
        return {
            "+".join(_KEY_NAMES.get(part, part) for part in keys.split("+")): command
            for command in self._by_name.values()
            if (keys := _keys(command)) and command.enabled()
        }

    def press(self, key: str) -> None:
        if command := self.shortcuts().get(key):
            command.act()

    def button(self, name: str, text: str = "", **attributes: object) -> Element:
        command = self._by_name[name]
        attributes = {"title": _label(command.label), **attributes}
        return _button(command, h("span", text or _label(command.label)), **attributes)

    def sign(self, name: str, sign: str) -> Element:
        """A button with a symbol in place of its label."""
        return self.button(name, sign, aria_label=_label(self._by_name[name].label))

    def menu_bar(self) -> Element:
        menus = [_menu(_label(title), commands) for title, commands in self._menus.items()]
        return h("nav", menus, aria_label="Menus")


def _menu(title: str, commands: list[Command | None]) -> Element:
    name = f"menu-{title.lower()}"
    items = [
        _button(
            each,
            [h("span", _label(each.label)), h("kbd", _keys(each), aria_hidden="true")],
            popovertarget=name,
            popovertargetaction="hide",
        )
        if each
        else h("hr")
        for each in commands
    ]
    return h(
        "div",
        h("button", title, popovertarget=name),
        h("dialog", items, id=name, popover="auto", aria_label=title, class_="menu"),
    )


def _button(command: Command, content: Element | list[Element], **attributes: object) -> Element:
    if command.checked:
        attributes["aria_pressed"] = command.checked()
    # Asked again, since a second click can come before the button is shown as disabled.
    return button(
        content, lambda: command.enabled() and command.act(), command.enabled(), **attributes
    )


def _keys(command: Command) -> str:
    return "" if command.keys in _BROWSERS_KEYS else command.keys


def _label(label: str) -> str:
    return label.replace("&", "")
