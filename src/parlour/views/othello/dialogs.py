"""What commands need of the page: its dialogs, the clipboard, and files in and out."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

from parlour.app.othello.application import Othello
from parlour.app.othello.form import Form
from parlour.app.othello.games.collection import FILTER_PROMPT, HEADINGS, Collection
from parlour.app.othello.games.files import GAME_KINDS
from parlour.app.othello.learn.classic_search import ClassicSearch
from parlour.app.othello.learn.help import SHARED_HELP_HTML
from parlour.views.browser import Browser
from parlour.views.dialogs import Dialog, Fields
from parlour.views.dom import Child, h
from parlour.views.othello.board import BoardView
from parlour.views.othello.form import form_content
from parlour.views.othello.why import WhyView
from parlour.views.othello.widgets import cells, table, text

_LISTED_GAMES = 100
_PASTE_PROMPT = "A link, a transcript such as f5d6c3, a board string, GGF, SGF or PGN:"


class Dialogs:
    """The commands' `View`. One dialog is open at a time."""

    def __init__(self, browser: Browser, othello: Othello, board: BoardView) -> None:
        self._browser, self._board = browser, board
        self._controller, self._files = othello.controller, othello.files
        self._show, self._close = browser.dialogs.show, browser.dialogs.close_all
        self._filter = ""
        othello.files.listed.connect(self.list_games)

    def copy(self, text: str) -> None:
        self._browser.sharing.copy(text)

    def rotate_board(self) -> None:
        self._board.rotate()

    def confirm(self, verb: str, question: str, act: Callable[[], object]) -> None:
        self._show(Dialog(verb, lambda: text(question), verb, lambda _: act()))

    def ask_for_comment(self, comment: str, keep: Callable[[str], object]) -> None:
        self._ask("Comment", "On this move:", comment, "Keep", keep)

    def show_form(self, form: Form) -> None:
        def follow() -> None:
            if form.is_closed:
                self._browser.dialogs.close(dialog)
            self._browser.redraw()

        content = partial(form_content, form, self._browser)
        self._show(
            dialog := Dialog(
                form.title, content, form.verb, form.submit, closed=form.close, stays=True
            )
        )
        form.changed.connect(follow)

    def paste(self) -> None:
        """By way of a field, since a browser does not let a page read the clipboard unasked."""
        self._ask("Paste a game or position", _PASTE_PROMPT, "", "Open", self._files.open_text)

    def explain(self, why: ClassicSearch) -> None:
        why.changed.connect(self._browser.redraw)
        self._show(Dialog("Classic search tree", WhyView(why).render, closed=why.close))

    def show_help(self) -> None:
        markup = ElementTree.fromstring(f"<div>{SHARED_HELP_HTML}</div>")
        self._show(Dialog("How to play", partial(_elements, markup)))

    def open(self) -> None:
        self._browser.files.choose(
            "Open", lambda paths: self._files.open_content(paths[0].name, paths[0].read_bytes())
        )

    def list_games(self) -> None:
        if collection := self._files.collection:
            self._filter = ""
            self._show(Dialog("Choose a game", partial(self._game_list, collection)))

    def save(self) -> None:
        def download(fields: Fields) -> None:
            self.offer_file(f"othello.{fields['suffix']}", self._files.save)

        kinds = [h("option", kind, value=suffix) for kind, suffix in GAME_KINDS.items()]
        field = h("label", "Format", h("select", kinds, name="suffix"))
        self._show(Dialog("Save the game", lambda: field, "Save", download))

    def export_review(self) -> None:
        name = "review.html" if self._controller.review else "game.html"
        self.offer_file(name, self._files.export_review)

    def offer_file(self, name: str, write: Callable[[Path], None]) -> None:
        self._browser.files.save("Save", name, write)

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
        self._browser.dialogs.ask(title, prompt, verb, take, start, lines=6)


def _elements(markup: ElementTree.Element) -> Child:
    return h(markup.tag, markup.text, [[_elements(each), each.tail] for each in markup])
