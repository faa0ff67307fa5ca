"""The report's pictures, as SVG."""

from xml.etree.ElementTree import Element, SubElement

from parlour.othello.board_picture import BoardPicture, Ring
from parlour.othello.pictures import FRAME, draw_board
from parlour.othello.review.findings import MoveReview, Review
from parlour.othello.review.graph import Graph
from parlour.othello.review.wording import describe_move, describe_standing
from parlour.support.pictures.drawing import Picture
from parlour.support.pictures.svg import markup, svg_of


def graph_svg(review: Review) -> str:
    """The graph, in which each move links to the element with the id `move-N`."""
    graph = Graph.filling(review, 900, 272)
    svg = svg_of(graph.picture(), "Black's lead after each move")
    svg.set("role", "group")  # The links inside an image would be hidden from a screen reader.
    # From the last to the first, so that no column covers the mark of the move before it.
    svg.extend(_link(graph, move) for move in reversed(review.moves))
    return markup(svg)


def board_svg(move: MoveReview) -> str:
    """The position before a move, with that move and the better one ringed."""
    shown = BoardPicture(move.board, rings={move.move: Ring.MISTAKEN, move.best: Ring.ADVISED})
    return markup(svg_of(Picture(FRAME, draw_board, shown), f"Before move {move.number}"))


def _link(graph: Graph, move: MoveReview) -> Element:
    link = Element("a", href=f"#move-{move.number}")
    SubElement(link, "title").text = f"{describe_standing(move)}\n{describe_move(move)}"
    column = zip(("x", "y", "width", "height"), graph.column(move.number), strict=True)
    SubElement(link, "rect", {name: f"{length:.1f}" for name, length in column})
    if move.verdict:
        x, y = graph.curve()[move.number]
        SubElement(link, "circle", cx=f"{x:.1f}", cy=f"{y:.1f}", r="5")
    return link
