"""The course's own page, which runs none of the learner's code."""

from functools import cache, partial
from pathlib import Path, PurePath
from typing import Any
from xml.etree.ElementTree import fromstring

from markdown_it import MarkdownIt

from parlour.app.workshop.progress import Progress
from parlour.course.exercise import Exercise
from parlour.course.exercises import built_in_exercises
from parlour.course.projects import PROJECTS
from parlour.course.submissions import code_in
from parlour.errors import ParlourError
from parlour.views import icons
from parlour.views.browser import Browser
from parlour.views.dialogs import Choice
from parlour.views.dom import Child, from_xml, h
from parlour.views.page import Page, Screen
from parlour.views.widgets import button, icon_button
from parlour.views.workshop.coding import Coding

_RESULT = "marking"


class CoursePage(Page):
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._coding = Coding(browser, self._edited)
        self._coding.on.scored = self._scored
        self._progress = Progress(browser.store, built_in_exercises(), browser.notify)
        self._being_marked: tuple[str, dict[str, str]] | None = None
        """The exercise's name, and all the code."""
        self._is_shown = False
        self._project = ""
        """The one whose exercises are listed, or nothing for the whole course."""

    def refresh(self, name: str) -> None:
        self._progress.refresh()

    def render(self) -> Screen:
        exercise = self._progress.current
        self._coding.hold(exercise.file_name, self._progress[exercise.name].code, _RESULT)
        body = [
            self._contents(),
            h("article", _lesson(exercise.page), key=exercise.name, tabindex=0),
            h("section", self._tools(), self._coding.render(), class_="code", aria_label="Code"),
            h(
                "div",
                h("div", id="sandbox", foreign=True),
                class_=f"sandbox-area{' tall' * self._is_shown}",
            ),
        ]
        keys = {"Ctrl+Enter": partial(self._run, False)}
        return Screen("Course", body, style="workshop course", actions=self._actions(), keys=keys)

    def follow(self, fragment: str) -> None:
        """After the `=` comes a project, an exercise, or `PROJECT/EXERCISE`."""
        first, _, rest = fragment.partition("=")[2].lower().partition("/")
        self._project, name = (first, rest) if first in PROJECTS else ("", first)
        if name in self._progress.exercises:
            self._progress.show(name)
        elif name:
            self._browser.notify(f"The course has no project or exercise called {name[:40]}.")
        if self._progress.current not in (listed := self._listed()):
            self._progress.show(listed[0].name)

    def drop(self, paths: list[Path]) -> None:
        """An untouched stub replaces nothing, and written code only after a question."""
        exercises = self._progress.exercises
        stubs = {each.file_name: each.stub for each in exercises.values()}
        found = code_in(paths, stubs, self._browser.notify)
        codes = {
            name: code
            for name, each in exercises.items()
            if (code := found.get(each.file_name, each.stub))
            not in (each.stub, self._progress[name].code)
        }
        if not codes:
            raise ParlourError("That holds no code that is not here already.")
        written = [name for name in codes if self._progress[name].code != exercises[name].stub]
        if written:
            question = f"Replace your code for {', '.join(written)}? Undo brings each back."
            self._browser.dialogs.confirm(
                "Replace", question, partial(self._replace, codes, "Opened")
            )
        else:
            self._replace(codes, "Opened")

    def _replace(self, codes: dict[str, str], verb: str) -> None:
        for name, code in codes.items():
            self._coding.remember(
                self._progress.exercises[name].file_name, self._progress[name].code
            )
            self._progress.edit(name, code)
        self._browser.notify(f"{verb} {', '.join(f'{name}.py' for name in codes)}.")

    def _menu(self) -> None:
        browser, it = self._browser, self._progress.current
        link = f"course={self._project}".rstrip("=")
        choices = [
            Choice(
                "Open a download…",
                partial(
                    browser.files.choose, "Open your code", self.drop, [".zip", ".py"], many=True
                ),
                icons.FOLDER,
                "A zip from here, or files such as dfs.py",
            ),
            Choice(
                "Restore the stub",
                partial(self._replace, {it.name: it.stub}, "Restored"),
                icons.FIRST,
                f"Start {it.file_name} again. Undo brings your code back",
                enabled=self._progress[it.name].code != it.stub,
            ),
            Choice(
                f"Copy a link to {'this week' if self._project else 'the course'}",
                partial(browser.sharing.copy_link, link),
                icons.SHARE,
                "To assign it. The link holds none of your code",
            ),
        ]
        browser.dialogs.menu("Course", choices)

    def _listed(self) -> list[Exercise[Any]]:
        names = PROJECTS[self._project].exercises if self._project else self._progress.exercises
        return [each for name, each in self._progress.exercises.items() if name in names]

    def _edited(self, file_name: str, code: str) -> None:
        self._progress.edit(PurePath(file_name).stem, code)

    def _run(self, is_shown: bool) -> None:
        name = self._progress.current.name
        self._is_shown = is_shown
        self._being_marked = name, self._progress.folder()
        self._coding.run(
            _RESULT, {"name": name, "is_shown": is_shown}, self._progress.folder(), takes_keys=False
        )

    def _scored(self, points: float) -> None:
        if self._being_marked:
            self._progress.score(*self._being_marked, points)
            self._being_marked = None
            self._browser.redraw()

    def _download(self) -> None:
        content = self._progress.as_zip()
        self._browser.files.save("Save", "parlour-course.zip", lambda it: it.write_bytes(content))
        outdated = ", ".join(self._progress.outdated())
        self._browser.notify(
            f"Mark these again before you hand in, as their code has changed: {outdated}."
            if outdated
            else "Hand in this zip, or check it with: parlour course mark parlour-course.zip"
        )

    def _actions(self) -> Child:
        out_of = sum(each.points for each in self._listed())
        points = sum(self._progress[each.name].points or 0 for each in self._listed())
        return (
            h("span", f"{points:g} / {out_of}", title="Your points", class_="total"),
            button("Download", self._download, title="All your code, as a zip to hand in"),
            icon_button(icons.MORE, "More", self._menu),
        )

    def _contents(self) -> Child:
        weeks = enumerate(PROJECTS.items(), 1)
        projects = h(
            "select",
            h("option", "The whole course", value=""),
            [h("option", f"Week {week}: {it.title}", value=name) for week, (name, it) in weeks],
            value=self._project,
            on_change=lambda name: self._browser.address.go(f"course={name}".rstrip("=")),
            aria_label="Project",
        )
        return h("nav", projects, h("ol", map(self._entry, self._listed())), aria_label="Exercises")

    def _entry(self, exercise: Exercise[Any]) -> Child:
        work, is_open = self._progress[exercise.name], exercise is self._progress.current
        is_outdated = work.is_edited and work.points is not None
        points = h(
            "span",
            f"{work.points or 0:g}/{exercise.points}{'*' * is_outdated}",
            class_="full"
            if work.points == exercise.points
            else work.points is not None and "short",
            title=is_outdated and "Changed since it was marked",
        )
        link = h(
            "a",
            h("span", exercise.title),
            points,
            href="#course=" + f"{self._project}/{exercise.name}".lstrip("/"),
            aria_current=is_open and "page",
        )
        return h("li", link, reveal=is_open)

    def _tools(self) -> Child:
        is_busy = self._coding.is_running and self._being_marked is not None
        return h(
            "div",
            h("code", self._progress.current.file_name),
            self._coding.undo_buttons(),
            button("Mark", partial(self._run, False), style="primary", title="Ctrl+Enter"),
            button("Show", partial(self._run, True), title="Watch your code at work"),
            button(
                "Stop" if is_busy or not self._coding.is_running else "Close",
                self._coding.stop,
                self._coding.is_running,
            ),
            class_="tools",
        )


@cache
def _lesson(markdown: str) -> Child:
    xhtml = MarkdownIt("commonmark", {"html": False}).enable("table").render(markdown)
    return from_xml(fromstring(f"<div>{xhtml}</div>"))
