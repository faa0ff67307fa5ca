import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from parlour.errors import ParlourError
from parlour.pacman import load_maze
from parlour.pacman.maze.checker import check_maze
from parlour.pacman.maze.text import built_in_mazes
from parlour.pacman.pathfinding import reachable

sides = st.integers(22, 60)


def assert_well_made(maze):
    assert check_maze(maze.text) == []
    assert reachable(maze.exits, maze.pacman_start) == maze.exits.keys()
    assert min(map(len, maze.exits.values())) == 2
    for tiles in (set(maze.exits), maze.dots, maze.energizers, maze.tunnel, maze.house.tiles):
        assert tiles == {(maze.width - 1 - x, y) for x, y in tiles}
    assert len(maze.energizers) >= 4
    for x, y in maze.exits:
        assert not maze.exits.keys() >= {(x + 1, y), (x, y + 1), (x + 1, y + 1)}


@settings(max_examples=20)
@given(st.integers(0, 10**9), sides, sides)
@example(0, 22, 22)
@example(0, 200, 200)
def test_generated_mazes_are_symmetric_corridors_without_dead_ends(seed, width, height):
    maze = load_maze(f"random:{seed},{width}x{height}")
    assert (maze.width, maze.height) == (width, height)
    assert_well_made(maze)


@pytest.mark.parametrize("name", built_in_mazes())
def test_so_are_the_built_in_ones(name):
    assert_well_made(load_maze(name))


def test_a_seed_names_one_maze_however_it_is_typed():
    maze = load_maze("random:7")
    assert load_maze("Random: 7, 28X31").text == maze.text
    assert load_maze("random:7,28x31").name == maze.name == "random:7"
    assert len({load_maze(f"random:{seed}").text for seed in range(20)}) > 17


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("random:seven", "write random:7"),
        ("random:7,40", "write random:7"),
        ("random:7,21x30", "from 22 to 200"),
        ("random:7,30x999999999", "from 22 to 200"),
    ],
)
def test_refusals(source, complaint):
    with pytest.raises(ParlourError, match=complaint):
        load_maze(source)
