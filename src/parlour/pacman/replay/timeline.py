"""A game being played and recorded, which can be wound back and saved as a replay."""

from collections.abc import Mapping

from parlour.pacman.agents.agent import AgentFactory, Pilot
from parlour.pacman.ghosts.atlas import atlas_of
from parlour.pacman.ghosts.dice import Dice
from parlour.pacman.grid import Direction, Tile
from parlour.pacman.maze.maze import Exits, Maze
from parlour.pacman.replay.replay import MAX_ROLLS, Replay
from parlour.pacman.replay.tape import Tape, TapeDeck
from parlour.pacman.rules.game import Game
from parlour.pacman.rules.state import Ghost, Phase, State
from parlour.pacman.rules.steering import PRESETS, Preset, Steering, find_preset
from parlour.support.neighbours import staying_put


class Timeline:
    """Records a new `game`. Tick the timeline, never the game itself.

    `game` stays the same object throughout, but a rewind replaces `game.state`. The recording
    grows by about a byte a tick, beside a fixed number of snapshots.
    """

    game: Game

    def __init__(self, game: Game) -> None:
        if game.state.ticks:
            raise ValueError("A timeline must record its game from the first tick.")
        self.game = game
        self.altered = False
        """Whether it was ever rewound or its preset switched. Such a game sets no high score."""
        self._deck = TapeDeck(game, Tape())
        atlas_of(game.maze).prepare()
        self._presets = {0: _label(game.steering)}

    def tick(self, wish: Direction | None = None, ghost_wish: Direction | None = None) -> None:
        """`Game.tick`, recorded. If a strategy raises an error, the tick has not happened."""
        if self.game.over:
            return
        deck = self._deck
        try:
            deck.tick(wish, _Recorder(self.game.steering, deck), ghost_wish)
        except Exception:
            deck.erase_future()
            raise
        deck.record(wish, ghost_wish)

    def rewind(self, ticks: int) -> None:
        """Undo that many ticks, or all there are. Play goes on from there; the preset stays."""
        now = self.game.state.ticks
        if ticks > 0 and now > 0:
            self._deck.seek(max(now - ticks, 0))
            self._deck.erase_future()
            self._note_alteration()

    def take_up(self, tape: Tape, presets: Mapping[int, str], tick: int) -> None:
        """Make the first `tick` ticks of a recording this new game's past.

        The recording must have the same maze, seed and options, or `ParlourError` is raised.
        """
        self._deck.tape = tape.copy()
        try:
            self._deck.seek(tick)
        finally:
            self._deck.erase_future()
        self._presets = {**self._presets, **presets}
        self._label_present()

    def switch_preset(self, name: str | Preset) -> None:
        """Let the ghosts think another way from now on. Raises `ParlourError` for a bad name."""
        preset = find_preset(name) if isinstance(name, str) else name
        if preset is not self.game.steering:
            self.game.steering = preset
            self._note_alteration()

    def replay(self) -> Replay:
        """The game so far, without what was undone. Later play does not change it."""
        return Replay.of(self.game, {**self._presets}, self._deck.tape.copy())

    def _note_alteration(self) -> None:
        self.altered = True
        self._label_present()

    def _label_present(self) -> None:
        now, label = self.game.state.ticks, _label(self.game.steering)
        self._presets = {tick: name for tick, name in self._presets.items() if tick < now}
        if next(reversed(self._presets.values()), None) != label:
            self._presets[now] = label


@staying_put()
def record_agent(
    game: Game,
    make_agent: AgentFactory,
    levels: int = 1,
    max_ticks: int = 100_000,
    opening: int | None = None,
) -> Replay:
    """The game that `simulate` plays with the same arguments."""
    timeline, pilot, state = Timeline(game), Pilot(make_agent, game.seed, opening), game.state
    ending = Phase.CLEARED, state.level + levels - 1
    while not game.over and state.ticks < max_ticks and (state.phase, state.level) != ending:
        timeline.tick(pilot.wish(game))
    return timeline.replay()


class _Recorder:
    """Passes on the decisions of another steering, and writes them on a deck's tape."""

    def __init__(self, steering: Steering, deck: TapeDeck) -> None:
        self._steering, self._deck = steering, deck

    def steer(self, maze: Maze, state: State, ghost: Ghost, tile: Tile, exits: Exits) -> Direction:
        follower, rolls = Dice(state.dice.value), 0
        way = self._steering.steer(maze, state, ghost, tile, exits)
        while follower != state.dice and rolls < MAX_ROLLS:
            follower.roll(1)
            rolls += 1
        self._deck.tape.turns.append(way)
        self._deck.tape.rolls.append(rolls)
        self._deck.turns_used += 1
        return way


def _label(steering: Steering) -> str:
    """A name that is a built-in preset's only if the steering is that very preset."""
    name = steering.name if isinstance(steering, Preset) else type(steering).__name__
    return name if PRESETS.get(name, steering) is steering else f"{name} (custom)"
