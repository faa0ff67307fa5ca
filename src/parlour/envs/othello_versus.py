"""Othello as a Gymnasium environment, in which one agent faces a player."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from parlour.envs.arguments import action_number, known_options, require_choice
from parlour.envs.othello import (
    ACTIONS,
    RENDER_FPS,
    RENDER_MODES,
    Observation,
    board_space,
    observe_board,
    render_board,
    starting_game,
)
from parlour.envs.task import read_seed
from parlour.errors import ParlourError
from parlour.othello import Colour, Game, Player
from parlour.othello.players.roster import ask, call_if_present, make_player

_SIDES = {"black": [Colour.BLACK], "white": [Colour.WHITE], "random": list(Colour)}


class OthelloVersusEnv(gymnasium.Env[Observation, SupportsIndex]):
    """The agent against `opponent`, a player or its spec, with the spaces of `OthelloEnv`.

    A step is the agent's move and all that follows until it has another, so it never passes.
    The only reward comes at the end: 1 for a win, -1 for a loss and 0 for a draw.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": RENDER_FPS}  # noqa: RUF012

    def __init__(
        self,
        opponent: str | Player = "random",
        colour: str | Colour = "black",
        render_mode: str | None = None,
    ) -> None:
        require_choice("render_mode", render_mode, (None, *RENDER_MODES))
        self._sides = _sides(colour)
        self._opponent = make_player(opponent) if isinstance(opponent, str) else opponent
        self._owns_opponent = isinstance(opponent, str)
        if isinstance(self._opponent, type) or not hasattr(self._opponent, "choose"):
            raise ParlourError(
                "opponent must be a spec such as 'classic:depth=2', or an object with a method "
                f"choose, not {opponent!r}."
            )
        self.render_mode = render_mode
        self.observation_space = board_space()
        self.action_space = gymnasium.spaces.Discrete(ACTIONS)
        self.game = Game()
        """The game so far, to look at."""
        self.colour = self._sides[0]
        """The agent's side in this game."""
        self._is_playing = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """The `options` are `position` and `colour`, for this game. `seed` sets all luck."""
        super().reset(seed=read_seed(seed))
        given = known_options(options, "position", "colour")
        sides = _sides(given["colour"]) if "colour" in given else self._sides
        colour = sides[self.np_random.integers(len(sides))]
        start = starting_game(given.get("position"))
        call_if_present(self._opponent, "prepare", None)
        call_if_present(self._opponent, "clear")
        call_if_present(self._opponent, "reseed", int(self.np_random.integers(1 << 32)))
        game = self._play_until_turn(start, colour)
        if game.board.is_over():
            raise ParlourError(f"From that position, the game ended before {colour.value} moved.")
        self.game, self.colour, self._is_playing = game, colour, True
        return observe_board(game.board, colour), self._info()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An action outside the mask forfeits, as in a match: many learners ignore masks."""
        if not self._is_playing:
            raise ParlourError("No game is in play: call reset() to start one.")
        move = action_number(action, ACTIONS)
        is_forfeit = move not in self.game.board.legal_moves()
        if not is_forfeit:
            self.game = self._play_until_turn(self.game.play(move), self.colour)
        board, info, reward = self.game.board, self._info(), 0.0
        is_over = is_forfeit or board.is_over()
        if is_over:
            margin = -64 if is_forfeit else board.final_margin(self.colour)
            info |= {"margin": margin, "forfeit": is_forfeit}
            self._is_playing, reward = False, float(np.sign(margin))
        return observe_board(board, self.colour), reward, is_over, False, info

    def action_masks(self) -> NDArray[np.int8]:
        """The observation's mask, under the name that sb3-contrib's `MaskablePPO` asks for."""
        return observe_board(self.game.board, self.colour)["action_mask"]

    def render(self) -> Any:
        return render_board(self.game.board, self.render_mode)

    def close(self) -> None:
        """Close an opponent that was made from a spec. An object is left to its owner."""
        if self._owns_opponent:
            self._owns_opponent = False
            call_if_present(self._opponent, "close")

    def _play_until_turn(self, game: Game, colour: Colour) -> Game:
        game = game.after_forced_pass()
        while game.board.turn is not colour and not game.board.is_over():
            game = game.play(ask(self._opponent, game).move).after_forced_pass()
        return game

    def _info(self) -> dict[str, Any]:
        return {"colour": self.colour.value.lower()}


def _sides(colour: object) -> list[Colour]:
    name = str(colour.value if isinstance(colour, Colour) else colour).lower()
    require_choice("colour", name, _SIDES)
    return _SIDES[name]
