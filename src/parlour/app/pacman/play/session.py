"""One game being played: its setup, its pace, and whether it still counts for a high score."""

import secrets
from collections.abc import Callable
from dataclasses import replace

from parlour.app.pacman.pacer import Pacer
from parlour.app.pacman.play.joystick import Joystick
from parlour.app.pacman.play.setup import Setup
from parlour.app.pacman.play.strategies import StillThinking, Strategies
from parlour.pacman import Direction, Game, Phase
from parlour.pacman.replay.replay import MAX_TICKS
from parlour.pacman.replay.timeline import Timeline
from parlour.pacman.rules.state import BLINKY
from parlour.pacman.rules.steering import PRESETS
from parlour.support.translation import _

SLOW_MOTION_SHARE = 0.25
REWIND_TICKS = 15


class Session:
    """Raises `ParlourError` if the setup is refused. `seed` is that of a game being resumed."""

    def __init__(
        self, setup: Setup, strategies: Strategies | None = None, seed: int | None = None
    ) -> None:
        self.strategies = strategies = strategies or Strategies()
        seed = setup.draw_seed() if seed is None else seed
        self.setup, self.ghosts = setup, setup.ghosts
        self.own_ghosts = None if setup.ghosts in PRESETS else setup.ghosts
        """The latest that were not built in, kept so that they can be compared with the presets."""
        try:
            ghosts, agent = strategies.ghosts(setup.ghosts, setup.maze), setup.agent
            self.game = Game(setup.maze, ghosts, seed, setup.options)
            self._pilot = (
                strategies.pilot(agent, setup.maze, seed, setup.opening) if agent else None
            )
        except BaseException:
            strategies.close()
            raise
        self.timeline = Timeline(self.game)
        self.identity = secrets.token_hex(8)
        """It stays the same when the game is left and resumed."""
        self.inherited_points = 0
        """The `points` that it had when it was taken over from a replay."""
        self.paused = self.slow = False
        self.ticked: Callable[[Game], None] = lambda game: None
        self._joysticks, self._pacer = (Joystick(), Joystick()), Pacer()

    @property
    def shared_setup(self) -> Setup:
        """For a link: the ghosts that are playing now, and this game's luck."""
        return replace(self.setup, ghosts=self.ghosts, seed=self.game.seed)

    @property
    def is_steered(self) -> bool:
        """Whether a person steers anyone."""
        return self.setup.versus or not self.setup.agent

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
        setup = self.setup
        reasons = (
            (setup.trial, _("Trial")),
            (setup.agent, _("Computer")),
            (setup.versus, _("Duel")),
            (setup.level > 1, _("Practice")),
            (setup.has_own_rules, _("Own rules")),
            (setup.speed_percent < 100, _("Slow speed")),
            (self.timeline.altered, _("Assisted")),
        )
        return next((reason for holds, reason in reasons if holds), None)

    @property
    def ghost_choices(self) -> list[str]:
        return [*PRESETS, self.own_ghosts] if self.own_ghosts else [*PRESETS]

    def joystick_at(self, seat: int) -> Joystick:
        """Seat 1 is the second keys, gamepad or thumb. Alone or in turns, both seats are one."""
        return self._joysticks[seat if self.is_split else 0]

    def advance(self, seconds: float) -> None:
        """Play the ticks that fall due in this much time."""
        share = self.setup.speed_percent / 100 * (SLOW_MOTION_SHARE if self.slow else 1)
        for _tick in range(0 if self.paused else self._pacer.ticks_for(seconds * share)):
            if not self._tick(slowed=self.slow):
                break

    def step(self) -> None:
        self.paused = True
        self._tick(slowed=True)

    def rewind(self) -> None:
        self.paused = True
        self.timeline.rewind(REWIND_TICKS)

    def switch_ghosts(self, name: str) -> None:
        self.timeline.switch_preset(self.strategies.ghosts(name, self.setup.maze))
        self.ghosts = name
        if name not in PRESETS:
            self.own_ghosts = name

    def _tick(self, slowed: bool) -> bool:
        """False if no tick could be played. An error in a strategy pauses the game."""
        if self.over:
            return False
        try:
            wish = self.strategies.decide(self.game, self._pilot or self._persons_wish)
            self.timeline.tick(wish, self._ghosts_wish())
        except StillThinking:
            return False
        except Exception:
            self.paused = True
            raise
        self.timeline.altered |= slowed
        self.ticked(self.game)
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
