"""The workshop's own page."""

from functools import partial
from pathlib import Path

from parlour.app.links import workshop_fragment
from parlour.app.workshop.files import Files
from parlour.app.workshop.kinds import EXAMPLES, KINDS, Launch, launch
from parlour.errors import ParlourError
from parlour.views.browser import Browser
from parlour.views.dom import Child, h
from parlour.views.page import Page, Screen
from parlour.views.widgets import button
from parlour.views.workshop.coding import Coding

_FROM_LINK = "This code came in a link. Read it first: it runs only when you press Run."


class WorkshopPage(Page):
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._coding = Coding(browser, lambda name, code: self._files.change(name, code=code))
        self._files: Files = Files(browser.store, browser.notify)
        self._opponent = ""

    def follow(self, fragment: str) -> None:
        if "=" in fragment:
            self._files.follow(fragment)
        elif (name := fragment.partition("/")[2]) in self._files.all:
            self._files.show(name)

    def refresh(self, name: str) -> None:
        self._files.refresh()

    def drop(self, paths: list[Path]) -> None:
        for path in paths:
            try:
                self._files.open(path.name, path.read_bytes())
            except ParlourError as error:
                self._browser.notify(str(error))
        self._browser.redraw()

    def render(self) -> Screen:
        file = self._files.current
        self._coding.hold(self._files.name, file.code, KINDS[file.kind].game)
        # A reload should show the visitor's changes, and not a link's code again.
        self._browser.address.replace(f"workshop/{self._files.name}")
        body = [
            h(
                "section",
                self._file_bar(),
                self._coding.render(file.is_from_link and h("p", _FROM_LINK, class_="note")),
                class_="code",
                aria_label="Your code",
            ),
            h(
                "section",
                self._match_bar(),
                h(
                    "div",
                    h("div", id="sandbox", foreign=True),
                    self._invitation(),
                    class_="sandbox-area",
                ),
                self._command(),
                class_="game",
                aria_label="The game",
            ),
        ]
        actions = [
            button("Run", self._run, style="primary", title="Ctrl+Enter"),
            button("Stop", self._coding.stop, self._coding.is_running),
        ]
        keys = {"Ctrl+Enter": self._run}
        return Screen("Workshop", body, style="workshop", actions=actions, keys=keys)

    def _launch(self) -> Launch:
        file = self._files.current
        return launch(self._files.name, file.kind, file.code, self._opponent)

    def _run(self) -> None:
        try:
            name, (game, options) = self._files.name, self._launch()
        except ParlourError:
            if self._coding.show_syntax_error():  # such as `Class Guard:`
                return
            raise
        self._files.change(name, is_from_link=False)
        self._coding.run(game, options, {name: self._files.current.code}, takes_keys=True)

    def _choose(self, value: str) -> None:
        self._browser.notices.clear()
        if examples := [each for each in EXAMPLES if each.title == value]:
            self._files.start_from(examples[0])
        else:
            self._files.show(value)

    def _open(self) -> None:
        self._browser.files.choose("Open a file of code", self.drop, [".py"], many=True)

    def _download(self) -> None:
        code = self._files.current.code.encode()
        self._browser.files.save("Save", self._files.name, lambda path: path.write_bytes(code))

    def _share(self) -> None:
        file = self._files.current
        self._browser.sharing.copy_link(workshop_fragment(file.kind, file.code))

    def _delete(self) -> None:
        name = self._files.name
        question = f"Delete {name}? This cannot be undone."
        self._browser.dialogs.confirm("Delete", question, partial(self._files.delete, name))

    def _file_bar(self) -> Child:
        return h(
            "div",
            h(
                "select",
                h("optgroup", _options(*self._files.all), label="Your files"),
                h(
                    "optgroup",
                    _options(*(it.title for it in EXAMPLES)),
                    label="New, from an example",
                ),
                value=self._files.name,
                on_change=self._choose,
                aria_label="File",
            ),
            button("Open…", self._open),
            button("Download", self._download),
            button("Copy link", self._share),
            button("Delete…", self._delete),
            class_="tools",
        )

    def _match_bar(self) -> Child:
        name, kind = self._files.name, self._files.current.kind
        opponents = list(KINDS[kind].opponents)
        return h(
            "div",
            h(
                "select",
                [h("option", each.title, value=value) for value, each in KINDS.items()],
                value=kind,
                on_change=lambda value: self._files.change(name, kind=value),
                aria_label="This file is",
            ),
            h("label", "against", for_="opponent"),
            h(
                "select",
                _options(*opponents),
                id="opponent",
                value=self._opponent if self._opponent in opponents else opponents[0],
                on_change=partial(setattr, self, "_opponent"),
            ),
            class_="tools",
        )

    def _invitation(self) -> Child:
        return not self._coding.is_running and h(
            "p",
            h("strong", "Press Run, and your code plays here."),
            KINDS[self._files.current.kind].tip,
            class_="sandbox-status",
        )

    def _command(self) -> Child:
        try:
            command = self._launch().command
        except ParlourError as error:
            return h("p", str(error), class_="command")
        return h(
            "p", "Downloaded, it runs on the desktop with", h("code", command), class_="command"
        )


def _options(*labels: str) -> Child:
    return [h("option", label, value=label) for label in labels]
