"""Each ghost's target, route and next turn, for a screen to show. The game is never changed."""

import copy
from collections.abc import Iterable, Set
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from typing import Final, NamedTuple

from parlour.pacman.ghosts.atlas import atlas_of
from parlour.pacman.ghosts.navigation import BreadthFirst, Junction, ScoredNavigation
from parlour.pacman.ghosts.targeting import (
    SHY_RADIUS_TILES,
    ArcadeClyde,
    Clyde,
    Inky,
    Overflowing,
    Pinky,
)
from parlour.pacman.grid import Direction, Tile
from parlour.pacman.maze.maze import Exits, Maze
from parlour.pacman.rules.game import Game
from parlour.pacman.rules.state import (
    BLINKY,
    INKY,
    PLAYING,
    RETURNING,
    ROAMING,
    Ghost,
    Phase,
    State,
)
from parlour.pacman.rules.steering import PRESETS, Preset

FORECAST_TICKS: Final = 240
FORECAST_GHOST_TICKS: Final = 8 * FORECAST_TICKS
"""The most that ghosts times ticks may come to, so a maze with many ghosts looks less far ahead."""
MAX_WAVE_ARRIVALS: Final = 800

_FRESH_TICKS: Final = 20
_FOREVER: Final = 10**9


class Ambush(NamedTuple):
    """Pinky's reasoning: the target is four tiles ahead of Pac-Man."""

    pacman: Tile


class Pincer(NamedTuple):
    """Inky's reasoning: the target is twice as far from Blinky as a pivot ahead of Pac-Man."""

    blinky: Tile
    pivot: Tile
    pacman: Tile


class Shyness(NamedTuple):
    """Clyde's reasoning: he gives up the chase inside a circle around Pac-Man."""

    pacman: Tile
    radius_tiles: int


class NextTurn(NamedTuple):
    """The next decision that a ghost will make. It decides one tile before the junction."""

    tile: Tile
    scores: dict[Direction, int]
    """Higher is better. Empty unless its navigation is a `ScoredNavigation`."""
    taken: Direction


class Thought(NamedTuple):
    """What one ghost is aiming at, and how it will get there."""

    number: int
    personality: int
    frightened: bool
    target: Tile
    """The tile that its targeting chose or, when it is frightened, the tile that it flees."""
    goal: Tile
    """The reachable tile nearest to the target if it `searches`, or else the target itself."""
    reasoning: Ambush | Pincer | Shyness | None
    route: tuple[Tile, ...]
    """The tiles that it will cross if Pac-Man stands still, starting with its own.

    It ends at the goal or Pac-Man, on crossing itself, at a new mode or after `FORECAST_TICKS`.
    """
    choice: NextTurn | None
    searches: bool
    """Whether it navigates by breadth-first search."""


class Mode(NamedTuple):
    name: str
    """`scatter`, `chase` or `frightened`."""
    ticks_left: int
    ticks_in_all: int
    """Both are 0 in the last chase, which never ends."""


def mode_of(game: Game) -> Mode:
    state, level = game.state, game.level
    if state.fright_ticks:
        return Mode("frightened", state.fright_ticks, level.fright_ticks)
    whole = level.schedule_ticks[state.mode_number] if state.mode_ticks else 0
    return Mode("scatter" if state.scattering else "chase", state.mode_ticks, whole)


def read_minds(game: Game, unrouted: Set[int] = frozenset()) -> tuple[Thought, ...]:
    """A thought for each ghost outside the house.

    There are none once a life or level has ended, or if the steering is not a `Preset`. To save
    time, the routes of the ghosts whose numbers are in `unrouted` may stop where they start.
    """
    preset = game.steering
    if not isinstance(preset, Preset) or game.state.phase not in _THINKING_PHASES:
        return ()
    if ask_elsewhere := getattr(preset, "read_minds", None):  # it thinks in another process
        return tuple(ask_elsewhere(game))
    # A user's strategy that fails here may never fail in the real game, which reports it if so.
    with suppress(Exception):
        return _Forecast(game, _stand_in(preset, game.maze)).run(unrouted)
    return ()


_THINKING_PHASES: Final = (Phase.READY, PLAYING, Phase.GHOST_EATEN)


class MindReader:
    """A cache of `read_minds`, cheap enough to ask on every frame."""

    def __init__(self) -> None:
        self._situation: object = None
        self._read_at = 0
        self._thoughts: tuple[Thought, ...] = ()

    def read(self, game: Game, unrouted: Set[int] = frozenset()) -> tuple[Thought, ...]:
        state = game.state
        situation = (
            (game, game.steering, state.phase, state.mode_number, state.elroy, state.dice.value),
            (state.pacman.tile, state.pacman.heading, frozenset(unrouted)),
            [(ghost.tile, ghost.activity, ghost.frightened) for ghost in state.ghosts],
        )
        if situation != self._situation or not 0 <= state.ticks - self._read_at < _FRESH_TICKS:
            self._situation, self._read_at = situation, state.ticks
            self._thoughts = read_minds(game, unrouted)
        return self._thoughts


def search_wave(maze: Maze, thought: Thought) -> tuple[tuple[Tile, ...], ...]:
    """The tiles that a breadth-first search first reaches after 0, 1, 2... moves.

    It spreads from the ghost, never turning back, until it finds the goal. For a frightened ghost
    it spreads from Pac-Man until it finds the ghost. It gives up after `MAX_WAVE_ARRIVALS`.
    """
    here, *onward = thought.route
    if thought.frightened:
        return _spread(maze, thought.target, tuple(maze.exits[thought.target]), here)
    ways = tuple(way for way, tile in maze.exits[here].items() if tile in onward[:1])
    return _spread(maze, here, ways, thought.goal)


@lru_cache(8)
def _spread(
    maze: Maze, start: Tile, ways: Iterable[Direction], goal: Tile
) -> tuple[tuple[Tile, ...], ...]:
    rings: list[tuple[Tile, ...]] = [(start,)]
    front = {(maze.exits[start][way], way) for way in ways}
    arrivals, reached = set(front), {start}
    while front and goal not in reached and len(arrivals) < MAX_WAVE_ARRIVALS:
        rings.append(tuple({tile for tile, _ in front} - reached))
        reached.update(rings[-1])
        front = {(to, way) for each in front for way, to in maze.onward(*each).items()} - arrivals
        arrivals |= front
    return tuple(rings)


def _stand_in(preset: Preset, maze: Maze) -> Preset:
    """A copy of a user's preset, so that a forecast cannot change what its strategies remember."""
    if preset in PRESETS.values():
        return preset
    try:
        return copy.deepcopy(preset, {id(maze): maze})
    except (TypeError, copy.Error):
        return preset


class _Forecast:
    """Plays a copy of the game by the real rules, with Pac-Man standing still and unharmed."""

    def __init__(self, game: Game, preset: Preset) -> None:
        self._game, self._preset = game.copy(), preset
        self._game.steering = self
        self._choices: dict[int, NextTurn] = {}
        state = self._game.state
        state.pacman.stall_ticks = _FOREVER
        if state.phase is Phase.READY:
            state.phase = PLAYING
        for ghost in state.ghosts:
            ghost.harmless_until = _FOREVER

    def run(self, unrouted: Set[int]) -> tuple[Thought, ...]:
        moving = (ROAMING,) if self._game.options.turn_based else (ROAMING, RETURNING)
        at_large = [ghost for ghost in self._game.state.ghosts if ghost.activity in moving]
        if self._game.options.versus:  # Nobody can read a person's mind.
            at_large = [ghost for ghost in at_large if ghost.number != BLINKY or ghost.eaten]
        thoughts = [self._aim(ghost) for ghost in at_large]
        if self._preset is PRESETS["bfs"] and not self._game.options.turn_based:
            self._hold_still([ghost for ghost in at_large if ghost.number in unrouted])
        routes = self._follow(at_large, thoughts)
        return tuple(
            thought._replace(route=tuple(route), choice=self._choice_on(route, thought.number))
            for thought, route in zip(thoughts, routes, strict=True)
        )

    def steer(self, maze: Maze, state: State, ghost: Ghost, tile: Tile, exits: Exits) -> Direction:
        way = self._preset.steer(maze, state, ghost, tile, exits)
        if ghost.number not in self._choices:
            navigation, scores = self._preset.navigation(ghost), {}
            if isinstance(navigation, ScoredNavigation):
                target = self._preset.target(maze, state, ghost)
                scores = navigation.scores(Junction(maze, tile, exits, target, ghost.frightened))
            self._choices[ghost.number] = NextTurn(tile, scores, way)
        return way

    def _hold_still(self, ghosts: list[Ghost]) -> None:
        """`bfs` ghosts roll no dice, so one affects no other, except that Inky watches Blinky."""
        everyone = self._game.state.ghosts
        is_watched = any(each.personality == INKY and each not in ghosts for each in everyone)
        for ghost in ghosts:
            if not (is_watched and ghost.number == BLINKY):
                ghost.waypoint = _FOREVER

    def _aim(self, ghost: Ghost) -> Thought:
        maze, state = self._game.maze, self._game.state
        target = goal = self._preset.target(maze, state, ghost)
        searches = isinstance(self._preset.navigation(ghost), BreadthFirst)
        if searches and not ghost.frightened:
            goal = atlas_of(maze).nearest_reachable(ghost.tile, target)
        reasoning = self._reasoning(ghost, target)
        number, personality, frightened = ghost.number, ghost.personality, ghost.frightened
        return Thought(number, personality, frightened, target, goal, reasoning, (), None, searches)

    def _reasoning(self, ghost: Ghost, target: Tile) -> Ambush | Pincer | Shyness | None:
        state = self._game.state
        if state.scattering or ghost.frightened or ghost.eaten:
            return None
        targeting, pacman = self._preset.targetings[ghost.personality], state.pacman.tile
        kind = type(targeting.intended if isinstance(targeting, Overflowing) else targeting)
        if kind is Pinky:
            return Ambush(pacman)
        if kind is Inky:
            column, row = blinky = state.ghosts[BLINKY].tile
            return Pincer(blinky, ((column + target[0]) // 2, (row + target[1]) // 2), pacman)
        return Shyness(pacman, SHY_RADIUS_TILES) if kind in (Clyde, ArcadeClyde) else None

    def _follow(self, ghosts: list[Ghost], thoughts: list[Thought]) -> list[list[Tile]]:
        game, state = self._game, self._game.state
        routes = [[ghost.tile] for ghost in ghosts]
        following = [
            (ghost, ghost.activity, thought.goal, route)
            for ghost, thought, route in zip(ghosts, thoughts, routes, strict=True)
            if ghost.waypoint != _FOREVER
        ]
        ticks = min(FORECAST_TICKS, FORECAST_GHOST_TICKS // max(len(state.ghosts), 1))
        for _ in range(min(ticks, mode_of(game).ticks_left or ticks)):
            if not following:
                break
            game.tick()
            for entry in following:
                ghost, activity, goal, route = entry
                if ghost.tile == route[-1]:
                    continue
                crossed = ghost.tile in route[:-2]
                if ghost.activity is activity:
                    route.append(ghost.tile)
                met = activity is ROAMING and ghost.tile == state.pacman.tile
                if crossed or met or ghost.activity is not activity or ghost.tile == goal:
                    following = [other for other in following if other is not entry]
        return routes

    def _choice_on(self, route: list[Tile], number: int) -> NextTurn | None:
        """The ghost's first new decision, or None if `route` ends before taking that turn."""
        choice = self._choices.get(number)
        if choice is None:
            return None
        move = choice.tile, self._game.maze.exits[choice.tile][choice.taken]
        return choice if move in pairwise(route) else None
