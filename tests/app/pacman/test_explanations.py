import re

import pytest

from parlour.app.pacman.play.explanations import explain
from parlour.pacman import PRESETS, Direction, Game, Options, RandomAgent
from parlour.pacman.agents.agent import Pilot
from parlour.pacman.grid import manhattan_distance
from parlour.pacman.insight import read_minds


def moments(preset, **options):
    game, pilot = Game(None, PRESETS[preset], 3, Options(**options)), Pilot(RandomAgent, 3)
    for tick in range(1500):
        game.tick(pilot.wish(game))
        if tick % 37 == 0:
            yield game


def test_a_greedy_ghosts_sums_are_those_of_the_board_and_the_best_is_taken():
    checked = 0
    for game in moments("greedy"):
        explanations = explain(game)
        for thought in read_minds(game):
            exits = explanations[thought.number].exits
            for way, working, is_taken in exits:
                away = manhattan_distance(game.maze.exits[thought.choice.tile][way], thought.target)
                score = 500 + away if thought.frightened else 500 - away
                assert re.findall(r"\d+", working) == ["500", str(away), str(score)]
                assert not is_taken or all(int(other.working[-3:]) <= score for other in exits)
                checked += 1
    assert checked > 50


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("options", [{}, {"versus": True}, {"turn_based": True}])
def test_every_ghost_is_explained_and_takes_one_exit(preset, options):
    for game in moments(preset, **options):
        explanations = explain(game)
        assert len(explanations) == 4
        for _, rule, aim, method, exits in explanations:
            assert rule or aim
            assert "{" not in aim + method
            assert sum(each.is_taken for each in exits) == bool(exits)


def test_clyde_says_why_he_has_lost_his_nerve():
    game = Game(options=Options(start_level=3))
    while game.state.ticks < 400:
        game.tick(Direction.RIGHT)
    state = game.state
    state.mode_number, (x, y) = 1, state.ghosts[3].tile
    state.pacman.tile = near = min(
        game.maze.exits, key=lambda it: abs(manhattan_distance(it, (x, y)) - 1)
    )
    assert manhattan_distance(near, (x, y)) == 1
    assert "only 1.0 tiles away" in explain(game)[3].aim
