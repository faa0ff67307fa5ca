"""What a learner is shown of a Pac-Man game."""

from typing import Any, Final

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from parlour.envs.pixels import CONTRAST, USUAL, Painter
from parlour.envs.planes import Planes
from parlour.errors import ParlourError
from parlour.pacman import Direction, Game, Maze
from parlour.pacman.rules.game import FRUIT_TICKS
from parlour.pacman.rules.ghost_movement import starting_ghosts
from parlour.pacman.rules.levels import TICKS_PER_SECOND
from parlour.pacman.rules.state import GHOST_NAMES, ROAMING

PALETTES: Final = {"pixels": USUAL, "contrast": CONTRAST}
KINDS: Final = ("grid", "full", *PALETTES)
LONGEST_FRIGHT_TICKS: Final = 6 * TICKS_PER_SECOND
USUAL_MODE_TICKS: Final = 20 * TICKS_PER_SECOND

_HEADINGS: Final = [tuple(way is heading for way in Direction) for heading in Direction]
_MOVER_FACTS, _GHOST_FACTS, _TIMERS = 6, 10, 4


class Observer:
    """Makes one of the `KINDS` of observation, of games on any maze of this one's size."""

    def __init__(self, kind: str, maze: Maze) -> None:
        self._kind, self._size = kind, (maze.width, maze.height)
        self._ghost_rows = max(len(starting_ghosts(maze)), len(GHOST_NAMES))
        self._move_to(maze)
        self.space: spaces.Space[Any] = spaces.Box(0, 1, self._planes.shape, np.uint8)
        if self._painter:
            self.space = spaces.Box(0, 255, self._painter.shape, np.uint8)
        elif kind == "full":
            self.space = spaces.Dict(
                grid=self.space,
                pacman=spaces.Box(0, 1, (_MOVER_FACTS,)),
                ghosts=spaces.Box(0, 1, (self._ghost_rows, _GHOST_FACTS)),
                timers=spaces.Box(0, 1, (_TIMERS,)),
                action_mask=spaces.MultiBinary(len(Direction)),
            )

    def require_fit(self, maze: Maze) -> None:
        """Raise `ParlourError` if games on that maze would not fit `space`."""
        if (maze.width, maze.height) != self._size:
            raise ParlourError(
                f"The maze {maze.name} is {maze.width}x{maze.height}, "
                f"and this environment's mazes are {self._size[0]}x{self._size[1]}."
            )
        if self._kind == "full" and len(starting_ghosts(maze)) > self._ghost_rows:
            raise ParlourError(
                f"The maze {maze.name} has more than the {self._ghost_rows} ghosts "
                "that this environment's observations hold."
            )

    def observe(self, game: Game) -> Any:
        """New arrays, which the caller may keep."""
        if game.maze is not self._maze:
            self._move_to(game.maze)
        if self._painter:
            return self._painter.paint(game.state, game.level)
        grid = self._planes.draw(game.state)
        return grid if self._kind == "grid" else {"grid": grid, **self._facts(game)}

    def _move_to(self, maze: Maze) -> None:
        self._maze, self._planes = maze, Planes(maze)
        self._painter = Painter(maze, PALETTES[self._kind]) if self._kind in PALETTES else None

    def _facts(self, game: Game) -> dict[str, NDArray[Any]]:
        maze, state = game.maze, game.state
        width, height = maze.size_pixels

        def mover(position: tuple[int, int], heading: Direction) -> tuple[float, ...]:
            return position[0] / width % 1, position[1] / height % 1, *_HEADINGS[heading]

        ghosts = np.zeros((self._ghost_rows, _GHOST_FACTS), np.float32)
        for row, ghost in enumerate(state.ghosts):
            at_large = ghost.activity is ROAMING
            deadly = at_large and not ghost.frightened and ghost.harmless_until <= state.clock
            flags = deadly, ghost.frightened, ghost.eaten, not (at_large or ghost.eaten)
            ghosts[row] = mover(ghost.position(maze), ghost.heading) + flags
        timers = (
            state.fright_ticks / LONGEST_FRIGHT_TICKS,
            state.fruit_ticks / FRUIT_TICKS,
            min(state.mode_ticks / USUAL_MODE_TICKS, 1) or 1,  # The last chase has no timer.
            state.scattering,
        )
        return {
            "pacman": np.array(mover(state.pacman.position(), state.pacman.heading), np.float32),
            "ghosts": ghosts,
            "timers": np.array(timers, np.float32),
            "action_mask": action_mask(game),
        }


def action_mask(game: Game) -> NDArray[np.int8]:
    """A 1 for each way out of Pac-Man's tile."""
    exits = game.maze.exits[game.state.pacman.tile]
    return np.array([way in exits for way in Direction], np.int8)
