"""The workshop's own page."""

from functools import partial

from parlour.app.links import workshop_fragment
from parlour.app.workshop.files import Files
from parlour.app.workshop.kinds import EXAMPLES, KINDS, Launch, launch
from parlour.errors import ParlourError
from parlour.views.browser import Browser, opened_files
from parlour.views.dom import Child, h
from parlour.views.workshop.bench import Bench, button

_FROM_LINK = "This code came in a link. Read it first: it runs only when you press Run."


class WorkshopPage:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._bench = Bench(browser, lambda name, code: self._files.change(name, code=code))
        self._files: Files = Files(browser.store, browser.start["tab"], self.notify)
        self._opponent, self._is_deleting = "", False
        browser.listeners |= {
            "stored": self._stored,
            "navigated": self._follow,
            "files": self._open,
            "shortcut": lambda _: self._run(),
        }
        browser.effect("title", "Workshop - Parlour")
        try:
            self._follow(browser.fragment)
        except ParlourError as error:
            self.notify(str(error))

    def advance(self, now: float) -> None:
        pass

    def notify(self, text: str) -> None:
        self._bench.notify(text)

    def render(self) -> Child:
        file = self._files.current
        if self._bench.hold(self._files.name, file.code, KINDS[file.kind].game):
            self._is_deleting = False
        return h(
            "div",
            self._bar(),
            h(
                "section",
                self._file_bar(),
                self._bench.render(file.is_from_link and h("p", _FROM_LINK, class_="note")),
                class_="code",
                aria_label="Your code",
            ),
            h(
                "section",
                self._match_bar(),
                h("div", h("div", id="sandbox", foreign=True), self._invitation(), class_="stage"),
                self._command(),
                class_="game",
                aria_label="The game",
            ),
            self._is_deleting and self._delete_dialog(),
            class_="workshop",
        )

    def _launch(self) -> Launch:
        file = self._files.current
        return launch(self._files.name, file.kind, file.code, self._opponent)

    def _run(self) -> None:
        name, (game, options) = self._files.name, self._launch()
        self._files.change(name, is_from_link=False)
        self._bench.run(game, options, {name: self._files.current.code})

    def _stored(self, name: str, text: str | None) -> None:
        self._browser.store.update(name, text)
        self._files.refresh()
        self._browser.redraw()

    def _follow(self, fragment: str) -> None:
        if "=" in fragment:
            self._files.follow(fragment)
            # A reload should show the visitor's changes, and not the link's code again.
            self._browser.effect("address", "workshop", False)
            self._browser.redraw()

    def _open(self, files: list[list[str]]) -> None:
        self.notify("")
        refusals = []
        for name, content in opened_files(files):
            try:
                self._files.open(name, content)
            except ParlourError as error:
                refusals.append(str(error))
        if refusals:
            self.notify(" ".join(refusals))

    def _choose(self, value: str) -> None:
        self.notify("")
        if examples := [each for each in EXAMPLES if each.title == value]:
            self._files.start_from(examples[0])
        else:
            self._files.show(value)

    def _download(self) -> None:
        self._browser.download(self._files.name, self._files.current.code.encode())

    def _share(self) -> None:
        file = self._files.current
        self._browser.effect("copy", self._browser.site + workshop_fragment(file.kind, file.code))
        self.notify("A link to this code is on the clipboard.")

    def _ask_to_delete(self, is_asking: bool) -> None:
        self._is_deleting = is_asking

    def _delete(self) -> None:
        self._files.delete(self._files.name)
        self._is_deleting = False

    def _bar(self) -> Child:
        return h(
            "header",
            h("a", "Parlour", href="#"),
            h("h1", "Workshop"),
            button("Run", self._run, class_="primary", title="Ctrl+Enter"),
            button("Stop", self._bench.stop, disabled=not self._bench.is_running),
        )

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
            button("Open…", partial(self._browser.effect, "click", "opener")),
            h("input", id="opener", type="file", accept=".py", hidden=True, on_change=self._open),
            button("Download", self._download),
            button("Copy link", self._share),
            button("Delete…", partial(self._ask_to_delete, True)),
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
        return not self._bench.is_running and h(
            "p",
            h("strong", "Press Run, and your code plays here."),
            KINDS[self._files.current.kind].tip,
            class_="stage-status",
        )

    def _command(self) -> Child:
        try:
            command = self._launch().command
        except ParlourError as error:
            return h("p", str(error), class_="command")
        return h(
            "p", "Downloaded, it runs on the desktop with", h("code", command), class_="command"
        )

    def _delete_dialog(self) -> Child:
        keep = partial(self._ask_to_delete, False)
        return h(
            "dialog",
            h("p", f"Delete {self._files.name}? This cannot be undone.", id="question"),
            h("div", button("Keep it", keep), button("Delete", self._delete), class_="tools"),
            on_cancel=keep,
            aria_labelledby="question",
        )


def _options(*labels: str) -> Child:
    return [h("option", label, value=label) for label in labels]
