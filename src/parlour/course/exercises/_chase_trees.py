"""Pac-Man's game trees, valued by expectimax: rightly, or with one of the usual slips."""

from dataclasses import dataclass
from typing import NamedTuple

from parlour.pacman.agents.model import PACMAN, View
from parlour.pacman.grid import manhattan_distance

CAUGHT = -20

MINIMUM = "A ghost's turn always takes the minimum, as in minimax, even when the ghost is careless."
AVERAGE = "A ghost's turn always takes the average: care is ignored."
SWAPPED = "The shares are swapped: care is the chance of the worst move, not of a random one."
SUM = "The values at a ghost's turn are added up, but not divided by their number."
FLOORED = "The average is rounded down: divide with / rather than //."
CARELESS_PACMAN = "Pac-Man's moves are treated like a ghost's, but he takes the highest."
PLIES = "Every move uses up a round, though a round is one move by each agent."
ONE_GHOST = "The last ghost never moves: the agents run from 0 to ghosts, both included."
SLIPS = MINIMUM, AVERAGE, SWAPPED, SUM, FLOORED, CARELESS_PACMAN, PLIES, ONE_GHOST


@dataclass
class Node:
    name: str
    view: View

    @property
    def score(self) -> int:
        """The points so far, less the way to the nearest dot, plus the room left by the ghosts."""
        view = self.view
        if view.caught:
            return view.score + CAUGHT
        dot = min((manhattan_distance(view.tile, dot) for dot in view.dots), default=0)
        room = sum(manhattan_distance(view.tile, ghost.tile) for ghost in view.at_large)
        return 3 * view.score - dot + room

    def children(self, agent: int) -> list["Node"]:
        mover = f"G{agent}" if agent else "P"
        return [
            Node(f"{self.name} {mover}-{way.name.lower()}", self.view.successor(agent, way))
            for way in self.view.legal_moves(agent)
        ]


class Case(NamedTuple):
    root: Node
    rounds: int
    ghosts: int
    care: float


def value(
    case: Case, node: Node, ply: int = 0, slip: str = "", notes: dict[str, str] | None = None
) -> float:
    """The worth of a node `ply` moves from the root. `notes` is filled in with the working."""
    notes = {} if notes is None else notes
    agents = case.ghosts + (slip != ONE_GHOST)
    notes[node.name] = f"score {node.score:+}" + ", caught" * node.view.caught
    if node.view.over or ply == case.rounds * (1 if slip == PLIES else agents):
        return node.score
    values = [value(case, child, ply + 1, slip, notes) for child in node.children(ply % agents)]
    if ply % agents == PACMAN and slip != CARELESS_PACMAN:
        notes[node.name] = f"highest {max(values):+.4g}"
        return max(values)
    care = {MINIMUM: 1, AVERAGE: 0, SWAPPED: 1 - case.care}.get(slip, case.care)
    total = sum(values)
    mean = {SUM: total, FLOORED: total // len(values)}.get(slip, total / len(values))
    result = care * min(values) + (1 - care) * mean
    notes[node.name] = f"worst {min(values):+.4g}, average {mean:+.4g}, so {result:+.4g}"
    return result


def outline(case: Case) -> dict[str, str]:
    """Every state of the search, and how it comes by its value."""
    notes: dict[str, str] = {}
    value(case, case.root, notes=notes)
    return notes
