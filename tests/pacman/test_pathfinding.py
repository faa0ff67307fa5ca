from collections import deque
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.pacman import Dice, Junction, load_maze, parse_maze, shortest_path
from parlour.pacman.atlas import atlas_of
from parlour.pacman.grid import squared_distance
from parlour.pacman.navigation import BreadthFirst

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


def first_step_by_forward_search(maze, tile, heading, target):
    frontier = deque((onto, way, way) for way, onto in maze.onward(tile, heading).items())
    seen = set()
    while True:
        tile, heading, first_step = frontier.popleft()
        if tile == target:
            return first_step
        if (tile, heading) not in seen:
            seen.add((tile, heading))
            frontier += (
                (onto, way, first_step) for way, onto in maze.onward(tile, heading).items()
            )


@pytest.mark.parametrize(
    "maze", [CLASSIC, parse_maze("%%%%%%%\n%...%.%\n%.....%\n%.%.%%%\n%%%%%%%")], ids=repr
)
@given(data=st.data())
def test_ghosts_step_as_a_plain_search_over_tile_and_heading_does(maze, data):
    tiles = sorted(maze.exits)
    target = data.draw(st.sampled_from(tiles))
    for behind in tiles[:: len(tiles) // 10]:
        for heading, tile in maze.exits[behind].items():
            junction = Junction(maze, tile, maze.onward(tile, heading), target, frightened=False)
            expected = first_step_by_forward_search(maze, tile, heading, target)
            assert BreadthFirst().choose(junction, Dice(0)) is expected
