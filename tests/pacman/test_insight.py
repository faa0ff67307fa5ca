import dataclasses

import pytest

from parlour.pacman import PRESETS, Direction, Game, Options, RandomAgent, parse_maze, shortest_path
from parlour.pacman.agents.agent import Pilot
from parlour.pacman.insight import (
    FORECAST_TICKS,
    Ambush,
    MindReader,
    Pincer,
    Shyness,
    mode_of,
    read_minds,
    search_wave,
)
from parlour.pacman.rules.state import BLINKY, PLAYING, ROAMING


class Pacer:
    """A user's navigation that remembers how often it was asked, and rolls the dice."""

    asked = 0

    def choose(self, junction, dice):
        self.asked += 1
        return list(junction.exits)[(self.asked + dice.roll(2)) % len(junction.exits)]


class Centre:
    def target(self, scene):
        return 13, 11


def preset_called(name):
    mine = dataclasses.replace(
        PRESETS["bfs"], targetings=(Centre(),) * 4, navigations=(Pacer(),) * 4
    )
    return PRESETS.get(name, mine)


def played(preset, ticks, watch=lambda game: None):
    game, pilot = Game(None, preset_called(preset), 1, Options(3)), Pilot(RandomAgent, 1)
    for _ in range(ticks):
        game.tick(pilot.wish(game))
        watch(game)
    return game


def chase(preset, heading=Direction.LEFT):
    """Pac-Man at 6,23, with the four ghosts along row 5."""
    game = Game(ghosts=preset_called(preset))
    state = game.state
    state.mode_number, state.pacman.tile, state.pacman.heading = 1, (6, 23), heading
    for ghost in state.ghosts:
        ghost.activity, ghost.tile, ghost.pace = ROAMING, (10 + ghost.number, 5), (1,) * 16
        ghost.heading = ghost.plan = Direction.LEFT
        ghost.offset = ghost.waypoint = 0
    return game


@pytest.mark.parametrize("preset", [*PRESETS, "mine"])
def test_ghosts_take_the_routes_and_exits_foretold(preset):
    tiles_checked = choices_checked = 0
    for ticks in range(130, 2000, 110):
        game = played(preset, ticks)
        thoughts, state = read_minds(game), game.state
        state.pacman.stall_ticks = FORECAST_TICKS
        walked = [[ghost.tile] for ghost in state.ghosts]
        for _ in range(FORECAST_TICKS):
            if state.phase is PLAYING:
                game.tick()
            for ghost, tiles in zip(state.ghosts, walked, strict=True):
                tiles += [ghost.tile] * (ghost.tile != tiles[-1])
        for thought in thoughts:
            pairs = list(zip(thought.route, walked[thought.number], strict=False))
            assert all(foretold == taken for foretold, taken in pairs)
            tiles_checked += len(pairs)
            if choice := thought.choice:
                moves = list(zip(thought.route, thought.route[1:], strict=False))
                assert (choice.tile, game.maze.exits[choice.tile][choice.taken]) in moves
                assert choice.scores.get(choice.taken) == max(choice.scores.values(), default=None)
                choices_checked += 1
    assert tiles_checked > 300
    assert choices_checked > 15


@pytest.mark.parametrize("preset", [*PRESETS, "mine"])
def test_watching_changes_neither_the_game_nor_its_dice(preset):
    watched, alone = played(preset, 700, MindReader().read), played(preset, 700)
    assert (watched.state, watched.state.dice) == (alone.state, alone.state.dice)


def test_the_reader_keeps_up_with_the_game():
    reader = MindReader()

    def compare(game):
        for kept, fresh in zip(reader.read(game), read_minds(game), strict=True):
            assert (kept.target, kept.route) == (fresh.target, fresh.route[: len(kept.route)])

    played("greedy", 700, compare)


def test_each_target_comes_with_its_reasoning():
    assert [(each.target, each.goal, each.reasoning) for each in read_minds(chase("bfs"))] == [
        ((6, 23), (6, 23), None),
        ((2, 23), (2, 23), Ambush((6, 23))),
        ((-2, 41), (1, 29), Pincer(blinky=(10, 5), pivot=(4, 23), pacman=(6, 23))),
        ((6, 23), (6, 23), Shyness((6, 23), 8)),
    ]


def test_the_arcade_overflow_moves_the_pivot_and_leaves_targets_in_walls():
    _, pinky, inky, _ = read_minds(chase("arcade", Direction.UP))
    assert (pinky.target, pinky.goal, inky.reasoning.pivot) == ((2, 19), (2, 19), (4, 21))


def test_a_users_strategies_get_a_target_and_a_route():
    for thought in read_minds(chase("mine")):
        assert (thought.target, thought.reasoning, thought.choice.scores) == ((13, 11), None, {})
        assert len(thought.route) > 3


def test_the_wave_finds_the_goal_after_as_many_moves_as_the_shortest_path():
    game = chase("bfs")
    rings = search_wave(game.maze, read_minds(game)[BLINKY])
    assert (6, 23) in rings[-1]
    assert len(rings) == len(shortest_path(game.maze, (10, 5), (6, 23)))
    assert rings[1] == ((9, 5),)


def test_a_walled_in_ghost_goes_nowhere():
    game = Game(parse_maze("%%%%%%\n%P.%G%\n%%%%%%"))
    (thought,) = read_minds(game)
    assert (thought.route, search_wave(game.maze, thought)) == (((4, 1),), (((4, 1),),))


def test_the_mode_and_its_timer():
    game = played("bfs", 180)
    assert mode_of(game) == ("scatter", 360, 420)
    game.state.fright_ticks = 100
    assert mode_of(game) == ("frightened", 100, 240)
    game.state.fright_ticks, game.state.mode_number, game.state.mode_ticks = 0, 7, 0
    assert mode_of(game) == ("chase", 0, 0)


@pytest.mark.parametrize("unrouted", [{0}, {0, 2}, {1, 3}, {0, 1, 3}])
def test_leaving_some_ghosts_unrouted_changes_nothing_for_the_others(unrouted):
    game = Game(options=Options(start_level=3))
    for tick in range(900):
        game.tick()
        if tick % 60 == 0:
            for whole, part in zip(read_minds(game), read_minds(game, unrouted), strict=True):
                assert part == whole or (part.number in unrouted and len(part.route) == 1)
