"""One game being played: its setup, its pace, and whether it still counts for a high score."""

import random
import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace

from parlour.app.pacman.pacer import Pacer
from parlour.app.pacman.play.joystick import Joystick
from parlour.app.pacman.play.scores import table_name
from parlour.app.pacman.play.strategies import StillThinking, Strategies
from parlour.pacman import Direction, Game, Maze, Options, Phase
from parlour.pacman.maze.changing import DAILY
from parlour.pacman.replay.replay import MAX_TICKS
from parlour.pacman.replay.timeline import Timeline
from parlour.pacman.rules.difficulty import find_difficulty
from parlour.pacman.rules.state import BLINKY
from parlour.pacman.rules.steering import PRESETS

ARCADE = "arcade"
"""The name of both the preset and the difficulty that the Arcade choice selects."""
SLOW_MOTION_SHARE = 0.25
REWIND_TICKS = 15


@dataclass(frozen=True)
class Setup:
    maze: Maze
    ghosts: str = ARCADE
    difficulty: str = ARCADE
    speed_percent: int = 100
    level: int = 1
    agent: str | None = None
    seed: int | None = None
    lives: int | None = None
    ghost_count: int | None = None
    turn_based: bool = False
    levels: int | None = None
    """The game ends once so many are cleared."""
    opening: int | None = None
    players: int = 1
    versus: bool = False
    tour: bool = False
    trial: bool = False
    """Of a drawing in the editor. It sets no score, and is not kept to be resumed."""

    @property
    def options(self) -> Options:
        difficulty = find_difficulty(self.difficulty)
        rules = difficulty.options(self.level, self.lives, self.ghost_count, self.turn_based)
        return self._with_modes(rules)

    @property
    def has_own_rules(self) -> bool:
        usual = self._with_modes(find_difficulty(self.difficulty).options(self.level))
        return self.options != usual or self.levels is not None

    @property
    def table_name(self) -> str:
        name = table_name(self.maze, self.ghosts, self.difficulty)
        return f"{name} tour" if self.tour else name

    def __str__(self) -> str:
        day = self.maze.name.removeprefix(f"{DAILY}:")
        maze = f"{self.maze.name} maze" if day == self.maze.name else f"{DAILY} maze of {day}"
        where = f"tour from the {maze}" if self.tour else maze
        if self.players > 1:
            who = ", swapping roles" if self.versus else ", taking turns"
        else:
            who = ", against Blinky" if self.versus else ""
        return f"{where}, {self.ghosts} ghosts, {self.difficulty} difficulty{who}"

    def draw_seed(self) -> int:
        """Each game has luck of its own, except that a route learned in the arcade must repeat."""
        if self.seed is not None:
            return self.seed
        return 0 if self.ghosts == self.difficulty == ARCADE else random.getrandbits(32)

    def _with_modes(self, rules: Options) -> Options:
        return replace(rules, players=self.players, versus=self.versus, tour=self.tour)


class Session:
    """`ticked` is called after each tick. Raises `ParlourError` if the setup is refused."""

    def __init__(
        self,
        setup: Setup,
        joystick: Joystick,
        ticked: Callable[[Game], None],
        minds: Strategies | None = None,
        second_joystick: Joystick | None = None,
    ) -> None:
        self.minds = minds = minds or Strategies()
        seed, options = setup.draw_seed(), setup.options
        self.setup, self.ghosts = setup, setup.ghosts
        self.own_ghosts = None if setup.ghosts in PRESETS else setup.ghosts
        """The latest that were not built in, kept so that they can be compared with the presets."""
        self.game = Game(setup.maze, minds.ghosts(setup.ghosts, setup.maze), seed, options)
        self.timeline = Timeline(self.game)
        self.identity = secrets.token_hex(8)
        """It stays the same when the game is left and resumed."""
        self.inherited_points = 0
        """The `points` that it had when it was taken over from a replay."""
        self.paused = self.slow = False
        self._pilot = (
            minds.pilot(setup.agent, setup.maze, seed, setup.opening) if setup.agent else None
        )
        self._joysticks = joystick, second_joystick or Joystick()
        self._ticked, self._pacer = ticked, Pacer()
        self._slowed = False

    @property
    def points(self) -> int:
        """Of all its players together."""
        return sum(each.score for each in self.game.state.standings)

    @property
    def is_split(self) -> bool:
        """Whether two people steer at once, so that each has a joystick."""
        return self.setup.versus and self._pilot is None

    @property
    def pacmans_seat(self) -> int:
        """Which joystick steers Pac-Man. People who swap roles keep their own."""
        return self.game.state.player if self.is_split else 0

    @property
    def won(self) -> bool:
        """Whether the last of the setup's `levels` is cleared."""
        state, setup = self.game.state, self.setup
        return state.phase is Phase.CLEARED and state.level - setup.level + 1 == setup.levels

    @property
    def over(self) -> bool:
        """A game that nothing ends stops when its recording is full, so that memory is bounded."""
        return self.game.over or self.won or self.game.state.ticks >= MAX_TICKS

    @property
    def unranked_because(self) -> str | None:
        """Why this game sets no high score, in a word or two, or None if it does."""
        reasons = {
            "trial": self.setup.trial,
            "agent": self._pilot is not None,
            "versus": self.setup.versus,
            "practice": self.setup.level > 1,
            "own rules": self.setup.has_own_rules,
            "slow speed": self.setup.speed_percent < 100,
            "assisted": self._slowed or self.timeline.altered,
        }
        return next((reason for reason, holds in reasons.items() if holds), None)

    @property
    def ghost_choices(self) -> list[str]:
        return [*PRESETS, self.own_ghosts] if self.own_ghosts else [*PRESETS]

    def advance(self, seconds: float) -> None:
        """Play the ticks that fall due in this much time."""
        share = self.setup.speed_percent / 100 * (SLOW_MOTION_SHARE if self.slow else 1)
        for _ in range(0 if self.paused else self._pacer.ticks_for(seconds * share)):
            if not self._tick(slowed=self.slow):
                break

    def step(self) -> None:
        self.paused = True
        self._tick(slowed=True)

    def rewind(self) -> None:
        self.paused = True
        self.timeline.rewind(REWIND_TICKS)

    def switch_ghosts(self, name: str) -> None:
        self.timeline.switch_preset(self.minds.ghosts(name, self.setup.maze))
        self.ghosts = name
        if name not in PRESETS:
            self.own_ghosts = name

    def _tick(self, slowed: bool) -> bool:
        """False if no tick could be played."""
        if self.over:
            return False
        try:
            wish = self.minds.decide(self.game, self._pilot or self._persons_wish)
        except StillThinking:
            return False
        self._slowed |= slowed
        self.timeline.tick(wish, self._ghosts_wish())
        self._ticked(self.game)
        return True

    def _persons_wish(self, game: Game) -> Direction | None:
        joystick = self._joysticks[self.pacmans_seat]
        if game.options.turn_based:
            return joystick.move() if game.awaits_move else None
        return joystick.wish(game.state.pacman)

    def _ghosts_wish(self) -> Direction | None:
        if not self.setup.versus:
            return None
        state, seat = self.game.state, 1 - self.pacmans_seat if self.is_split else 0
        return self._joysticks[seat].ghost_wish(state.ghosts[BLINKY].heading, state.ghost_wish)
