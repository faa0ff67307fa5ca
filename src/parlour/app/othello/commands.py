"""Every command, with its keys and when it applies. Front ends make menus and buttons of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Protocol

from parlour.app.othello.controller import Controller, Mode
from parlour.app.othello.details import details_of
from parlour.app.othello.library import LibraryAccess
from parlour.app.othello.links import othello_fragment
from parlour.app.othello.othello import Othello
from parlour.app.othello.study import Study
from parlour.app.othello.why import Why
from parlour.othello.formats.transcript import write_transcript

_WHOLE_GAME = 64


class View(Protocol):
    """What commands need of a front end. Nothing waits for the user: a question acts later."""

    def open(self) -> None: ...
    def paste(self) -> None: ...
    def list_games(self) -> None: ...
    def save(self) -> None: ...
    def export_review(self) -> None: ...
    def offer_file(self, name: str, write: Callable[[Path], None]) -> None: ...
    def copy(self, text: str) -> None: ...
    def rotate_board(self) -> None: ...
    def confirm(self, verb: str, question: str, act: Callable[[], object]) -> None: ...
    def ask_for_comment(self, comment: str, keep: Callable[[str], object]) -> None: ...
    def ask_for_fields(
        self, title: str, fields: dict[str, str], keep: Callable[[dict[str, str]], object]
    ) -> None: ...
    def explain(self, why: Why) -> None: ...
    def show_help(self) -> None: ...


class WindowView(View, Protocol):
    """What a window can do, and a page cannot."""

    def export_picture(self) -> None: ...
    def copy_picture(self) -> None: ...
    def close(self) -> None: ...
    def import_files(self) -> None: ...
    def import_folder(self) -> None: ...


class LinkView(Protocol):
    """What a front end adds if it is not the site itself."""

    def copy(self, make_fragment: Callable[[], str]) -> None: ...
    def ask_for_site(self) -> None: ...


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    label: str
    """With `&` before the letter that chooses it in its menu."""
    keys: str
    act: Callable[[], object]
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], bool] | None = None


Menu = Iterator[Command | None]
"""None parts one group from the next."""


def menus(
    othello: Othello,
    view: View,
    links: LinkView | str | None = None,
    window: WindowView | None = None,
) -> dict[str, list[Command | None]]:
    """The site itself gives its own address for `links`."""
    controller, library = othello.controller, othello.library
    return {
        "&File": [*_file(othello, view, links, window)],
        "&Game": [*_game(controller, view)],
        "&Moves": [*_moves(controller, view)],
        "&Study": [*_study(controller, view)],
        **({"&Library": [*_library(controller, library, window)]} if library and window else {}),
        "&Help": [Command("help", "&How to play", "", view.show_help)],
    }


def _file(
    othello: Othello, view: View, links: LinkView | str | None, window: WindowView | None
) -> Menu:
    controller, session, files = othello.controller, othello.session, othello.files

    def copy_transcript() -> None:
        view.copy(write_transcript(session.study.line[-1].game()))

    def edit_details() -> None:
        record = session.study.record
        view.ask_for_fields("Game details", details_of(record), partial(files.set_details, record))

    def copy_board() -> None:
        view.copy(str(controller.picture.board))

    def copy_link(links: LinkView | str) -> None:
        if isinstance(links, str):
            view.copy(links + othello_fragment(session.study))
        else:
            links.copy(lambda: othello_fragment(session.study))

    yield Command("open", "&Open…", "Ctrl+O", view.open)
    yield Command("paste", "&Paste game or position", "Ctrl+V", view.paste)
    yield Command(
        "list",
        "Games of the &last file…",
        "Ctrl+Shift+O",
        view.list_games,
        lambda: files.collection,
    )
    yield Command(
        "earlier", "&Earlier game", "Alt+Left", session.show_earlier, lambda: session.earlier
    )
    yield None
    yield Command("details", "Game &details…", "", edit_details, lambda: controller.shows_game)
    yield Command("save", "&Save game…", "Ctrl+S", view.save)
    yield from _exports(othello, view)
    if window:
        yield Command("export_picture", "Export p&icture…", "", window.export_picture)
    yield None
    yield Command("copy", "Copy &transcript", "Ctrl+C", copy_transcript)
    yield Command("copy_board", "Copy &board string", "Ctrl+Shift+C", copy_board)
    if window:
        yield Command("copy_picture", "Copy pict&ure", "Ctrl+Shift+P", window.copy_picture)
    if links is not None:
        yield Command("copy_link", "Copy lin&k", "Ctrl+Shift+L", partial(copy_link, links))
    if links and not isinstance(links, str):
        yield Command("site", "Site &for links…", "", links.ask_for_site)
    if window:
        yield None
        yield Command("close", "&Close", "Ctrl+W", window.close)


def _exports(othello: Othello, view: View) -> Menu:
    controller, exports = othello.controller, othello.exports
    yield Command("report", "Export as a &web page…", "", view.export_review)
    yield Command(
        "diagram",
        "Export a &numbered diagram…",
        "",
        lambda: exports.diagram(view.offer_file),
        lambda: controller.shows_game,
    )
    yield Command(
        "mistakes_sheet",
        "Export the &mistakes as problems…",
        "",
        lambda: exports.mistakes(view.offer_file),
        lambda: controller.review,
    )
    yield Command(
        "positions_sheet",
        "Export the last file as p&roblems…",
        "",
        lambda: exports.positions(view.offer_file),
        lambda: exports.has_positions and not exports.busy,
    )


def _game(controller: Controller, view: View) -> Menu:
    session = controller.session

    def playing() -> bool:
        return controller.mode is Mode.PLAY

    def step(name: str, label: str, keys: str, direction: int) -> Command:
        def enabled() -> bool:
            return controller.shows_game and session.can_step(direction)

        return Command(name, label, keys, partial(session.step, direction), enabled)

    yield Command("new", "&New game", "Ctrl+N", session.new_game)
    yield Command(
        "random", "New game from a random &opening", "Ctrl+Shift+N", controller.deal_opening
    )
    yield Command("play", "&Play from here", "Ctrl+1", partial(session.set_playing, True))
    yield Command("swap", "S&wap sides", "Ctrl+Shift+W", session.swap_sides, playing)
    yield None
    yield step("undo", "&Undo", "Ctrl+Z", -1)
    yield step("redo", "&Redo", "Ctrl+Shift+Z", 1)
    yield Command("stop", "&Stop thinking", "Esc", controller.stop, lambda: controller.can_stop)
    yield None
    yield from _coach(controller)
    yield None
    yield Command("rotate", "Rotate &board", "Ctrl+T", view.rotate_board)


def _coach(controller: Controller) -> Menu:
    session, coach = controller.session, controller.coach

    def switch() -> None:
        session.set_coached(not session.coached)

    yield Command("hint", "&Hint", "F1", coach.hint, lambda: session.playing and session.playable)
    yield Command("coach", "&Coach", "F2", switch, checked=lambda: session.coached)
    yield Command(
        "take_back", "&Take it back", "", partial(session.step, -1), lambda: coach.warning
    )
    yield Command("play_on", "&Keep my move", "F4", session.carry_on, lambda: coach.warning)


def _moves(controller: Controller, view: View) -> Menu:
    def studying() -> bool:
        return controller.mode is Mode.STUDY

    def edit(name: str, label: str, keys: str, change: Callable[[Study], None]) -> Command:
        return Command(name, label, keys, partial(controller.edit, change), studying)

    def delete() -> None:
        act, node = partial(controller.edit, Study.delete), controller.study.last_placed
        if node.parent and node.children:
            view.confirm("Delete", "Delete this move, and every move and variation after it?", act)
        else:
            act()

    def comment() -> None:
        node = controller.study.last_placed
        view.ask_for_comment(node.comment, partial(controller.set_comment, node))

    yield edit("first", "&First", "Home", lambda study: study.step(-_WHOLE_GAME))
    yield edit("back", "&Back", "Left", lambda study: study.step(-1))
    yield edit("forward", "F&orward", "Right", lambda study: study.step(1))
    yield edit("last", "&Last", "End", lambda study: study.step(_WHOLE_GAME))
    yield None
    yield edit("previous", "&Previous variation", "Up", lambda study: study.switch_variation(-1))
    yield edit("next", "&Next variation", "Down", lambda study: study.switch_variation(1))
    yield edit("main_line", "&Return to the main line", "Backspace", Study.return_to_main_line)
    yield edit("promote", "Make this the &main line", "Ctrl+Up", Study.promote)
    yield Command("delete", "&Delete from this move…", "Ctrl+Delete", delete, studying)
    yield Command("comment", "&Comment…", "Ctrl+K", comment, studying)


def _study(controller: Controller, view: View) -> Menu:
    def switch(
        name: str, label: str, keys: str, turn: Callable[[bool], None], is_on: Callable[[], bool]
    ) -> Command:
        return Command(
            name,
            label,
            keys,
            lambda: turn(not is_on()),
            lambda: controller.mode is Mode.STUDY,
            is_on,
        )

    def explain() -> None:
        if why := controller.ask_why():
            view.explain(why)

    def can_explain() -> bool:
        return controller.shows_game and not controller.study.node.board.is_over()

    def explains() -> bool:
        return controller.explains and controller.mode is Mode.STUDY

    def is_imposed() -> bool:
        return controller.study.record.imposed_moves > 0

    yield Command(
        "study", "&Study this game", "Ctrl+2", partial(controller.session.set_playing, False)
    )
    yield switch(
        "scores", "&Live scores", "Ctrl+L", controller.show_scores, lambda: controller.shows_scores
    )
    yield Command(
        "why",
        "&Why this move?",
        "Ctrl+I",
        lambda: controller.explain(not explains()),
        can_explain,
        explains,
    )
    yield Command("classic", "&Classic search tree", "F8", explain, can_explain)
    yield None
    yield Command("review", "&Review game", "Ctrl+R", controller.start_review)
    yield switch("xot", "The opening was &imposed (XOT)", "", controller.set_imposed, is_imposed)
    yield Command(
        "quiz",
        "&Try the mistakes again",
        "Ctrl+G",
        controller.start_quiz,
        lambda: controller.review,
    )
    yield None
    yield Command("edit", "&Edit position", "Ctrl+E", controller.start_editing)
    yield Command(
        "leave", "&Back to the game", "Esc", controller.leave, lambda: not controller.shows_game
    )


def _library(controller: Controller, library: LibraryAccess, view: WindowView) -> Menu:
    def add() -> None:
        library.store(controller.study.record, "The game is in the library.")

    yield Command("search", "&Search the library", "Ctrl+F", library.bring_up)
    yield Command("add", "&Add this game", "Ctrl+D", add, lambda: not controller.study.is_blank)
    yield None
    yield Command("import_files", "Import &files…", "", view.import_files)
    yield Command("import_folder", "Import a fol&der…", "", view.import_folder)
