"""The File menu."""

from functools import partial

from parlour.app.othello.application import Othello
from parlour.app.othello.commands.command import Command, LinkView, Menu, View, WindowView
from parlour.app.othello.form import Form, Text
from parlour.app.othello.games.links import othello_fragment
from parlour.app.othello.preference_forms import engines_form, preferences_form
from parlour.app.othello.study.details import details_of
from parlour.othello.formats.transcript import write_transcript


def file_menu(
    othello: Othello, view: View, links: LinkView | str | None, window: WindowView | None
) -> Menu:
    controller, session, files = othello.controller, othello.session, othello.files

    def copy_transcript() -> None:
        view.copy(write_transcript(session.study.line[-1].game()))

    def edit_details() -> None:
        record = session.study.record
        fields = [Text(*each) for each in details_of(record).items()]
        view.show_form(Form("Game details", fields, partial(files.set_details, record)))

    def edit_preferences() -> None:
        view.show_form(preferences_form(othello.preferences, on_desktop=window is not None))

    def edit_engines() -> None:
        view.show_form(engines_form(othello.preferences, view.show_form))

    def copy_so_far() -> None:
        view.copy(write_transcript(session.game))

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
    yield Command(
        "copy_so_far",
        "Copy t&he moves so far",
        "Ctrl+Shift+M",
        copy_so_far,
        lambda: controller.shows_game,
    )
    yield Command("copy_board", "Copy &board string", "Ctrl+Shift+C", copy_board)
    if window:
        yield Command("copy_picture", "Copy pict&ure", "Ctrl+Shift+P", window.copy_picture)
    if links is not None:
        yield Command("copy_link", "Copy lin&k", "Ctrl+Shift+L", partial(copy_link, links))
    if links and not isinstance(links, str):
        yield Command("site", "Site &for links…", "", links.ask_for_site)
    yield None
    yield Command("preferences", "Preferences…", "Ctrl+,", edit_preferences)
    if window:
        yield Command("engines", "Outside en&gines…", "", edit_engines)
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
