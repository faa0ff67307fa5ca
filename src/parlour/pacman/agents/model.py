"""The game in whole tiles: what an agent sees, and a model for it to plan on.

The usual game moves by pixels, at several speeds. The model takes turns, as a textbook does:
Pac-Man (agent 0) moves one tile, and then so does each ghost (agents 1 and up).
A game with `Options(turn_based=True)` follows it exactly.
"""

from typing import Final, NamedTuple

from parlour.pacman.grid import OPPOSITE, Direction, Tile
from parlour.pacman.maze.maze import Exits, Maze
from parlour.pacman.rules.game import DOT_POINTS, ENERGIZER_POINTS, Game, ghost_points
from parlour.pacman.rules.state import LEAVING, ROAMING, Ghost, Phase
from parlour.pacman.rules.turns import TURN_TICKS

PACMAN: Final = 0
TICKS_PER_STEP: Final = TURN_TICKS
"""What Pac-Man needs for a tile on level 1."""


class GhostView(NamedTuple):
    tile: Tile
    heading: Direction
    frightened: bool


class View(NamedTuple):
    """What a player sees, and nothing of the ghosts' luck. It is immutable and hashable."""

    maze: Maze
    tile: Tile
    heading: Direction
    dots: frozenset[Tile]
    """Those left, energizers included."""
    ghosts: tuple[GhostView | None, ...]
    """Ghost number n is agent n + 1. One that is eaten or in the house is None."""
    score: int = 0
    fright_steps: int = 0
    """How many more of Pac-Man's moves the ghosts stay frightened for."""
    energizer_steps: int = 0
    """What an energizer sets `fright_steps` to on this level."""
    ghosts_eaten: int = 0
    """Since the last energizer."""
    ghost_emerging: bool = False
    """Whether a ghost is on its way out of the house."""
    caught: bool = False

    @property
    def agent_count(self) -> int:
        return 1 + len(self.ghosts)

    @property
    def at_large(self) -> list[GhostView]:
        """The ghosts that Pac-Man can meet."""
        return [ghost for ghost in self.ghosts if ghost]

    @property
    def over(self) -> bool:
        return self.caught or not self.dots

    def legal_moves(self, agent: int = PACMAN) -> list[Direction]:
        """Empty once it is `over`, and for a ghost not at large. Only Pac-Man may turn back."""
        return list(self._exits(agent))

    def successor(self, agent: int, move: Direction) -> "View":
        """The view after one agent's move. Raises `ValueError` unless the move is legal."""
        exits = self._exits(agent)
        if move not in exits:
            raise ValueError(f"Agent {agent} cannot go {move!r}, only {list(exits)}.")
        if agent == PACMAN:
            moved = self._replace(tile=exits[move], heading=move)._count_down()._eat()
        else:
            ghost = self.ghosts[agent - 1]
            ghost = ghost and GhostView(exits[move], move, ghost.frightened)
            moved = self._replace(ghosts=(*self.ghosts[: agent - 1], ghost, *self.ghosts[agent:]))
        return moved._meet_ghosts()

    def _exits(self, agent: int) -> Exits:
        if not 0 <= agent < self.agent_count:
            raise ValueError(f"The agents are 0 to {len(self.ghosts)}, not {agent}.")
        if self.over:
            return {}
        if agent == PACMAN:
            return self.maze.exits[self.tile]
        ghost = self.ghosts[agent - 1]
        return self.maze.onward(ghost.tile, ghost.heading) if ghost else {}

    def _count_down(self) -> "View":
        if self.fright_steps != 1:
            return self._replace(fright_steps=max(self.fright_steps - 1, 0))
        ghosts = tuple(ghost and ghost._replace(frightened=False) for ghost in self.ghosts)
        return self._replace(fright_steps=0, ghosts=ghosts)

    def _eat(self) -> "View":
        if self.tile not in self.dots:
            return self
        dots, steps = self.dots - {self.tile}, self.energizer_steps
        if self.tile not in self.maze.energizers:
            return self._replace(dots=dots, score=self.score + DOT_POINTS)
        ghosts = tuple(
            ghost and GhostView(ghost.tile, OPPOSITE[ghost.heading], steps > 0)
            for ghost in self.ghosts
        )
        score = self.score + ENERGIZER_POINTS
        return self._replace(
            dots=dots, score=score, ghosts=ghosts, fright_steps=steps, ghosts_eaten=0
        )

    def _meet_ghosts(self) -> "View":
        met = [ghost for ghost in self.ghosts if ghost and ghost.tile == self.tile]
        if not met or not self.dots:
            return self
        if not all(ghost.frightened for ghost in met):
            return self._replace(caught=True)
        eaten = self.ghosts_eaten + len(met)
        points = sum(map(ghost_points, range(self.ghosts_eaten + 1, eaten + 1)))
        ghosts = tuple(None if ghost in met else ghost for ghost in self.ghosts)
        return self._replace(ghosts=ghosts, ghosts_eaten=eaten, score=self.score + points)


def view_of(game: Game) -> View:
    """The game as an agent would see it now."""
    state = game.state
    return View(
        game.maze,
        state.pacman.tile,
        state.pacman.heading,
        state.dots,
        tuple(map(_ghost_view, state.ghosts)),
        state.score,
        fright_steps=_steps(state.fright_ticks),
        energizer_steps=_steps(game.level.fright_ticks),
        ghosts_eaten=state.ghosts_eaten,
        ghost_emerging=any(ghost.activity is LEAVING for ghost in state.ghosts),
        caught=state.phase in (Phase.DYING, Phase.OVER),
    )


def _ghost_view(ghost: Ghost) -> GhostView | None:
    if ghost.activity is not ROAMING:
        return None
    return GhostView(ghost.tile, ghost.heading, ghost.frightened)


def _steps(ticks: int) -> int:
    return (ticks + TICKS_PER_STEP - 1) // TICKS_PER_STEP
