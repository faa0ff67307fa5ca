"""The report's pictures, as SVG that its style sheet colours."""

from collections.abc import Iterable

from parlour.othello.board import Colour, move_name
from parlour.othello.pictures import BOARD_SIDE, board_shapes, centre
from parlour.othello.review.findings import MoveReview, Review
from parlour.othello.review.graph import (
    CURVE_COLOUR,
    GROUND_COLOUR,
    SIDE_COLOURS,
    VERDICT_COLOURS,
    Graph,
    Point,
)
from parlour.othello.review.wording import describe_move, describe_standing


def graph_svg(review: Review) -> str:
    """The graph, in which each move links to the element with the id `move-N`."""
    graph = Graph(review, left=28, top=10, width=860, height=240)
    left, top, right, bottom = graph.left, graph.top, graph.x(review.length), 250
    parts = [_rect(left, top, graph.width, graph.height, f'fill="{GROUND_COLOUR}"')]
    for y, text in graph.lead_ticks():
        parts += [_rule((left, y), (right, y)), _text(left - 14, y + 4, text)]
    for x, text in graph.move_ticks():
        parts += [_rule((x, top), (x, bottom)), _text(x, bottom + 17, text)]
    for colour, y in ((Colour.BLACK, top + 18), (Colour.WHITE, bottom - 9)):
        outline = _points(graph.area(colour))
        parts.append(f'<polygon points="{outline}" fill="{SIDE_COLOURS[colour]}"/>')
        parts.append(_text(left + 8, y, f"{colour.value} leads", "side"))
    parts.append(f'<polyline points="{_points(graph.curve())}" stroke="{CURVE_COLOUR}"/>')
    parts += [_link(graph, move) for move in reversed(review.moves)]
    return _svg(900, 272, "Black's lead after each move", parts)


def board_svg(move: MoveReview) -> str:
    """The position before a move, with that move and the better one ringed."""
    parts = [board_shapes(move.board)]
    for square, style in ((move.move, "played"), (move.best, "better")):
        x, y = centre(square)
        parts += [
            _circle((x, y), 12, f'class="{style}"'),
            _text(x, y + 4, move_name(square), "tag"),
        ]
    return _svg(BOARD_SIDE, BOARD_SIDE, f"Before move {move.number}", parts)


def _link(graph: Graph, move: MoveReview) -> str:
    """Links are drawn from the last to the first, so that no column covers a mark."""
    left, point = graph.x(move.number - 1), graph.curve()[move.number]
    shapes = _rect(left, graph.top, point[0] - left, graph.height, 'class="column"')
    if move.verdict:
        shapes += _circle(point, 5, f'class="mark" fill="{VERDICT_COLOURS[move.verdict]}"')
    if move == graph.review.turning_point:
        shapes += _circle(point, 10, 'class="turn"')
    tip = f"{describe_standing(move)}\n{describe_move(move)}"
    return f'<a href="#move-{move.number}"><title>{tip}</title>{shapes}</a>'


def _svg(width: int, height: int, name: str, parts: list[str]) -> str:
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return f'<svg {size} aria-label="{name}">{"".join(parts)}</svg>'


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _rule(start: Point, end: Point) -> str:
    return f'<polyline class="rule" points="{_points((start, end))}"/>'


def _rect(x: float, y: float, width: float, height: float, style: str) -> str:
    return f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" {style}/>'


def _circle(centre: Point, radius: float, style: str) -> str:
    return f'<circle cx="{centre[0]:.1f}" cy="{centre[1]:.1f}" r="{radius}" {style}/>'


def _text(x: float, y: float, text: str, style: str = "tick") -> str:
    return f'<text class="{style}" x="{x:.1f}" y="{y:.1f}">{text}</text>'
