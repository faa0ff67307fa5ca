"""The editor, the sandbox and the printout, for any page on which a learner writes code.

The editor is script/editor.ts, and the sandbox script/sandbox.ts.
"""

from collections.abc import Callable, Mapping
from functools import partial

from parlour.app.workshop.output import MAX_LINES, Line, Output
from parlour.views.browser import Browser
from parlour.views.dom import Child, Handler, h


class Bench:
    """`save` takes a file's name and its code, after each edit."""

    def __init__(self, browser: Browser, save: Callable[[str, str], None]) -> None:
        self._browser, self._save = browser, save
        self._name = self._code = self._notice = ""
        self._output = Output("")
        self.is_running = False
        browser.listeners |= {"edited": self._edited, "printed": self._printed}
        browser.effect("shortcuts", ["Ctrl+Enter"])

    def hold(self, name: str, code: str, page: str) -> bool:
        """Have this file in the editor, and a sandbox ready for `page`. True if it is a new one."""
        if is_new := name != self._name:
            self.stop()
            self._output = Output(name)
        if (name, code) != (self._name, self._code):
            self._name, self._code = name, code
            self._browser.effect("edit", name, code)
        self._browser.effect("prepare", page)
        return is_new

    def run(self, page: str, options: Mapping[str, object], folder: dict[str, str]) -> None:
        self._output, self.is_running = Output(self._name), True
        self.notify("")
        self._browser.effect("mark", None)
        self._browser.effect("run", page, options, folder)

    def stop(self) -> None:
        self.is_running = False
        self._browser.effect("stop")

    def notify(self, text: str) -> None:
        self._notice = text
        self._browser.redraw()

    def render(self, *notes: Child) -> Child:
        dismiss = button("\N{MULTIPLICATION SIGN}", partial(self.notify, ""), aria_label="Dismiss")
        notice = bool(self._notice) and h("p", h("span", self._notice), dismiss, class_="note")
        return [
            h("div", notes, notice, role="status"),
            h("div", id="editor", foreign=True),
            self._printout(),
        ]

    def _printed(self, text: str) -> None:
        before = self._output.problem
        self._output.add(text)
        if (problem := self._output.problem) and problem != before:
            self._browser.effect("mark", problem._asdict())
        self._browser.redraw()

    def _edited(self, name: str, code: str) -> None:
        code = code.encode(errors="replace").decode()  # Half of an emoji cannot be saved.
        if name == self._name:
            self._code = code
        self._save(name, code)
        self._browser.redraw()

    def _printout(self) -> Child:
        output = self._output
        lines = [
            output.is_cut and h("i", f"Only the last {MAX_LINES} lines are kept.\n"),
            [self._line(each) for each in output.lines] or h("i", "What you print appears here."),
        ]
        return h(
            "div", h("pre", lines), class_="output", role="log", aria_label="Output", tabindex=0
        )

    def _line(self, line: Line) -> Child:
        if line.points_at is None:
            return f"{line.text}\n"
        return button(line.text, partial(self._browser.effect, "go", line.points_at)), "\n"


def button(label: str, act: Handler, **attributes: object) -> Child:
    return h("button", label, type="button", on_click=act, **attributes)
