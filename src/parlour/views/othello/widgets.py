"""The small parts that several of Othello's screens have."""

from collections.abc import Callable, Iterable, Mapping

from parlour.app.othello.games.stored import Listing
from parlour.app.othello.play.players import HUMAN_NAME, shown_names
from parlour.errors import ParlourError
from parlour.othello.board import Colour, squares
from parlour.othello.interactive import colour_name
from parlour.othello.record import Result
from parlour.support.translation import _
from parlour.views.dom import Child, Element, h
from parlour.views.widgets import item


def disc(colour: Colour) -> Element:
    style = f"disc {colour.value.lower()}"
    return h("span", class_=style, role="img", aria_label=colour_name(colour))


def row(*children: Child) -> Element:
    return h("div", children, class_="row")


def table(name: str, headings: Iterable[str], rows: Iterable[Element]) -> Element:
    head = h("thead", h("tr", [h("th" if it else "td", it) for it in headings]))
    return h("table", head, h("tbody", rows), aria_label=name)


def cells(contents: Iterable[Child], **attributes: object) -> Element:
    return h("tr", [h("td", each) for each in contents], **attributes)


def field(label: str, name: str, value: str = "", note: str = "") -> Element:
    control = h("input", name=name, value=value, autocapitalize="off", spellcheck="false")
    return h("label", label, control, note and h("small", note), class_="field")


def number_field(label: str, name: str, value: int, allowed: range) -> Element:
    limits = {"min": allowed[0], "max": allowed[-1], "required": True}
    control = h("input", type="number", inputmode="numeric", name=name, value=value, **limits)
    return h("label", label, control, class_="field")


def read_number(fields: Mapping[str, str], name: str, allowed: range) -> int:
    if not ((text := fields[name].strip()).isdecimal() and int(text[:9]) in allowed):
        refusal = _("Give a whole number from {low} to {high}.")
        raise ParlourError(refusal.format(low=allowed[0], high=allowed[-1]))
    return int(text)


def search_field(prompt: str, text: str, change: Callable[[str], object]) -> Element:
    """`text` is what it starts with, and must stay the same, or it would undo fast typing."""
    return h(
        "input", type="search", value=text, placeholder=prompt, aria_label=prompt, on_input=change
    )


def versus(black: str, white: str) -> str:
    names = shown_names(black, white)
    return _("{black} v {white}").format(black=names[Colour.BLACK], white=names[Colour.WHITE])


def game_item(
    game: Listing, is_unfinished: bool, address: str, remark: str = "", turn: str = ""
) -> Element:
    """A line for one of My games, with a small picture of how it stands."""
    black, white = (each.bit_count() for each in game.discs)
    stage = game.round and _("Round {round}").format(round=game.round)
    parts = (f"{black}\N{EN DASH}{white}", game.event, stage, game.date)
    note = " · ".join(filter(None, (*parts, remark or _("Reviewed") * game.is_reviewed)))
    words, style = (_("In progress"), "live") if is_unfinished else _outcome(game)
    if turn and is_unfinished:
        words, style = turn, "turn"
    label = h("span", versus(game.black, game.white))
    text = h("span", label, h("small", note), class_="words")
    end = words and h("span", words, class_=f"badge {style}")
    return item([_thumbnail(*game.discs), text], address, end=end)


def _outcome(game: Listing) -> tuple[str, str]:
    if not game.winner:
        return _("Draw") if game.is_over else "", ""
    if (game.black == HUMAN_NAME) == (game.white == HUMAN_NAME):
        return _("Black won") if game.winner == Colour.BLACK.value else _("White won"), ""
    has_won = (game.black == HUMAN_NAME) == (game.winner == Colour.BLACK.value)
    return (_("Won"), "won") if has_won else (_("Lost"), "lost")


def _thumbnail(black: int, white: int) -> Element:
    """Each disc is a stroke of no length with round ends, so that a long list stays light."""
    paths = [
        h("path", d="".join(f"M{it % 8} {it // 8}h0" for it in squares(discs % 2**64)), class_=name)
        for name, discs in (("black", black), ("white", white))
    ]
    return h("svg", paths, viewBox="-.7 -.7 8.4 8.4", class_="thumbnail", aria_hidden=True)


def result_badge(result: Result | None) -> Child:
    if not result:
        return None
    margin, winner = result.black_margin, result.winner
    if margin is not None and margin % 2 == 0:
        words = f"{32 + margin // 2}\N{EN DASH}{32 - margin // 2}"
    else:
        words = {Colour.BLACK: _("Black won"), Colour.WHITE: _("White won"), None: _("Draw")}[
            winner
        ]
    return h("span", words, class_=f"outcome {winner.value.lower() if winner else 'drawn'}")
