from dataclasses import replace

import pytest

from parlour.errors import ParlourError
from parlour.pacman import PRESETS, Dice, Game, Junction, RandomAgent, Scene, load_maze, simulate
from parlour.pacman.ghosts.atlas import atlas_of
from parlour.pacman.ghosts.navigation import BreadthFirst, Greedy, StraightLine
from parlour.pacman.ghosts.targeting import ArcadeClyde, Blinky, Clyde, Inky, Overflowing, Pinky
from parlour.pacman.grid import DOWN, LEFT, RIGHT, UP

MAZE = load_maze()


def junction(tile, heading, target, frightened=False):
    return Junction(MAZE, tile, MAZE.onward(tile, heading), target, frightened)


@pytest.mark.parametrize(
    ("targeting", "ghost", "heading", "target"),
    [
        (Blinky(), (1, 1), RIGHT, (6, 20)),
        (Pinky(), (1, 1), RIGHT, (10, 20)),
        (Pinky(), (1, 1), UP, (6, 16)),
        (Inky(), (1, 1), RIGHT, (13, 35)),
        (Clyde(), (6, 11), RIGHT, (6, 20)),
        (Clyde(), (6, 12), RIGHT, (0, 30)),
        (ArcadeClyde(), (6, 12), RIGHT, (6, 20)),
        (Overflowing(Pinky()), (1, 1), UP, (2, 16)),
        (Overflowing(Inky()), (1, 1), UP, (5, 31)),
    ],
)
def test_targets(targeting, ghost, heading, target):
    scene = Scene(MAZE, ghost, blinky=(3, 5), pacman=(6, 20), pacman_heading=heading)
    assert targeting.target(scene) == target


@pytest.mark.parametrize(
    ("pacman", "heading", "aim", "stand_in", "way"),
    [((6, 5), UP, (6, 1), (6, 1), UP), ((9, 5), UP, (9, 1), (9, 1), UP),
     ((9, 1), DOWN, (9, 5), (9, 5), RIGHT), ((3, 5), DOWN, (3, 9), (3, 8), DOWN),
     ((1, 5), LEFT, (-3, 5), (1, 5), LEFT)],
)  # fmt: skip
def test_pinky_aiming_at_floor_into_a_wall_and_off_the_grid(pacman, heading, aim, stand_in, way):
    assert Pinky().target(Scene(MAZE, (6, 5), (1, 1), pacman, heading)) == aim
    assert atlas_of(MAZE).nearest_reachable((6, 5), aim) == stand_in
    crossroads = Junction(MAZE, (6, 5), MAZE.exits[6, 5], aim, frightened=False)
    assert BreadthFirst().choose(crossroads, Dice(0)) is way


def test_the_worked_greedy_example():
    chasing = junction((12, 23), LEFT, target=(15, 13))
    fleeing = chasing._replace(frightened=True)
    assert Greedy().scores(chasing) == {UP: 488, LEFT: 486}
    assert Greedy().scores(fleeing) == {UP: 512, LEFT: 514}
    assert (Greedy().choose(chasing, Dice(0)), Greedy().choose(fleeing, Dice(0))) == (UP, LEFT)


def test_greedy_ties_are_left_to_the_dice():
    tied, dice = junction((12, 23), LEFT, target=(2, 13)), Dice(1)
    assert {Greedy().choose(tied, dice) for _ in range(20)} == {UP, LEFT}


def test_a_frightened_bfs_ghost_takes_the_exit_farthest_by_path():
    assert BreadthFirst().choose(junction((12, 23), LEFT, (9, 20), True), Dice(0)) is LEFT


def test_only_frightened_arcade_ghosts_go_up_from_no_up_tiles():
    chasing, dice = junction((12, 23), LEFT, target=(12, 1)), Dice(1)
    fleeing = chasing._replace(frightened=True)
    assert StraightLine().choose(chasing, dice) is LEFT
    assert {StraightLine().choose(fleeing, dice) for _ in range(30)} == {UP, LEFT}


def test_scatter_corners():
    game = Game()
    targets = [game.steering.target(MAZE, game.state, ghost) for ghost in game.state.ghosts]
    assert targets == [(27, 0), (0, 0), (27, 30), (0, 30)]


class AlwaysUp:
    def choose(self, *_):
        return UP


def test_an_illegal_move_names_its_maker():
    with pytest.raises(ParlourError, match="navigation AlwaysUp"):
        simulate(Game(ghosts=replace(PRESETS["bfs"], navigations=(AlwaysUp(),) * 4)), RandomAgent)
    with pytest.raises(ParlourError, match="agent AlwaysUp"):
        simulate(Game(), lambda rng: AlwaysUp())
