"""The classic player's sums and its search tree."""

from collections.abc import Iterator
from functools import partial

from parlour.app.othello.learn.classic_search import (
    HEADINGS,
    ClassicSearch,
    legend,
    next_cut_off,
    picture_of,
    sums,
)
from parlour.othello.explain import Branch, Explanation
from parlour.othello.heuristics import SQUARE_WEIGHTS
from parlour.views.dom import Child, Element, h
from parlour.views.othello.board import BoardView
from parlour.views.othello.widgets import DEPTHS, button, cells, drop_down, row, table, text


class WhyView:
    """The tree is open along the way to the selected position, and nowhere else."""

    def __init__(self, why: ClassicSearch) -> None:
        self._why, self._board = why, BoardView()
        self._path: list[Branch] = []

    def render(self) -> Child:
        why, explanation = self._why, self._why.explanation
        depth, pruning = why.player.depth, why.player.pruning
        if explanation and explanation.root not in self._path:
            self._path = [explanation.root]
        return [
            text(why.subject, "muted"),
            h("p", h("b", why.summary), role="status"),
            row(
                drop_down("Depth", DEPTHS, depth, partial(why.search, pruning=pruning)),
                button("Pruning", partial(why.search, depth, not pruning), aria_pressed=pruning),
                button("Follow the expected line", self._follow_line, explanation),
                button("Next cut-off", self._find_cut_off, explanation and explanation.pruned),
                class_="wrapping",
            ),
            self._workings(explanation, self._path[-1]) if explanation else None,
        ]

    def _workings(self, explanation: Explanation, branch: Branch) -> Element:
        weights = SQUARE_WEIGHTS if explanation.weighs(branch.board) else ()
        terms = [
            cells([term.name, h("b", f"{term.value:+}"), term.working])
            for term in sums(explanation, branch.board)
        ]
        rows = self._rows([explanation.root], f"{explanation.colour.value} to move")
        return h(
            "div",
            h(
                "div",
                h("div", table("Search tree", HEADINGS, rows), class_="tree"),
                h("p", explanation.account(branch), aria_live="polite"),
                text(legend(explanation), "muted"),
            ),
            h(
                "div",
                self._board.render(picture_of(branch), weights),
                h("table", h("tbody", terms), class_="sums", aria_label="Sums"),
            ),
            class_="workings",
        )

    def _rows(self, path: list[Branch], name: str) -> Iterator[Element]:
        branch, is_open = path[-1], path[-1] in self._path
        is_best, is_selected = len(path) == 1 or branch is path[-2].best, path == self._path
        opener = h("button", name, aria_expanded=is_open if branch.children else None)
        yield cells(
            [opener, *branch.figures()],
            class_="pruned" if branch.pruned else "best" if is_best else None,
            style=f"--depth:{len(path) - 1}",
            aria_current=is_selected,
            reveal=is_selected,
            on_click=partial(setattr, self, "_path", path),
        )
        for child in branch.children if is_open else ():
            yield from self._rows([*path, child], f"{branch.board.turn.value} {child.name}")

    def _follow_line(self) -> None:
        self._path = self._path[0].line()

    def _find_cut_off(self) -> None:
        if explanation := self._why.explanation:
            goal, path = next_cut_off(explanation, self._path[-1]), [explanation.root]
            while path[-1] is not goal:
                path.append(next(each for each in path[-1].children if goal in each.walk()))
            self._path = path
