"""The parts that the archive's screens share."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from parlour.app.othello.application import Othello
from parlour.app.othello.games.library.filter import Filter
from parlour.app.othello.games.library.questions import Found
from parlour.othello.board import Board, Colour
from parlour.othello.interactive import colour_name
from parlour.othello.library import GameSummary, Tally
from parlour.othello.record import GameRecord, Node
from parlour.support.translation import _, pgettext
from parlour.views import icons
from parlour.views.browser import Browser
from parlour.views.dialogs import Dialog, Dialogs, Fields
from parlour.views.dom import Child, Element, h
from parlour.views.othello.widgets import field, result_badge, row, versus
from parlour.views.widgets import button, icon, icon_button, item

ARCHIVE, REPORT = "othello/archive", "othello/opponent"
PANEL = "archive"
PAGE_LENGTH = 25

ARCHIVE_ICON = "M3.5 4.5h17v4.5h-17zM5 9v10.5h14V9M10 13h4"
FILTER_ICON = "M4 5h16l-6.2 7.5V19l-3.6-2v-4.5z"
_LEAST_LABELLED_SHARE = 0.17


def study(browser: Browser, othello: Othello, record: GameRecord, at: Node | None = None) -> None:
    browser.address.go(othello.games.address_of(record, at))


def game_lines(
    browser: Browser, othello: Othello, found: Found, facing: Board | None = None
) -> list[Element]:
    def line(game: GameSummary) -> Element:
        show = partial(othello.archive.open_game, game.id, facing, partial(study, browser, othello))
        note = " · ".join(filter(None, (game.event, str(game.year or ""))))
        return item(versus(game.black, game.white), show, note=note, end=result_badge(game.result))

    return list(map(line, found.games))


def results_bar(tally: Tally) -> Child:
    """Black's wins, the draws and White's wins, each as wide as its share."""
    counts = {"black": tally.black_wins, "drawn": tally.draws, "white": tally.white_wins}
    if not (decided := sum(counts.values())):
        return h("span", class_="results")
    shares = {name: count / decided for name, count in counts.items()}
    texts = {name: f"{share:.0%}" for name, share in shares.items()}
    parts = [
        h("span", it >= _LEAST_LABELLED_SHARE and texts[name], class_=name, style=f"flex:{it:.3f}")
        for name, it in shares.items()
    ]
    label = _("Black won {black}, {drawn} were drawn, White won {white}").format(**texts)
    return h("span", parts, class_="results", role="img", aria_label=label)


def filter_button(dialogs: Dialogs, games: Filter, take: Callable[[Filter], object]) -> Element:
    return icon_button(FILTER_ICON, _("Filter"), partial(_ask_for_filter, dialogs, games, take))


def filter_chip(games: Filter, clear: Callable[[], object]) -> Child:
    """What the games are narrowed to, if anything."""
    sides = {Colour.BLACK: _("As Black"), Colour.WHITE: _("As White"), None: ""}
    parts = (
        games.player,
        sides[games.query.colour],
        games.opponent and _("Against {name}").format(name=games.opponent),
        games.text,
        games.since and _("Since {year}").format(year=games.since),
        games.until and _("Until {year}").format(year=games.until),
    )
    words = " · ".join(str(each) for each in parts if each)
    label = _("Clear the filter: {filter}").format(filter=words)
    content = [h("span", words), icon(icons.CLOSE)]
    return words and button(content, clear, style="narrowed", aria_label=label)


def _ask_for_filter(dialogs: Dialogs, games: Filter, take: Callable[[Filter], object]) -> None:
    def accept(fields: Fields) -> None:
        chosen = Filter.of(fields)
        take(replace(chosen, text=chosen.text.strip()))

    def year(label: str, name: str) -> Element:
        control = h("input", name=name, value=given.get(name, ""), inputmode="numeric", size=4)
        return h("label", label, control, class_="field")

    given = games.fields
    colours = {
        "": pgettext("colour", "Either"),
        **{it.name.lower(): colour_name(it) for it in Colour},
    }
    options = [
        h("option", label, value=value, selected=value == given.get("colour", ""))
        for value, label in colours.items()
    ]
    content = [
        row(
            field(_("Player"), "player", games.player),
            h("label", _("Their colour"), h("select", options, name="colour"), class_="field"),
        ),
        field(_("Against"), "opponent", games.opponent),
        field(_("Words from any name or event"), "text", games.text),
        row(year(_("From the year"), "since"), year(_("To the year"), "until")),
    ]
    dialogs.show(Dialog(_("Filter"), lambda: content, _("Apply"), accept, style="othello"))
