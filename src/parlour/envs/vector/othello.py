"""Othello as a Gymnasium vector environment, in which one agent plays both sides."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from parlour.envs.arguments import known_options, require_choice, whole_number
from parlour.envs.othello import (
    ACTIONS,
    RENDER_FPS,
    RENDER_MODES,
    Observation,
    board_space,
    render_board,
    starting_game,
)
from parlour.envs.vector.common import Actions, read_actions, read_seeds, split_reset_mask
from parlour.errors import ParlourError
from parlour.othello.board import ALL_SQUARES, Board, Colour, IllegalMoveError
from parlour.othello.engine.searcher import words_of

MAX_GAMES = 1 << 20

_START = words_of(Board())


class OthelloVectorEnv(VectorEnv[Observation, Any, Any]):
    """`num_envs` games, each exactly as `OthelloEnv` plays it, always seen by the side to move.

    A pass is a step, so the sides alternate; `info["player"]` is 0 where Black is to move. The only
    reward is for the last move of a game, to the side that made it: 1, 0 or -1, with its lead in
    `info["margin"]`. That game's mask is then empty. The next step resets it, ignoring its action.
    """

    metadata = {  # noqa: RUF012
        "autoreset_mode": AutoresetMode.NEXT_STEP,
        "render_modes": RENDER_MODES,
        "render_fps": RENDER_FPS,
    }

    def __init__(self, num_envs: int, render_mode: str | None = None) -> None:
        self.num_envs = count = whole_number("num_envs", num_envs, 1, MAX_GAMES)
        require_choice("render_mode", render_mode, (None, *RENDER_MODES))
        self.render_mode = render_mode
        self.single_observation_space = board_space()
        self.single_action_space = spaces.Discrete(ACTIONS)
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = Actions(np.full(count, ACTIONS))
        self._own, self._other = (np.full(count, discs, np.int64) for discs in _START)
        self._player = np.zeros(count, np.int8)
        self._is_over = np.zeros(count, np.bool_)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """Start afresh. Nothing is random, so `seed` changes no game.

        The `options` are `position`, one or a list of one for each game, and `reset_mask`, which
        picks the games to reset.
        """
        seeds = read_seeds(seed, self.num_envs)
        chosen, options = split_reset_mask(options, self.num_envs)
        position = known_options(options, "position").get("position")
        if not isinstance(position, list | tuple):
            self._set_up(chosen, starting_game(position).board)
        elif len(position) != self.num_envs:
            raise ParlourError(f"There are {len(position)} positions for {self.num_envs} games.")
        else:
            boards = {row: starting_game(position[row]).board for row in np.flatnonzero(chosen)}
            for row, board in boards.items():
                self._set_up(row, board)
        super().reset(seed=seeds[0])
        return self._observe(), self._info()

    def step(self, actions: Any) -> tuple[Observation, Any, Any, Any, dict[str, Any]]:
        """An action outside its mask raises `IllegalMoveError`, and no game moves."""
        from parlour.envs.vector.othello_kernels import first_illegal, play

        actions = read_actions(actions, self.num_envs, ACTIONS)
        games = self._own, self._other, self._is_over
        if (row := first_illegal(*games, actions)) >= 0:
            try:
                self.board(row).play(int(actions[row]))  # For the rules' own reason.
            except IllegalMoveError as error:
                raise IllegalMoveError(f"Game {row}, at {self.board(row)}: {error}") from None
        finished, margins = np.flatnonzero(self._is_over), np.zeros(self.num_envs, np.int64)
        play(*games, actions, margins)
        self._player ^= 1
        self._set_up(finished, Board())
        terminated, info = self._is_over.copy(), self._info()
        if terminated.any():
            info |= {"margin": margins, "_margin": terminated.copy()}
        rewards = np.sign(margins).astype(float)
        return self._observe(), rewards, terminated, np.zeros_like(terminated), info

    def action_masks(self) -> NDArray[np.int8]:
        """The observation's masks."""
        return self._observe()["action_mask"]

    def board(self, index: int) -> Board:
        """That game's position."""
        index = whole_number("index", index, 0, self.num_envs - 1)
        own, other = (int(discs[index]) & ALL_SQUARES for discs in (self._own, self._other))
        return Board(own, other, Colour.WHITE if self._player[index] else Colour.BLACK)

    def render(self) -> tuple[Any, ...]:
        boards = map(self.board, range(self.num_envs))
        return tuple(render_board(board, self.render_mode) for board in boards)

    def _set_up(self, rows: Any, board: Board) -> None:
        self._own[rows], self._other[rows] = words_of(board)
        self._player[rows], self._is_over[rows] = board.turn is Colour.WHITE, False

    def _observe(self) -> Observation:
        return observe_discs(self._own, self._other)

    def _info(self) -> dict[str, Any]:
        """In Gymnasium's form, where `_player` tells which games have a `player`."""
        return {"player": self._player.copy(), "_player": np.ones(self.num_envs, np.bool_)}


def observe_discs(own: NDArray[np.int64], other: NDArray[np.int64]) -> Observation:
    """New arrays, which the caller may keep."""
    # Here, so that Pac-Man's learners do not wait for Numba.
    from parlour.envs.vector.othello_kernels import observe

    planes, masks = np.empty((len(own), 128), np.int8), np.empty((len(own), ACTIONS), np.int8)
    observe(own, other, planes, masks)
    return {"observation": planes.reshape(-1, 8, 8, 2), "action_mask": masks}
