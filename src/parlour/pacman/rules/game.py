"""The referee: one tick of the game at a time, with no window and no clock."""

import copy
import random
from typing import Final

from parlour.errors import ParlourError
from parlour.pacman.ghosts.dice import Dice
from parlour.pacman.grid import LEFT, OPPOSITE, Direction
from parlour.pacman.maze.changing import tour_maze
from parlour.pacman.maze.maze import Maze
from parlour.pacman.maze.text import load_maze
from parlour.pacman.rules import house, turns
from parlour.pacman.rules.ghost_movement import pass_waypoint, send_home, set_pace, starting_ghosts
from parlour.pacman.rules.levels import PACE_TICKS, Level, level_rules
from parlour.pacman.rules.options import Options
from parlour.pacman.rules.pacman_movement import move_pacman
from parlour.pacman.rules.state import (
    CLYDE,
    PLAYING,
    ROAMING,
    Event,
    EventKind,
    Pacman,
    Phase,
    State,
)
from parlour.pacman.rules.steering import PRESETS, Steering
from parlour.support.translation import _

DOT_POINTS, DOT_STALL_TICKS = 10, 1
ENERGIZER_POINTS, ENERGIZER_STALL_TICKS = 50, 3
GHOST_POINTS: Final = (200, 400, 800, 1600)
EXTRA_LIFE_SCORE: Final = 10_000
FRUIT_TICKS: Final = 570
PAUSE_TICKS: Final = {Phase.READY: 120, Phase.GHOST_EATEN: 60, Phase.DYING: 150, Phase.CLEARED: 150}


def ghost_points(place: int) -> int:
    """What the first, second... ghost eaten on one energizer pays."""
    return GHOST_POINTS[min(place, len(GHOST_POINTS)) - 1]


class Game:
    """A game of Pac-Man. The same maze, ghosts, seed, options and inputs give the same game.

    Raises `ParlourError` if the maze cannot be played, or has fewer ghosts than the options ask.
    """

    maze: Maze
    """The one in play, which on a tour is `first_maze` only at level 1."""
    state: State
    events: tuple[Event, ...]
    """What happened in the latest tick."""

    def __init__(
        self,
        maze: Maze | None = None,
        ghosts: Steering = PRESETS["bfs"],
        seed: int = 0,
        options: Options | None = None,
    ) -> None:
        self.maze = self.first_maze = maze or load_maze()
        self.maze.require_playable()
        self.steering = ghosts
        self.seed = seed
        self.options = options or Options()
        self.events = ()
        self._first_dice = random.Random(seed).getrandbits(64)
        self.state = State(
            level=self.options.start_level,
            lives=self.options.lives,
            dots=self.maze.dots,
            pacman=Pacman(self.maze.pacman_start),
            ghosts=[],
            dice=Dice(self._first_dice),
        )
        self._enter_level()
        self.state.dots = self.maze.dots
        if self.options.players > 1:
            (self.state.waiting,) = self.state.standings
        self._start_life()
        if self.options.versus and not self.state.ghosts:
            raise ParlourError(
                _("This game on the maze {name} has no ghost to steer.").format(name=self.maze.name)
            )
        if (wanted := self.options.ghost_count or 0) > (present := len(self.state.ghosts)):
            raise ParlourError(
                _(
                    "The number of ghosts in the maze {name} can be at most {present}, not "
                    "{wanted}."
                ).format(name=self.maze.name, present=present, wanted=wanted)
            )

    @property
    def awaits_move(self) -> bool:
        """Whether a turn-based game stands still until `tick` is given a legal move."""
        state = self.state
        is_between_turns = state.phase is PLAYING and state.clock % turns.TURN_TICKS == 0
        return self.options.turn_based and is_between_turns

    @property
    def over(self) -> bool:
        return self.state.phase is Phase.OVER

    def copy(self) -> "Game":
        """A game that continues identically, and apart from this one."""
        twin = copy.copy(self)
        twin.state = self.state.copy()
        return twin

    def restore(self, saved: State) -> None:
        """Go to a moment saved with `state.copy()` from a game with the same settings."""
        self.state = saved.copy()
        self._enter_level()
        self.events = ()

    def steer_ghost(self, wish: Direction) -> None:
        """In a `versus` game, Blinky goes this way wherever he may, until another is given."""
        if not self.options.versus:
            raise ParlourError(
                _("A person can steer a ghost only in a game with the versus option.")
            )
        self.state.ghost_wish = wish

    def tick(self, wish: Direction | None = None) -> None:
        """Play a sixtieth of a second. `wish` steers Pac-Man until another is given.

        In a turn-based game it is one move, which counts only while the game `awaits_move`.
        """
        state = self.state
        self.events = ()
        if wish is not None:
            state.pacman.wish = wish
        if state.phase is not PLAYING:
            self._tick_pause()
            return
        state.ticks += 1
        if self.options.turn_based:
            self._tick_turn(wish)
            return
        state.clock += 1
        self._run_timers()
        beat = state.clock % PACE_TICKS
        tile_changed = self._move_pacman(beat)
        arcade_quirks = self.options.pass_through
        if tile_changed and not arcade_quirks:
            self._meet_ghosts()
        if state.phase is not PLAYING:
            return
        for ghost in state.ghosts:
            ghost.offset += ghost.pace[beat]
            if ghost.offset >= ghost.waypoint:
                pass_waypoint(self.maze, self.level, state, ghost, self.steering, arcade_quirks)
                tile_changed = tile_changed or ghost.tile == state.pacman.tile
        if tile_changed:
            self._meet_ghosts()

    def _tick_turn(self, wish: Direction | None) -> None:
        state = self.state
        if self.awaits_move:
            if wish is not None and wish in self.maze.exits[state.pacman.tile]:
                self._take_pacmans_turn(wish)
            elif not state.pacman.stall_ticks:  # A forecast stalls him, to see the ghosts move.
                return
            for ghost in state.ghosts:
                if ghost.activity is ROAMING and state.phase not in (Phase.DYING, Phase.CLEARED):
                    turns.step_ghost(self.maze, state, ghost, self.steering)
                    self._meet_ghosts()
        turns.slide(state)
        while state.phase is not PLAYING and state.clock % turns.TURN_TICKS:
            turns.slide(state)  # So that the pause shows what caused it.

    def _take_pacmans_turn(self, way: Direction) -> None:
        state = self.state
        self._run_timers(turns.TURN_TICKS)
        turns.step_pacman(self.maze, state.pacman, way)
        self._eat()
        state.pacman.stall_ticks = state.fruit_ticks = 0
        if any(event.kind is EventKind.ENERGIZER for event in self.events):
            for ghost in state.ghosts:
                ghost.heading = OPPOSITE[ghost.heading]
        self._meet_ghosts()

    def _run_timers(self, ticks: int = 1) -> None:
        state = self.state
        if state.fright_ticks:
            state.fright_ticks -= ticks
            if state.fright_ticks <= 0:
                state.fright_ticks = 0
                for ghost in state.ghosts:
                    ghost.frightened = False
                self._set_paces()
        elif state.mode_ticks:
            state.mode_ticks -= ticks
            if state.mode_ticks <= 0:
                self._start_mode(state.mode_number + 1)
                self._reverse_ghosts()
        if state.fruit_ticks:
            state.fruit_ticks -= 1
        if state.clock == state.idle_deadline:
            house.release_on_idle(state, self.level)

    def _move_pacman(self, beat: int) -> bool:
        """Move Pac-Man for one tick. True if he enters another tile."""
        pacman, level = self.state.pacman, self.level
        if pacman.stall_ticks:
            pacman.stall_ticks -= 1
            return False
        pixels = (level.pacman_fright_pace if self.state.fright_ticks else level.pacman_pace)[beat]
        tile = pacman.tile
        while pixels:
            pixels -= 1
            if move_pacman(self.maze, pacman):
                self._eat()
        return pacman.tile != tile

    def _eat(self) -> None:
        state = self.state
        tile = state.pacman.tile
        if state.fruit_ticks and tile == self.maze.fruit_tile:
            state.fruit_ticks = 0
            self._announce(EventKind.FRUIT_EATEN, self.level.fruit_points)
        if tile not in state.dots:
            return
        state.dots -= {tile}
        if tile in self.maze.energizers:
            state.pacman.stall_ticks = ENERGIZER_STALL_TICKS
            self._announce(EventKind.ENERGIZER, ENERGIZER_POINTS)
            self._frighten_ghosts()
        else:
            state.pacman.stall_ticks = DOT_STALL_TICKS
            self._announce(EventKind.DOT, DOT_POINTS)
        house.count_dot(state, self.level)
        self._update_elroy()
        if not state.dots:
            self._pause(Phase.CLEARED)
            self._announce(EventKind.CLEARED)
        elif len(state.dots) in self.level.fruit_dots_left:
            state.fruit_ticks = FRUIT_TICKS

    def _meet_ghosts(self) -> None:
        """Settle collisions. A deadly ghost wins over any edible ones on the same tile."""
        state = self.state
        tile = state.pacman.tile
        met = [ghost for ghost in state.ghosts if ghost.tile == tile and ghost.activity is ROAMING]
        if not met or not state.dots:
            return
        if any(not ghost.frightened and ghost.harmless_until <= state.clock for ghost in met):
            self._pause(Phase.DYING)
            self._announce(EventKind.CAUGHT)
            return
        for ghost in met:
            if ghost.frightened:
                send_home(ghost)
                ghost.eaten_at = state.clock
                self._pause(Phase.GHOST_EATEN)
                state.ghosts_eaten += 1
                self._announce(EventKind.GHOST_EATEN, ghost_points(state.ghosts_eaten))

    def _frighten_ghosts(self) -> None:
        state = self.state
        state.fright_ticks, state.ghosts_eaten = self.level.fright_ticks, 0
        for ghost in state.ghosts:
            ghost.frightened = state.fright_ticks > 0 and not ghost.eaten
        self._reverse_ghosts()
        self._set_paces()

    def _reverse_ghosts(self) -> None:
        for ghost in self.state.ghosts:
            ghost.must_reverse = not ghost.eaten

    def _set_paces(self) -> None:
        for ghost in self.state.ghosts:
            set_pace(self.maze, self.level, self.state, ghost)

    def _update_elroy(self) -> None:
        state = self.state
        first, second = self.level.elroy_dots_left
        left = len(state.dots)
        state.elroy_stage = (left <= first) + (left <= second)

    def _start_mode(self, number: int) -> None:
        schedule = self.level.schedule_ticks
        self.state.mode_number = number
        self.state.mode_ticks = schedule[number] if number < len(schedule) else 0

    def _pause(self, phase: Phase) -> None:
        self.state.phase, self.state.pause_ticks = phase, PAUSE_TICKS[phase]

    def _tick_pause(self) -> None:
        state = self.state
        if self.over:
            return
        state.ticks += 1
        state.pause_ticks -= 1
        if state.phase is Phase.GHOST_EATEN and not self.options.turn_based:
            self._move_eyes()
        if state.pause_ticks:
            return
        if state.phase is Phase.DYING:
            self._lose_life()
        elif state.phase is Phase.CLEARED:
            self._start_next_level()
        else:
            state.phase = PLAYING

    def _move_eyes(self) -> None:
        """Move eaten ghosts homeward while play is frozen, except the one just eaten."""
        state = self.state
        for ghost in state.ghosts:
            if ghost.eaten and ghost.eaten_at != state.clock:
                ghost.offset += ghost.pace[state.pause_ticks % PACE_TICKS]
                if ghost.offset >= ghost.waypoint:
                    pass_waypoint(self.maze, self.level, state, ghost, self.steering)

    def _lose_life(self) -> None:
        state = self.state
        state.lives -= 1
        if state.lives:
            has_house = self.maze.house is not None
            # Both of these last until Clyde leaves the house, so he must be there to leave it.
            if not has_house or (len(state.ghosts) > CLYDE and not self.options.turn_based):
                state.global_dots, state.elroy_suspended = 0, has_house
        state.pass_turn()
        if state.lives:
            self._enter_level()
            self._start_life()
        else:
            state.phase = Phase.OVER
            self._announce(EventKind.GAME_OVER)

    def _start_next_level(self) -> None:
        state = self.state
        state.level += 1
        self._enter_level()
        state.dots = self.maze.dots
        state.personal_dots, state.global_dots, state.elroy_suspended = (0, 0, 0, 0), None, False
        self._start_life()

    def _start_life(self) -> None:
        state, start = self.state, self.maze.pacman_start
        state.pacman = Pacman(start, dx=self.maze.shift_pixels(start))
        state.ghosts = starting_ghosts(self.maze)[: self.options.ghost_count]
        if self.options.turn_based:
            turns.line_up(self.maze, state)
        state.ghost_wish = LEFT if self.options.versus else None
        state.dice = Dice(self._first_dice)
        state.clock = state.fright_ticks = state.fruit_ticks = 0
        state.idle_deadline = self.level.idle_ticks
        self._start_mode(0)
        self._update_elroy()
        self._set_paces()
        house.release_if_due(state, self.level)
        self._pause(Phase.READY)
        self._announce(EventKind.READY)

    def _enter_level(self) -> None:
        """Take up the maze and the rules of the state's level."""
        number, options = self.state.level, self.options
        if options.tour:
            self.maze = tour_maze(number) if number > 1 else self.first_maze
        self.level: Level = level_rules(number, len(self.maze.dots), options.ghost_speed_percent)

    def _announce(self, kind: EventKind, points: int = 0) -> None:
        """Record an event, and pay its points."""
        state = self.state
        self.events += (Event(kind, state.pacman.tile, points),)
        state.score += points
        if state.score - points < EXTRA_LIFE_SCORE <= state.score:
            state.lives += 1
            self._announce(EventKind.EXTRA_LIFE)
