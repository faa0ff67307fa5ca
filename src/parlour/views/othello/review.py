"""A review: its graph, turning point, totals and mistakes."""

from collections.abc import Iterable
from functools import partial

from parlour.app.othello.controller import Controller
from parlour.app.othello.study.reviewing import MISTAKE_HEADINGS, mistake_row, number_near, summary
from parlour.othello.board import Colour
from parlour.othello.review import MoveReview, Review, wording
from parlour.othello.review.graph import (
    CURVE_COLOUR,
    GROUND_COLOUR,
    SIDE_COLOURS,
    VERDICT_COLOURS,
    Graph,
    Point,
)
from parlour.views.dom import Child, Element, h
from parlour.views.othello.commands import Commands
from parlour.views.othello.widgets import button, cells, row, table

_WIDTH, _HEIGHT = 400, 150
_LEFT, _TOP, _RIGHT, _BOTTOM = 22, 6, 8, 17


def review_section(controller: Controller, commands: Commands) -> Element:
    review, running = controller.review, controller.review_runner.busy
    mistakes = review.mistakes if review else []
    current = next((each for each in mistakes if each.ply == controller.reviewed_ply), None)
    progress = dict(zip(("value", "max"), controller.review_runner.progress, strict=True))
    actions = (
        [h("progress", aria_label="Review", **progress), button("Stop review", controller.stop)]
        if running
        else [
            commands.button("review", "Review again" if review else ""),
            commands.button("report", "Save report") if review else None,
        ]
    )
    retry = button("Try again", partial(controller.start_quiz, current), review and review.puzzles)
    return h(
        "section",
        row(actions, retry if review else None),
        bool(review and review.puzzles and not running)
        and row(
            [
                commands.button(f"drill_{it.value.lower()}", f"Drill {it.value}'s mistakes")
                for it in Colour
            ]
        ),
        h("p", summary(review, running), aria_live="polite"),
        _findings(controller, review) if review else None,
        class_="review",
        aria_label="Review",
    )


def _findings(controller: Controller, review: Review) -> Child:
    totals = [cells([colour.value, *wording.totals_row(review, colour)]) for colour in Colour]
    mistakes = [_mistake(controller, each) for each in review.mistakes]
    return [
        _graph(controller, review),
        table("Discs lost", ["Lost", *wording.TOTALS_HEADINGS], totals),
        table("Mistakes", MISTAKE_HEADINGS, mistakes) if mistakes else None,
        h("p", wording.describe_method(review), class_="muted"),
    ]


def _mistake(controller: Controller, mistake: MoveReview) -> Element:
    assert mistake.verdict
    title, *rest = mistake_row(mistake)
    return cells(
        [h("button", title, style=f"color:{VERDICT_COLOURS[mistake.verdict]}"), *rest],
        title=wording.describe_move(mistake),
        aria_current=mistake.ply == controller.reviewed_ply,
        on_click=partial(controller.go_to_ply, mistake.ply),
    )


def _graph(controller: Controller, review: Review) -> Element:
    graph = Graph(review, _LEFT, _TOP, _WIDTH - _LEFT - _RIGHT, _HEIGHT - _TOP - _BOTTOM)
    curve, ply = graph.curve(), controller.reviewed_ply

    def point_at(across: float, down: float) -> None:
        number = number_near(graph, across * _WIDTH, down * _HEIGHT)
        controller.go_to_ply(review.plies[number - 1])

    def dot(move: MoveReview, radius: float, **style: object) -> Element:
        x, y = curve[move.number]
        return h("circle", cx=x, cy=y, r=radius, **style)

    current = review.plies.index(ply) + 1 if ply in review.plies else None
    return h(
        "svg",
        _columns(graph, 1, len(review.moves), fill=GROUND_COLOUR),
        [
            h("polygon", points=_points(graph.area(colour)), fill=shade)
            for colour, shade in SIDE_COLOURS.items()
        ],
        _axes(graph),
        h("polyline", points=_points(curve), stroke=CURVE_COLOUR, fill="none"),
        _columns(graph, current, current, class_="current") if current else None,
        [dot(it, 3.5, fill=VERDICT_COLOURS[it.verdict]) for it in review.moves if it.verdict],
        dot(review.turning_point, 7, class_="turn") if review.turning_point else None,
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        role="img",
        aria_label="Score graph",
        on_pointerdown=point_at,
        on_pointermove=point_at,
    )


def _axes(graph: Graph) -> Iterable[Element]:
    right, bottom = graph.left + graph.width, graph.top + graph.height
    for y, label in graph.lead_ticks():
        yield h("line", x1=graph.left, x2=right, y1=y, y2=y)
        yield h("text", label, x=graph.left / 2, y=y + 4)
    for x, label in graph.move_ticks():
        yield h("line", x1=x, x2=x, y1=graph.top, y2=bottom)
        yield h("text", label, x=x, y=bottom + 13)
    for colour, y in zip(Colour, (graph.top + 13, bottom - 5), strict=True):
        yield h("text", f"{colour.value} leads", x=graph.left + 5, y=y, class_="leads")


def _columns(graph: Graph, first: int, last: int, **style: object) -> Element:
    left = graph.x(first - 1)
    return h("rect", x=left, y=graph.top, width=graph.x(last) - left, height=graph.height, **style)


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
