"""The classic player's sums and its search tree."""

from collections.abc import Iterator, Mapping
from functools import partial

from parlour.app.othello.application import Othello
from parlour.app.othello.learn.classic_search import (
    HEADINGS,
    ClassicSearch,
    legend,
    next_cut_off,
    picture_of,
    sums,
)
from parlour.app.othello.play.players import CLASSIC, classic_question
from parlour.app.othello.play.status import brief_failure, to_move
from parlour.errors import ParlourError
from parlour.othello.board import Colour
from parlour.othello.explain import Branch, Explanation
from parlour.othello.game import Game
from parlour.othello.heuristics import SQUARE_WEIGHTS
from parlour.othello.interactive import colour_name
from parlour.support.translation import _
from parlour.views.browser import Browser
from parlour.views.dialogs import Choice, Dialog
from parlour.views.dom import Child, Element, h
from parlour.views.othello import icons
from parlour.views.othello.board import BoardView
from parlour.views.othello.widgets import cells, row, table
from parlour.views.widgets import button, drop_down

_DEEPEST_OFFERED = 8


def tree_choice(
    browser: Browser, othello: Othello, game: Game, specs: Mapping[Colour, str], *, is_playing: bool
) -> Choice:
    """The line of a menu that opens the tree."""

    def show() -> None:
        board, spec = classic_question(game, specs, is_playing)
        try:
            search = ClassicSearch(
                othello.jobs, board, spec if othello.players.is_allowed(spec) else CLASSIC
            )
        except ParlourError as error:
            raise ParlourError(brief_failure(str(error))) from None
        search.changed.connect(browser.redraw)
        view = TreeView(search)
        browser.dialogs.show(Dialog(title, view.render, closed=search.close, style="othello wide"))

    title = _("Classic search tree")
    return Choice(title, show, icons.TREE, enabled=not game.board.is_over())


class TreeView:
    """The tree is open along the way to the selected position, and nowhere else."""

    def __init__(self, search: ClassicSearch) -> None:
        self._search, self._board = search, BoardView()
        self._path: list[Branch] = []

    def render(self) -> Child:
        search, explanation = self._search, self._search.explanation
        depth, pruning = search.player.depth, search.player.pruning
        if explanation and explanation.root not in self._path:
            self._path = [explanation.root]
        depths = {
            it: _("Depth {depth}").format(depth=it)
            for it in range(1, max(depth, _DEEPEST_OFFERED) + 1)
        }
        return [
            h("p", search.subject, class_="muted"),
            h("p", h("b", search.summary), role="status"),
            row(
                drop_down(_("Depth"), depths, depth, partial(search.search, pruning=pruning)),
                button(
                    _("Pruning"), partial(search.search, depth, not pruning), aria_pressed=pruning
                ),
                button(_("Follow the expected line"), self._follow_line, explanation),
                button(_("Next cut-off"), self._find_cut_off, explanation and explanation.pruned),
            ),
            self._workings(explanation, self._path[-1]) if explanation else None,
        ]

    def _workings(self, explanation: Explanation, branch: Branch) -> Element:
        weights = SQUARE_WEIGHTS if explanation.weighs(branch.board) else ()
        terms = [
            cells([_(term.name), h("b", f"{term.value:+}"), term.working])
            for term in sums(explanation, branch.board)
        ]
        rows = self._rows([explanation.root], to_move(explanation.root.board))
        return h(
            "div",
            h(
                "div",
                h("div", table(_("Search tree"), map(_, HEADINGS), rows), class_="tree"),
                h("p", explanation.account(branch), aria_live="polite"),
                h("p", legend(explanation), class_="muted"),
            ),
            h(
                "div",
                self._board.render(picture_of(branch), weights=weights),
                h("table", h("tbody", terms), class_="sums", aria_label=_("Sums")),
            ),
            class_="workings",
        )

    def _rows(self, path: list[Branch], name: str) -> Iterator[Element]:
        branch, is_open = path[-1], path[-1] in self._path
        is_best, is_selected = len(path) == 1 or branch is path[-2].best, path == self._path
        opener = h(
            "button", name, type="button", aria_expanded=is_open if branch.children else None
        )
        yield cells(
            [opener, *branch.figures()],
            class_="pruned" if branch.pruned else "best" if is_best else None,
            style=f"--depth:{len(path) - 1}",
            aria_current=is_selected,
            reveal=is_selected,
            on_click=partial(setattr, self, "_path", path),
        )
        for child in branch.children if is_open else ():
            yield from self._rows(
                [*path, child], f"{colour_name(branch.board.turn)} {_(child.name)}"
            )

    def _follow_line(self) -> None:
        self._path = self._path[0].line()

    def _find_cut_off(self) -> None:
        if explanation := self._search.explanation:
            goal, path = next_cut_off(explanation, self._path[-1]), [explanation.root]
            while path[-1] is not goal:
                path.append(next(each for each in path[-1].children if goal in each.walk()))
            self._path = path
