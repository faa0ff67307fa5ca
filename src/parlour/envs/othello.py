"""Othello as a PettingZoo environment, in which two agents take turns."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from parlour.envs.arguments import action_number, require_choice
from parlour.errors import ParlourError
from parlour.othello import PASS, Board, Colour, parse_position

ACTIONS = PASS + 1
_COLOURS = {"player_0": Colour.BLACK, "player_1": Colour.WHITE}
_AGENTS = {colour: agent for agent, colour in _COLOURS.items()}


class OthelloEnv(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    """`player_0` is Black. Actions 0 to 63 are the squares a1, b1 to h8, and 64 is the pass.

    The only reward comes at the end: 1 for a win, -1 for a loss and 0 for a draw.
    """

    metadata = {  # noqa: RUF012
        "name": "othello_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(self, render_mode: str | None = None) -> None:
        require_choice("render_mode", render_mode, (None, "ansi"))
        self.render_mode = render_mode
        self.possible_agents = list(_COLOURS)
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in _COLOURS}
        self.observation_spaces = {agent: _observation_space() for agent in _COLOURS}
        self.reset()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start afresh, or from `options["position"]`. Nothing is random, so `seed` is unused."""
        position = (options or {}).get("position")
        board = parse_position(position).board if position else Board()
        if board.is_over():
            raise ParlourError("The game is already over in that position.")
        self.board = board
        self.agents = list(_COLOURS)
        self.agent_selection = _AGENTS[board.turn]
        self.rewards = dict.fromkeys(_COLOURS, 0)
        self._cumulative_rewards = dict.fromkeys(_COLOURS, 0)
        self.terminations = dict.fromkeys(_COLOURS, False)
        self.truncations = dict.fromkeys(_COLOURS, False)
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in _COLOURS}

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        """The agent's discs then its opponent's, and the actions that it may take now."""
        colour = _COLOURS[agent]
        planes = [_plane(self.board.discs(side)) for side in (colour, colour.opponent)]
        mask = np.zeros(ACTIONS, np.int8)
        if colour is self.board.turn:
            mask[self.board.legal_moves()] = 1
        return {"observation": np.stack(planes, axis=-1), "action_mask": mask}

    def step(self, action: SupportsIndex) -> None:
        """An action outside the mask raises `IllegalMoveError`, and changes nothing."""
        if not self.agents:
            raise ParlourError("The game is over: call reset() to start another.")
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.board = self.board.play(action_number(action, ACTIONS))
        self.agent_selection = _AGENTS[self.board.turn]
        if self.board.is_over():
            self._finish()

    def render(self) -> str | None:
        if not self.render_mode:
            return None
        cells = str(self.board)
        rows = (f"{row + 1} {' '.join(cells[8 * row : 8 * row + 8])}" for row in range(8))
        return "\n".join(["  a b c d e f g h", *rows])

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this of whatever can render."""

    def _finish(self) -> None:
        for agent, colour in _COLOURS.items():
            margin = self.board.final_margin(colour)
            self.rewards[agent] = (margin > 0) - (margin < 0)
            self.terminations[agent] = True
            self.infos[agent] = {"margin": margin}
        self._accumulate_rewards()


def _observation_space() -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (8, 8, 2), np.int8),
        action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8),
    )


def _plane(discs: int) -> NDArray[np.int8]:
    rows = np.frombuffer(discs.to_bytes(8, "little"), np.uint8)
    return np.unpackbits(rows, bitorder="little").reshape(8, 8).astype(np.int8)
