"""The Study and Library menus."""

from collections.abc import Callable
from functools import partial

from parlour.app.othello.commands.command import Command, Menu, View, WindowView
from parlour.app.othello.controller import Controller, Mode
from parlour.app.othello.games.library.access import LibraryAccess


def study_menu(controller: Controller, view: View) -> Menu:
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


def library_menu(controller: Controller, library: LibraryAccess, view: WindowView) -> Menu:
    def add() -> None:
        library.store(controller.study.record, "The game is in the library.")

    yield Command("search", "&Search the library", "Ctrl+F", library.bring_up)
    yield Command("add", "&Add this game", "Ctrl+D", add, lambda: not controller.study.is_blank)
    yield None
    yield Command("import_files", "Import &files…", "", view.import_files)
    yield Command("import_folder", "Import a fol&der…", "", view.import_folder)
