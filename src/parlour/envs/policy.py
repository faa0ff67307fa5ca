"""A policy that was trained in Pac-Man's environment, as an agent for the page and `sim`."""

from abc import abstractmethod
from typing import Any, SupportsIndex

from parlour.envs.arguments import action_number, require_choice, whole_number
from parlour.envs.episode import MAX_TICKS_PER_STEP, TICKS_PER_STEP, WAYS
from parlour.envs.observations import KINDS, Observer
from parlour.pacman import Direction, Game
from parlour.pacman.agents.agent import TimedAgent


class PolicyAgent(TimedAgent):
    """Subclass it, define `act`, and set the two options below as they were in training.

    It sees what `PacmanEnv` would show, at the moments when that would ask for an action.
    """

    observation: str = "grid"
    frame_skip: int = TICKS_PER_STEP

    # Made on first use, so that a subclass's constructor need not call this class's.
    __observer: tuple[object, Observer] | None = None

    @abstractmethod
    def act(self, observation: Any) -> SupportsIndex:
        """The action that the environment would be given."""

    def ticks_per_step(self) -> int:
        return whole_number("frame_skip", self.frame_skip, 1, MAX_TICKS_PER_STEP)

    def choose(self, game: Game) -> Direction:
        if self.__observer is None or self.__observer[0] is not game.maze:
            require_choice("observation", self.observation, KINDS)
            self.__observer = game.maze, Observer(self.observation, game.maze)
        action = self.act(self.__observer[1].observe(game))
        return WAYS[action_number(action, len(WAYS))]
