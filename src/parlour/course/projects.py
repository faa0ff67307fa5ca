"""The exercises in groups of about a week's work, which a teacher assigns by name."""

from typing import NamedTuple


class Project(NamedTuple):
    title: str
    exercises: tuple[str, ...]


PROJECTS = {
    "search": Project("Search", ("dfs", "bfs", "ucs", "astar")),
    "planning": Project("Heuristics and states", ("corners", "all_dots", "patrols")),
    "ghosts": Project("The ghosts", ("greedy", "targets", "onward")),
    "games": Project("Game trees", ("flips", "minimax", "alpha_beta")),
    "strategy": Project("Stronger play", ("heuristic", "ordering", "monte_carlo")),
    "chance": Project("Games of chance", ("expectimax", "evaluation")),
    "learning": Project("Learning from reward", ("value_iteration", "q_table", "q_learning")),
    "tracking": Project("The unseen ghost", ("beliefs", "particles")),
}
"""In the order of the weeks."""
