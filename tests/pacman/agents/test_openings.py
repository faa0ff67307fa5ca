"""A random opening never wins or loses for the agent."""

import random
from dataclasses import replace

import pytest

from parlour.pacman import Game, Options, parse_maze, simulate
from parlour.pacman.maze.sets import MazeSet
from parlour.pacman.rules.state import PLAYING
from parlour.pacman.rules.steering import PRESETS

SHORT = "%%%%%%\n%P  .%\n%%%%%%"
RING = "%%%%%%%\n%P    %\n% %%% %\n%.  G %\n%%%%%%%"
DEAD_ENDS = """%%%%%%%%%%%%%%%%
%.....P........%
%%%%%%.%%%%%%%%%
%%%%%%........%%
%%%%%%%%%%%%%G%%
%%%%%%%%%%%%%%%%"""


class Asked(Exception):
    pass


class Stub:
    def choose(self, view):
        raise Asked


def handed_over(text, seed, ghosts=PRESETS["bfs"], **options):
    game = Game(parse_maze(text), ghosts, seed, Options(lives=1, **options))
    with pytest.raises(Asked):
        simulate(game, Stub)
    return game


def can_survive(game, turns):
    """The plain twin of the rehearsal's search, for a turn-based game: it tries every move."""
    if game.state.phase is not PLAYING or not turns:
        return game.state.phase is PLAYING or not game.state.dots
    for way in game.maze.exits[game.state.pacman.tile]:
        (twin := game.copy()).tick(way)
        while twin.state.phase is PLAYING and not twin.awaits_move:
            twin.tick()
        if can_survive(twin, turns - 1):
            return True
    return False


@pytest.mark.parametrize("turn_based", [False, True])
@pytest.mark.parametrize("text", [SHORT, RING, DEAD_ENDS])
def test_the_agent_is_always_asked_before_the_game_is_decided(text, turn_based):
    for seed in range(25):
        state = handed_over(text, seed, turn_based=turn_based).state
        assert (state.lives, state.level, bool(state.dots)) == (1, 1, True)


def test_an_opening_that_is_kept_leaves_a_way_out():
    texts = (MazeSet("test", (11, 11)).maze(0).text, DEAD_ENDS)
    games = (handed_over(text, seed, turn_based=True) for text in texts for seed in range(60))
    opened = [game for game in games if game.state.clock]
    assert opened
    assert all(can_survive(game, 8) for game in opened)


def test_the_rehearsal_leaves_no_trace_in_a_users_ghosts():
    class Counting:
        choices = 0

        def choose(self, junction, dice):
            self.choices += 1
            return random.choice(list(junction.exits))

    for seed in range(10):
        random.seed(seed)
        ghosts = replace(PRESETS["bfs"], navigations=(mind := Counting(),) * 4)
        game = handed_over(DEAD_ENDS, seed, ghosts)
        assert game.state.lives == 1
        assert game.state.clock or not mind.choices
