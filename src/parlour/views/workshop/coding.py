"""The editor, the sandbox and the printout, for any page on which a learner writes code."""

from collections.abc import Callable
from functools import partial
from typing import Any

from parlour.app.workshop.output import MAX_LINES, Line, Output
from parlour.views.browser import Browser
from parlour.views.dom import Child, h
from parlour.views.widgets import button
from parlour.views.workshop.messages import CodingEffects, CodingEvents


class Coding:
    """`save` takes a file's name and its code, after each edit."""

    def __init__(self, browser: Browser, save: Callable[[str, str], None]) -> None:
        self._browser, self._save = browser, save
        self._name = self._code = ""
        self._output = Output("")
        self.is_running = False
        self._script, self.on = CodingEffects(browser.channel), browser.channel.listen(CodingEvents)
        self.on.edited, self.on.printed = self._edited, self._printed

    def hold(self, name: str, code: str, page: str) -> bool:
        """Have this file in the editor, and a sandbox ready for `page`. True if it is a new one."""
        if is_new := name != self._name:
            self.stop()
            self._output = Output(name)
        if (name, code) != (self._name, self._code):
            self._name, self._code = name, code
            self._script.edit(name, code)
        self._script.prepare(page)
        return is_new

    def run(self, page: str, options: dict[str, Any], folder: dict[str, str]) -> None:
        self._output, self.is_running = Output(self._name), True
        self._browser.notices.clear()
        self._script.mark(0, "")
        self._script.run(page, options, folder)

    def stop(self) -> None:
        self.is_running = False
        self._script.stop()

    def render(self, *notes: Child) -> Child:
        return [
            h("div", notes, role="status"),
            h("div", id="editor", foreign=True),
            self._printout(),
        ]

    def _printed(self, text: str) -> None:
        before = self._output.problem
        self._output.add(text)
        if (problem := self._output.problem) and problem != before:
            self._script.mark(problem.line, problem.message)
        self._browser.redraw()

    def _edited(self, name: str, code: str) -> None:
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
        return button(line.text, partial(self._script.go, line.points_at)), "\n"
