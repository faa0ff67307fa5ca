"""What commands need of the page: its dialogs, the clipboard, and files in and out."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from xml.etree import ElementTree

from parlour.app.othello.application import Othello
from parlour.app.othello.form import Form
from parlour.app.othello.games.collection import FILTER_PROMPT, HEADINGS, Collection
from parlour.app.othello.games.files import GAME_KINDS
from parlour.app.othello.learn.classic_search import ClassicSearch
from parlour.app.othello.learn.help import SHARED_HELP_HTML
from parlour.views.browser import Browser, opened_files
from parlour.views.dom import Child, h
from parlour.views.othello.board import BoardView
from parlour.views.othello.form import form_content
from parlour.views.othello.why import WhyView
from parlour.views.othello.widgets import button, cells, row, table, text

_FILE_INPUT = "othello-file"
_LISTED_GAMES = 100
_PASTE_PROMPT = "A link, a transcript such as f5d6c3, a board string, GGF, SGF or PGN:"

_Fields = dict[str, str]


class _Dialog(NamedTuple):
    title: str
    content: Callable[[], Child]
    verb: str = ""
    """The label of the button that accepts it, if it has one."""
    accept: Callable[[_Fields], object] = lambda _: None
    closed: Callable[[], object] = lambda: None
    stays: bool = False
    """Whether it is still open after being accepted."""


class Dialogs:
    """The commands' `View`. One dialog is open at a time."""

    def __init__(self, browser: Browser, othello: Othello, board: BoardView) -> None:
        self._browser, self._board = browser, board
        self._controller, self._files = othello.controller, othello.files
        self._dialog: _Dialog | None = None
        self._filter = ""
        othello.files.listed.connect(self.list_games)

    def render(self) -> Iterator[Child]:
        yield h("input", type="file", id=_FILE_INPUT, hidden=True, on_change=self.take_files)
        if dialog := self._dialog:
            buttons = row(
                button("Cancel" if dialog.verb else "Close", self._close),
                dialog.verb and h("button", dialog.verb, class_="primary"),
                class_="answers",
            )
            form = h(
                "form",
                h("h2", dialog.title),
                h("div", dialog.content(), class_="content"),
                buttons,
                on_submit=self._accept,
            )
            yield h(
                "dialog", form, key=dialog.title, aria_label=dialog.title, on_cancel=self._close
            )

    def copy(self, text: str) -> None:
        self._browser.effect("copy", text)
        self._controller.noticed("Copied.")

    def rotate_board(self) -> None:
        self._board.rotate()

    def confirm(self, verb: str, question: str, act: Callable[[], object]) -> None:
        self._show(_Dialog(verb, lambda: text(question), verb, lambda _: act()))

    def ask_for_comment(self, comment: str, keep: Callable[[str], object]) -> None:
        self._ask("Comment", "On this move:", comment, "Keep", keep)

    def show_form(self, form: Form) -> None:
        def follow() -> None:
            if form.is_closed and self._dialog is dialog:
                self._dialog = None
            self._browser.redraw()

        content = partial(form_content, form, self._browser)
        self._show(dialog := _Dialog(form.title, content, form.verb, form.submit, form.close, True))
        form.changed.connect(follow)

    def paste(self) -> None:
        """By way of a field, since a browser does not let a page read the clipboard unasked."""
        self._ask("Paste a game or position", _PASTE_PROMPT, "", "Open", self._files.open_text)

    def explain(self, why: ClassicSearch) -> None:
        why.changed.connect(self._browser.redraw)
        self._show(_Dialog("Classic search tree", WhyView(why).render, closed=why.close))

    def show_help(self) -> None:
        markup = ElementTree.fromstring(f"<div>{SHARED_HELP_HTML}</div>")
        self._show(_Dialog("How to play", partial(_elements, markup)))

    def open(self) -> None:
        self._browser.effect("click", _FILE_INPUT)

    def take_files(self, files: list[list[str]]) -> None:
        if len(files) > 1:
            self._controller.noticed("Open one file at a time.")
        elif files:
            self._files.open_content(*opened_files(files)[0])

    def list_games(self) -> None:
        if collection := self._files.collection:
            self._filter = ""
            self._show(_Dialog("Choose a game", partial(self._game_list, collection)))

    def save(self) -> None:
        def download(fields: _Fields) -> None:
            self.offer_file(f"othello.{fields['suffix']}", self._files.save)

        kinds = [h("option", kind, value=suffix) for kind, suffix in GAME_KINDS.items()]
        field = h("label", "Format", h("select", kinds, name="suffix"))
        self._show(_Dialog("Save the game", lambda: field, "Save", download))

    def export_review(self) -> None:
        name = "review.html" if self._controller.review else "game.html"
        self.offer_file(name, self._files.export_review)

    def offer_file(self, name: str, write: Callable[[Path], None]) -> None:
        with TemporaryDirectory() as folder:
            write(path := Path(folder, name))
            if path.exists():  # or else `write` has said why not
                self._browser.download(name, path.read_bytes())

    def _game_list(self, collection: Collection) -> Child:
        def choose(game: tuple[str, ...]) -> None:
            self._close()
            self._controller.open_record(collection.record_of(game))

        games = collection.matching(self._filter)
        rows = [
            cells([h("button", game[0], type="button"), *game[1:]], on_click=partial(choose, game))
            for game in games[:_LISTED_GAMES]
        ]
        more = f"These are the first {_LISTED_GAMES} of {len(games):,}. Filter to find the others."
        return [
            text(collection.summary),
            text(collection.remarks, "gold remarks"),
            h(
                "label",
                FILTER_PROMPT,
                h("input", type="search", on_input=partial(setattr, self, "_filter")),
            ),
            h("div", table("Games", HEADINGS, rows), class_="games"),
            len(games) > _LISTED_GAMES and text(more, "muted"),
        ]

    def _ask(
        self, title: str, prompt: str, start: str, verb: str, take: Callable[[str], object]
    ) -> None:
        field = h("label", prompt, h("textarea", start, name="text", rows=6))
        self._show(_Dialog(title, lambda: field, verb, lambda fields: take(fields["text"])))

    def _show(self, dialog: _Dialog | None) -> None:
        if self._dialog:
            self._dialog.closed()
        self._dialog = dialog

    def _close(self) -> None:
        self._show(None)

    def _accept(self, fields: _Fields) -> None:
        if (dialog := self._dialog) and dialog.verb:
            if not dialog.stays:
                self._close()
            dialog.accept(fields)


def _elements(markup: ElementTree.Element) -> Child:
    return h(markup.tag, markup.text, [[_elements(each), each.tail] for each in markup])
