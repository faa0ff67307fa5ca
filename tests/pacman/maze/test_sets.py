import numpy as np
import pytest

from parlour.errors import ParlourError
from parlour.pacman.maze.checker import check_maze
from parlour.pacman.maze.sets import MazeSet


def walls(maze):
    tiles = np.ones((maze.height, maze.width), bool)
    for column, row in maze.exits:
        tiles[row, column] = False
    return tiles


@pytest.mark.parametrize("size", [(11, 11), (22, 22)])
def test_no_test_maze_is_a_training_maze_even_mirrored_or_turned(size):
    train, test = (
        [walls(MazeSet(split, size).maze(number)) for number in range(200)]
        for split in ("train", "test")
    )
    images = {
        np.rot90(side, turns).tobytes()
        for tiles in train
        for side in (tiles, tiles.T)
        for turns in range(4)
    }
    assert 20 < len({tiles.tobytes() for tiles in test}) < 200  # So small that chance repeats.
    assert images.isdisjoint(tiles.tobytes() for tiles in test)


@pytest.mark.parametrize("size", [(11, 11), (12, 11), (14, 20), (21, 40), (22, 23), (28, 31)])
@pytest.mark.parametrize("split", ["train", "test"])
def test_every_maze_has_the_size_and_no_flaw(split, size):
    for maze in map(MazeSet(split, size).maze, range(8)):
        assert (maze.width, maze.height) == size
        assert check_maze(maze.text) == []


def test_a_count_keeps_the_first_mazes():
    few = {MazeSet(count=3).maze(number).text for number in range(50)}
    assert few == {MazeSet().maze(number).text for number in range(3)}


@pytest.mark.parametrize(
    "options",
    [
        *({"split": split} for split in ("valid", None)),
        *({"size": size} for size in (15, (15,), (10, 15), (15, 201), (15.5, 15), "15x15")),
        *({"count": count} for count in (0, "3", 1.5)),
    ],
)
def test_unfit_options_are_refused(options):
    with pytest.raises(ParlourError, match=next(iter(options))):
        MazeSet(**options)


@pytest.mark.parametrize("number", [-1, 1.0, "1", True, None])
def test_a_maze_is_numbered_by_a_whole_number(number):
    with pytest.raises(ParlourError, match="whole number"):
        MazeSet().maze(number)


def test_numpys_integers_count_and_number_mazes():
    assert MazeSet(count=np.int64(3)).maze(np.int64(4)).text == MazeSet().maze(1).text
