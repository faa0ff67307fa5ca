import random
from functools import partial
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.pacman import load_maze, parse_maze, shortest_path
from parlour.pacman.astar import a_star, wrapping_estimate
from parlour.pacman.grid import manhattan_distance

CLASSIC = load_maze()


@st.composite
def rooms(draw):
    """Any drawing at all, so that borders are open, shut or pierced."""
    width = draw(st.integers(1, 9))
    rows = draw(st.lists(st.text("%..", min_size=width, max_size=width), min_size=1, max_size=9))
    side, bottom = draw(st.sampled_from(["", "%"])), draw(st.integers(0, 1))
    rows = [side + row for row in ["." + rows[0][1:], *rows[1:]]]
    return parse_maze("\n".join(rows + ["%" * len(rows[0])] * bottom))


mazes = rooms() | st.sampled_from(["classic", "crossroads", "manor", "random:3"]).map(load_maze)


@settings(max_examples=100)
@given(mazes, st.randoms(use_true_random=True))
def test_paths_are_real_and_as_short_as_breadth_first_search_finds(maze, rng):
    for _ in range(4):
        start, target = rng.choices(sorted(maze.exits), k=2)
        path, shortest = a_star(maze, start, target), shortest_path(maze, start, target)
        if shortest is None:
            assert path is None
            continue
        assert (path[0], path[-1], len(path)) == (start, target, len(shortest))
        assert all(b in maze.exits[a].values() for a, b in pairwise(path))


@given(mazes, st.randoms(use_true_random=True))
def test_no_step_lowers_the_estimate_by_more_than_one_so_it_is_admissible(maze, rng):
    target = rng.choice(sorted(maze.exits))
    estimate = wrapping_estimate(maze, target)
    assert estimate(target) == 0
    for tile, exits in maze.exits.items():
        assert all(estimate(tile) <= 1 + estimate(onto) for onto in exits.values())


@given(st.integers(0, 10**6))
def test_an_admissible_but_erratic_estimate_still_finds_a_shortest_path(seed):
    rng = random.Random(seed)
    start, target = rng.sample(sorted(CLASSIC.exits), 2)
    ceiling = wrapping_estimate(CLASSIC, target)
    path = a_star(CLASSIC, start, target, lambda tile: rng.randint(0, ceiling(tile)))
    assert len(path) == len(shortest_path(CLASSIC, start, target))


def test_plain_manhattan_distance_misses_a_tunnel():
    ring, target = parse_maze("%%%%%%%%\n........\n%%%%%%%%"), (7, 1)
    assert a_star(ring, (1, 1), target) == [(1, 1), (0, 1), (7, 1)]
    assert len(a_star(ring, (1, 1), target, partial(manhattan_distance, target))) == 7


def test_a_closed_border_does_not_weaken_the_estimate():
    assert wrapping_estimate(CLASSIC, (1, 1))((1, 29)) == 28


@pytest.mark.parametrize("other", [(0, 0), (-1, 0), (99, 99), (4, 0)])
def test_walls_and_tiles_off_the_grid_or_cut_off_have_no_path(other):
    maze = parse_maze("%P.%.%")
    assert (a_star(maze, (1, 0), other), a_star(maze, other, (1, 0))) == (None, None)
