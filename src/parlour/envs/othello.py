"""Othello as a PettingZoo environment, in which two agents take turns."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from parlour.envs.arguments import action_number, require_choice
from parlour.errors import ParlourError
from parlour.othello import PASS, Board, Colour, Game, parse_position
from parlour.othello.board_picture import BoardPicture
from parlour.othello.pictures import FELT, GROUND_COLOUR, SQUARES, draw_board
from parlour.support.pictures.drawing import Picture
from parlour.support.pictures.pixels import image_of

ACTIONS = PASS + 1
RENDER_MODES = ["ansi", "rgb_array"]
RENDER_FPS = 2
_RENDER_PIXELS = 384
_COLOURS = {"player_0": Colour.BLACK, "player_1": Colour.WHITE}
_AGENTS = {colour: agent for agent, colour in _COLOURS.items()}

Observation = dict[str, NDArray[np.int8]]


class OthelloEnv(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    """`player_0` is Black. Actions 0 to 63 are the squares a1, b1 to h8, and 64 is the pass.

    The only reward comes at the end: 1 for a win, -1 for a loss and 0 for a draw.
    """

    metadata = {  # noqa: RUF012
        "name": "othello_v0",
        "render_modes": RENDER_MODES,
        "render_fps": RENDER_FPS,
        "is_parallelizable": False,
    }

    def __init__(self, render_mode: str | None = None) -> None:
        require_choice("render_mode", render_mode, (None, *RENDER_MODES))
        self.render_mode = render_mode
        self.possible_agents = list(_COLOURS)
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in _COLOURS}
        self.observation_spaces = {agent: board_space() for agent in _COLOURS}
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start afresh, or from `options["position"]`. Nothing is random, so `seed` is unused."""
        self.board = starting_game((options or {}).get("position")).board
        self.agents = list(_COLOURS)
        self.agent_selection = _AGENTS[self.board.turn]
        self.rewards = dict.fromkeys(_COLOURS, 0)
        self._cumulative_rewards = dict.fromkeys(_COLOURS, 0)
        self.terminations = dict.fromkeys(_COLOURS, False)
        self.truncations = dict.fromkeys(_COLOURS, False)
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in _COLOURS}

    def observe(self, agent: str) -> Observation:
        return observe_board(self.board, _COLOURS[agent])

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

    def render(self) -> Any:
        return render_board(self.board, self.render_mode)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this of whatever can render."""

    def _finish(self) -> None:
        for agent, colour in _COLOURS.items():
            margin = self.board.final_margin(colour)
            self.rewards[agent] = (margin > 0) - (margin < 0)
            self.terminations[agent] = True
            self.infos[agent] = {"margin": margin}
        self._accumulate_rewards()


def starting_game(position: str | None) -> Game:
    if position and not isinstance(position, str):
        raise ParlourError(f"position must be text such as 'f5d6', not {position!r}.")
    game = parse_position(position) if position else Game()
    if game.board.is_over():
        raise ParlourError("The game is already over in that position.")
    return game


def observe_board(board: Board, colour: Colour) -> Observation:
    """That side's discs then its opponent's, and the actions that it may take now."""
    planes = [_plane(board.discs(side)) for side in (colour, colour.opponent)]
    mask = np.zeros(ACTIONS, np.int8)
    if colour is board.turn:
        mask[board.legal_moves()] = 1
    return {"observation": np.stack(planes, axis=-1), "action_mask": mask}


def render_board(board: Board, mode: str | None) -> str | NDArray[np.uint8] | None:
    if mode is None:
        return None
    if mode == "rgb_array":
        shown = BoardPicture(board, playable=board.legal_moves())
        picture = Picture(SQUARES, draw_board, shown, 0, FELT._replace(felt=GROUND_COLOUR))
        return np.array(image_of(picture, _RENDER_PIXELS / SQUARES.width).convert("RGB"))
    cells = str(board)
    rows = (f"{row + 1} {' '.join(cells[8 * row : 8 * row + 8])}" for row in range(8))
    return "\n".join(["  a b c d e f g h", *rows])


def board_space() -> spaces.Space[Any]:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (8, 8, 2), np.int8),
        action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8),
    )


def _plane(discs: int) -> NDArray[np.int8]:
    rows = np.frombuffer(discs.to_bytes(8, "little"), np.uint8)
    return np.unpackbits(rows, bitorder="little").reshape(8, 8).astype(np.int8)
