"""The editor, the sandbox and the printout, for any page on which a learner writes code."""

import ast
import traceback
from collections.abc import Callable
from functools import partial
from typing import Any

from parlour.app.workshop.output import MAX_LINES, Line, Output, moved_line
from parlour.views import icons
from parlour.views.browser import Browser
from parlour.views.dom import Child, h
from parlour.views.widgets import button, icon_button
from parlour.views.workshop.messages import CodingEffects, CodingEvents

_STOPPED = "Stopped while this line was running."


class Coding:
    """`save` takes a file's name and its code, after each edit."""

    def __init__(self, browser: Browser, save: Callable[[str, str], None]) -> None:
        self._browser, self._save = browser, save
        self._name = self._code = self._code_run = ""
        self._output = Output("")
        self.is_running = False
        self._busy_at = ""
        self._script, self.on = CodingEffects(browser.channel), browser.channel.listen(CodingEvents)
        self.on.edited, self.on.printed = self._edited, self._printed
        self.on.busy_at = partial(setattr, self, "_busy_at")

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

    def remember(self, name: str, code: str) -> None:
        """Before a file is replaced, so that Undo brings it back even if it was never opened."""
        self._script.edit(name, code)
        self._script.edit(self._name, self._code)

    def run(
        self, page: str, options: dict[str, Any], folder: dict[str, str], takes_keys: bool
    ) -> None:
        self._clear()
        self.is_running = True
        self._script.run(page, options, folder, takes_keys)

    def show_syntax_error(self) -> bool:
        """Whether there is one, for code that cannot even be started."""
        try:
            ast.parse(self._code, self._name)
        except SyntaxError as error:
            self.stop()
            self._clear()
            self._printed("".join(traceback.format_exception_only(error)).rstrip())
            return True
        except (ValueError, RecursionError, MemoryError):  # It has no line.
            pass
        return False

    def stop(self) -> None:
        if self._busy_at:
            self._printed(f"{self._busy_at}\n{_STOPPED}")
        self.is_running, self._busy_at = False, ""
        self._script.stop()

    def undo_buttons(self) -> Child:
        return (
            icon_button(icons.UNDO, "Undo", self._script.undo),
            icon_button(icons.REDO, "Redo", self._script.redo),
        )

    def render(self, *notes: Child) -> Child:
        return [
            h("div", notes, role="status"),
            h("div", id="editor", foreign=True),
            self._printout(),
        ]

    def _clear(self) -> None:
        self._output, self._code_run, self._busy_at = Output(self._name), self._code, ""
        self._browser.notices.clear()
        self._script.mark(0, "", False)

    def _printed(self, text: str) -> None:
        before = self._output.problem
        self._output.add(text)
        if (problem := self._output.problem) and problem != before:
            line, is_same = moved_line(self._code_run, self._code, problem.line)
            # Someone who has gone on typing keeps their place.
            self._script.mark(line * is_same, problem.message, self._code == self._code_run)
        self._browser.redraw()

    def _edited(self, name: str, code: str) -> None:
        if name == self._name:
            self._code = code
        self._save(name, code)
        self._browser.redraw()

    def _go(self, line: int) -> None:
        self._script.go(moved_line(self._code_run, self._code, line)[0])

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
        return button(line.text, partial(self._go, line.points_at)), "\n"
