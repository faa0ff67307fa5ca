import random
import tracemalloc
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.pacman import OPPOSITE, Dice, Junction, load_maze, parse_maze, shortest_path
from parlour.pacman.ghosts import atlas as atlas_module
from parlour.pacman.ghosts.atlas import (
    MAX_REMEMBERED_DISTANCES,
    NO_PATH,
    Atlas,
    atlas_of,
    path_length,
)
from parlour.pacman.ghosts.flood import BitMaze, Flood
from parlour.pacman.ghosts.navigation import BreadthFirst
from parlour.pacman.grid import LEFT, RIGHT, squared_distance
from parlour.pacman.pathfinding import onward_distance, reachable

CLASSIC = load_maze()
floor = st.sampled_from(sorted(CLASSIC.exits))


@pytest.mark.parametrize(
    ("name", "moves"),
    {"tinyMaze": 8, "smallMaze": 19, "mediumMaze": 68, "bigMaze": 210, "openMaze": 54}.items(),
)
def test_berkeleys_published_lengths(shared_data, name, moves):
    maze = load_maze(shared_data / "mazes" / "ducan3007" / f"{name}.lay")
    assert len(shortest_path(maze, maze.pacman_start, (1, maze.height - 2))) == moves + 1


def test_ties_go_up_down_left_right():
    maze = parse_maze("%%%%\n%..%\n%..%\n%%%%")
    assert shortest_path(maze, (1, 2), (2, 1)) == [(1, 2), (1, 1), (2, 1)]
    assert shortest_path(maze, (2, 1), (1, 2)) == [(2, 1), (2, 2), (1, 2)]


def test_tunnels_are_followed():
    assert shortest_path(CLASSIC, (1, 14), (27, 14)) == [(1, 14), (0, 14), (27, 14)]


@pytest.mark.parametrize("target", [(0, 0), (-1, 0), (99, 99), (4, 0)])
def test_walls_and_tiles_off_the_grid_or_cut_off_have_no_path(target):
    assert shortest_path(parse_maze("%P.%.%"), (1, 0), target) is None


@given(floor, floor)
def test_the_atlas_agrees_with_a_fresh_search(start, target):
    path = shortest_path(CLASSIC, start, target)
    assert (path[0], path[-1]) == (start, target)
    assert all(b in CLASSIC.exits[a].values() for a, b in pairwise(path))
    assert atlas_of(CLASSIC).distance(start, target) == len(path) - 1


@given(st.tuples(st.integers(-30, 60), st.integers(-30, 60)))
def test_the_nearest_reachable_tile_is_first_in_reading_order(target):
    reading_order = sorted(CLASSIC.exits, key=lambda tile: tile[::-1])
    expected = min(reading_order, key=lambda tile: squared_distance(tile, target))
    assert atlas_of(CLASSIC).nearest_reachable((1, 1), target) == expected


def test_a_ghost_goes_round_the_block_for_a_target_behind_it():
    ring = parse_maze("%%%%%\n%...%\n%.%.%\n%...%\n%%%%%")
    assert onward_distance(ring, (2, 1), LEFT, (1, 1)) == 1
    assert onward_distance(ring, (2, 1), RIGHT, (1, 1)) == 7


def test_a_ghost_turns_back_only_in_a_dead_end():
    corridor = parse_maze("%%%%%%%%\n%....%.%\n%%%%%%%%")
    assert onward_distance(corridor, (2, 1), RIGHT, (1, 1)) == 5
    assert onward_distance(corridor, (2, 1), RIGHT, (6, 1)) is None


def room(seed):
    """From bare to cluttered, with each pair of borders open or shut."""
    rng = random.Random(seed)
    width, height, walls = rng.randint(2, 12), rng.randint(2, 12), rng.choice((0, 10, 35))
    side = rng.choice(("", "%"))
    rows = [side + "".join(rng.choices("%.", (walls, 100 - walls), k=width)) for _ in range(height)]
    return parse_maze("\n".join(rows + ["%" * len(rows[0])] * rng.randrange(2)))


@settings(max_examples=80)
@given(st.just(CLASSIC) | st.integers(0, 10**6).map(room), st.randoms(use_true_random=True))
def test_ghosts_step_as_a_plain_search_over_tile_and_heading_does(maze, rng):
    steps = [step for exits in maze.exits.values() for step in exits.items()]
    for heading, tile in rng.sample(steps, min(len(steps), 6)):
        aim = rng.randint(-3, maze.width + 3), rng.randint(-3, maze.height + 3)
        reading_order = sorted(reachable(maze.exits, tile), key=lambda each: each[::-1])
        target = min(reading_order, key=lambda each: squared_distance(each, aim))
        exits = maze.onward(tile, heading)
        junction = Junction(maze, tile, exits, aim, frightened=False)
        moves = {way: onward_distance(maze, onto, way, target) for way, onto in exits.items()}
        assert BreadthFirst().scores(junction) == {way: -count for way, count in moves.items()}
        assert BreadthFirst().choose(junction, Dice(0)) is min(moves, key=moves.get)
        assert atlas_of(maze).distance(tile, target) == len(shortest_path(maze, tile, target)) - 1


@pytest.mark.parametrize("seed", range(12))
def test_the_atlas_is_a_cache_of_the_ghosts_search(seed):
    maze, rng = room(seed), random.Random(seed)
    tiles = list(maze.exits)
    questions = [(rng.choice(tiles), rng.choice(OPPOSITE), rng.choice(tiles)) for _ in range(30)]
    for question in questions * 2:  # worked out, then remembered
        moves = onward_distance(maze, *question)
        assert atlas_of(maze).onward_distance(*question) == (NO_PATH if moves is None else moves)


@pytest.mark.parametrize("seed", range(60))
def test_a_flood_finds_the_distances_that_a_plain_search_does(seed):
    maze, rng = room(seed), random.Random(seed)
    bits, tiles = BitMaze(maze), list(maze.exits)
    target = rng.choice(tiles)
    flood = Flood(bits.place(target), bits)
    for tile in rng.sample(tiles, len(tiles)):
        path = shortest_path(maze, tile, target)
        assert flood.distance(bits.place(tile)) == (len(path) - 1 if path else NO_PATH)


def test_the_atlas_of_a_large_maze_floods_it_and_still_agrees(monkeypatch):
    monkeypatch.delattr(atlas_module, "Wave")
    maze, rng = load_maze("random:3,100x100"), random.Random(0)
    atlas, tiles = Atlas(maze), list(maze.exits)
    for _ in range(12):
        question = rng.choice(tiles), rng.choice(OPPOSITE), rng.choice(tiles)
        assert atlas.onward_distance(*question) == onward_distance(maze, *question)


def test_memory_stays_bounded_however_many_targets_there_are(monkeypatch):
    monkeypatch.setattr(atlas_module, "LARGE_TILES", 10**6)  # Waves take more than floods.
    maze = load_maze("random:1,200x200")
    atlas = Atlas(maze)
    tracemalloc.start()
    for tile in list(maze.exits)[:1000]:
        atlas.distance(tile, tile)
    _, peak_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak_bytes < 10 * MAX_REMEMBERED_DISTANCES < 8 * 1000 * len(maze.exits)


def test_path_length_agrees_with_the_path_even_where_there_is_none():
    maze = parse_maze("%%%%%%%\n P.%.. \n%%%%%%%\n%.%%%%%\n%%%%%%%\n")
    tiles = [(column, row) for column in range(-1, 8) for row in range(5)]
    for start in tiles:
        for target in tiles:
            path = shortest_path(maze, start, target)
            assert path_length(maze, start, target) == (path and len(path) - 1)
