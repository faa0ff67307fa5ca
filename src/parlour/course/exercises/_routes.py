"""What the exercises on routes share: named moves, true costs, and an animation of a search."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from heapq import heappop, heappush
from typing import Any, TypeVar

from parlour.course.exercise import Frame, Picture, Wrong
from parlour.course.exercises._mazes import Floor
from parlour.course.plain import brief
from parlour.pacman.grid import OPPOSITE, Direction, Tile, ahead

MOVES = {way.name.lower(): way for way in Direction}
BACK = {move: OPPOSITE[way].name.lower() for move, way in MOVES.items()}

Node = TypeVar("Node", bound=Hashable)
Marks = Mapping[str, Iterable[Tile]]


def exits(floor: Floor, tile: Tile) -> dict[str, Tile]:
    return {move: near for move, way in MOVES.items() if (near := ahead(tile, way)) in floor.tiles}


def onward_exits(floor: Floor, tile: Tile, heading: str) -> dict[str, Tile]:
    """The exits for a ghost, which turns back only in a dead end."""
    ways = exits(floor, tile)
    return {move: near for move, near in ways.items() if move != BACK[heading]} or ways


def with_island(floor: Floor) -> tuple[Floor, Tile]:
    """The floor with one more tile, which is cut off from the rest."""
    island = floor.width, 1
    return Floor(floor.width + 2, floor.height, floor.tiles | {island}), island


def least_costs(
    start: Node, steps: Callable[[Node], Iterable[tuple[Node, int]]]
) -> dict[Node, int]:
    """The cost of the cheapest way to every node that has one."""
    costs: dict[Node, int] = {}
    frontier = [(0, start)]
    while frontier:
        cost, node = heappop(frontier)
        if node not in costs:
            costs[node] = cost
            for near, price in steps(node):
                heappush(frontier, (cost + price, near))
    return costs


def walk(floor: Floor, start: Tile, moves: Any) -> list[Tile]:
    """The tiles that the moves cross, from `start` up to the first move that cannot be made."""
    tiles = [start]
    for move in moves if isinstance(moves, list | tuple) else ():
        if not isinstance(move, str) or move not in (ways := exits(floor, tiles[-1])):
            break
        tiles.append(ways[move])
    return tiles


def route_slip(floor: Floor, start: Tile, goals: frozenset[Tile], moves: Any) -> str:
    """Why the moves do not lead from `start` to a goal, or nothing if they do."""
    if moves is None:
        return "There is a route to the goal, but None was returned."
    if not isinstance(moves, list | tuple) or not all(isinstance(move, str) for move in moves):
        return 'A route is a list of moves, such as ["up", "left"], and [] if none is needed.'

    def arrives(moves: Any) -> bool:
        tiles = walk(floor, start, moves)
        return len(tiles) > len(moves) and tiles[-1] in goals

    if arrives(moves):
        return ""
    if arrives(moves[::-1]):
        return "The moves make a route only when they are read backwards."
    made = len(tiles := walk(floor, start, moves)) - 1
    if made < len(moves):
        return f"Move {made + 1}, {brief(moves[made])}, is not an exit of {tiles[-1]}."
    return f"The route ends on {tiles[-1]}, which is not the goal."


def search_frames(
    floor: Floor,
    start: Tile,
    picture: Callable[[Marks], Picture],
    search: Callable[[Callable[[Tile], None]], Any],
) -> Iterator[Frame]:
    """The tiles in the order expanded, then the route. `search` reports each to its argument."""
    order: list[Tile] = []

    def record(tile: Tile) -> None:
        if len(order) > len(MOVES) * len(floor.tiles):
            raise Wrong("an end to the search", "the same tiles again and again")
        if tile not in floor.tiles:
            raise Wrong("an open tile", f"{brief(tile)} is not an open tile")
        order.append(tile)

    try:
        moves = search(record)
        ending = f"Returned {brief(moves)}"
    except Wrong as wrong:
        moves, ending = None, f"Stopped: {wrong.got}"
    for count, tile in enumerate(order, 1):
        yield Frame(picture({"+": order[:count], "@": [tile]}), f"{count}: expands {tile}")
    yield Frame(picture({"+": order, "*": walk(floor, start, moves)}), ending)
