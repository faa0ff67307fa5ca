"""Questions and menus, which open over the screen and over one another."""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import NamedTuple

from parlour.errors import ParlourError
from parlour.support.translation import _
from parlour.views import icons
from parlour.views.dom import Child, Element, h
from parlour.views.widgets import button, icon_button, item

Fields = dict[str, str]
"""What has been typed or chosen, by the controls' names."""


@dataclass(eq=False)
class Dialog:
    title: str
    content: Callable[[], Child]
    verb: str = ""
    """The label of the button that accepts it, if it has one."""
    accept: Callable[[Fields], object] = lambda fields: None
    """If it raises `ParlourError`, the dialog stays as it was typed, and shows why."""
    _: KW_ONLY
    closed: Callable[[], object] = lambda: None
    stays: bool = False
    """Whether it is still open after being accepted."""
    style: str = ""
    refusal: str = ""


class Choice(NamedTuple):
    """A line of a menu."""

    label: str
    act: Callable[[], object]
    icon: str = ""
    note: str = ""
    enabled: object = True


class Dialogs:
    def __init__(self, redraw: Callable[[], None]) -> None:
        self.open: list[Dialog] = []
        self._redraw = redraw

    def show(self, dialog: Dialog) -> None:
        self.open.append(dialog)
        self._redraw()

    def close(self, dialog: Dialog) -> None:
        if dialog in self.open:
            self.open.remove(dialog)
            self._redraw()
            dialog.closed()

    def close_all(self) -> None:
        for dialog in self.open[::-1]:
            self.close(dialog)

    def confirm(self, verb: str, question: str, act: Callable[[], object]) -> None:
        self.show(Dialog(verb, lambda: h("p", question), verb, lambda fields: act()))

    def ask(
        self,
        title: str,
        prompt: str,
        verb: str,
        take: Callable[[str], object],
        text: str = "",
        lines: int = 1,
    ) -> None:
        typing = {"name": "text", "autocapitalize": "off", "spellcheck": "false", "autofocus": True}
        if lines > 1:
            field = h("textarea", text, rows=lines, **typing)
        else:
            field = h("input", value=text, **typing)
        label = h("label", prompt, field, class_="field")
        self.show(Dialog(title, lambda: label, verb, lambda fields: take(fields["text"])))

    def menu(self, title: str, choices: Iterable[Choice]) -> None:
        def choose(choice: Choice) -> None:
            self.close(dialog)
            choice.act()

        lines = [
            item(it.label, partial(choose, it), icon_path=it.icon, note=it.note, enabled=it.enabled)
            for it in choices
        ]
        self.show(dialog := Dialog(title, lambda: h("div", lines, class_="list")))

    def render(self, notices: Child) -> list[Element]:
        """The notices go in the one on top, since all else is out of reach."""
        return [self._draw(each, each is self.open[-1] and notices) for each in self.open]

    def _draw(self, dialog: Dialog, notices: Child) -> Element:
        close = partial(self.close, dialog)
        answers = [button(_("Cancel"), close), h("button", dialog.verb, class_="primary")]
        form = h(
            "form",
            h("header", h("h2", dialog.title), icon_button(icons.CLOSE, _("Close"), close)),
            h("div", dialog.content(), class_="content"),
            h("div", notices),
            h("p", dialog.refusal, role="alert", class_="refusal"),
            dialog.verb and h("footer", answers),
            on_submit=partial(self._accept, dialog),
        )
        return h(
            "dialog",
            form,
            key=id(dialog),
            class_=dialog.style,
            aria_label=dialog.title,
            light=not dialog.verb,
            on_cancel=close,
        )

    def _accept(self, dialog: Dialog, fields: Fields) -> None:
        if not dialog.verb:
            return
        dialog.refusal = ""
        try:
            dialog.accept(fields)
        except ParlourError as error:
            dialog.refusal = str(error)
        else:
            if not dialog.stays:
                self.close(dialog)
