"""The repertoire's lines, and the replies that it has no answer to."""

from functools import partial
from pathlib import Path

from parlour.app.othello.drill.repertoire.files import EXPORTS
from parlour.app.othello.drill.repertoire.listing import GAP_HEADINGS, LINE_HEADINGS, RepertoirePage
from parlour.othello.board import Colour
from parlour.views.browser import Browser
from parlour.views.dom import Child, Element, h
from parlour.views.othello.dialogs import Dialogs
from parlour.views.othello.widgets import button, cells, live, row, table, text


class RepertoireView:
    def __init__(self, browser: Browser, page: RepertoirePage, dialogs: Dialogs) -> None:
        self._browser, self._page, self._dialogs = browser, page, dialogs
        page.changed.connect(browser.redraw)

    def render(self) -> Child:
        page = self._page
        if not page.is_open:
            return None
        offer = self._dialogs.offer_file
        colours = [
            button(f"As {it.value}", partial(page.show, it), aria_pressed=it is page.colour)
            for it in Colour
        ]
        exports = [
            button(f"Export {name}", partial(page.export, suffix, offer), page.line_rows)
            for name, suffix in EXPORTS.items()
        ]
        form = h(
            "form",
            h("h2", "Repertoire"),
            row(colours),
            h("div", self._lines(), self._gaps(), class_="content"),
            live(text(page.message, "gold remarks")),
            row(
                button("Import…", partial(self._browser.files.choose, "Import", self._take_files)),
                exports,
                button("Close", page.close),
                class_="files",
            ),
        )
        name = "repertoire"
        return h(
            "dialog", form, key=name, class_=name, aria_label="Repertoire", on_cancel=page.close
        )

    def _lines(self) -> Child:
        page = self._page
        if not page.line_rows:
            return text(page.summary)
        remove = partial(page.remove, confirm=self._dialogs.confirm)
        rows = [
            cells(
                [
                    button(line, partial(page.go_to_line, place)),
                    name,
                    button("Remove", partial(remove, line), aria_label=f"Remove {line}"),
                ]
            )
            for place, (line, name) in enumerate(page.line_rows)
        ]
        return [h("h3", page.summary), _listing("Your lines", (*LINE_HEADINGS, ""), rows)]

    def _gaps(self) -> Child:
        page = self._page
        rows = [
            cells([h("button", line, type="button"), *rest], on_click=partial(page.go_to_gap, at))
            for at, (line, *rest) in enumerate(page.gap_rows)
        ]
        return [
            h("h3", page.gaps_heading),
            text(page.gaps.source if page.gaps else "", "muted"),
            bool(rows) and _listing("Replies with no answer", GAP_HEADINGS, rows),
        ]

    def _take_files(self, files: list[Path]) -> None:
        if files:
            self._page.import_content(files[0].name, files[0].read_bytes())


def _listing(name: str, headings: tuple[str, ...], rows: list[Element]) -> Element:
    return h("div", table(name, headings, rows), class_="listing")
