import random

import pytest

from parlour.errors import ParlourError
from parlour.pacman import PRESETS, Game, load_maze, parse_maze, shortest_path, simulate
from parlour.pacman.agents.agent import AGENTS, Pilot
from parlour.pacman.agents.lookahead import LookaheadAgent
from parlour.pacman.agents.model import view_of
from parlour.pacman.agents.nearest import NearestAgent
from parlour.pacman.grid import LEFT, RIGHT


def test_nearest_sets_off_along_a_shortest_path():
    start, rng = view_of(Game()), random.Random(0)
    for _ in range(30):
        tile, *dots = rng.sample(sorted(start.dots), 4)
        way = NearestAgent().choose(start._replace(tile=tile, dots=frozenset(dots)))
        before, after = (
            min(len(shortest_path(start.maze, place, dot)) for dot in dots)
            for place in (tile, start.maze.exits[tile][way])
        )
        assert after == before - 1


def test_lookahead_passes_up_a_dot_in_a_trap():
    rows = ["%" * 20, "%.P" + " " * 16 + "%", "%%% " + "%" * 16, "%%%G" + "%" * 16, "%" * 20]
    rows[3:3] = [rows[2]] * 2
    view = view_of(Game(parse_maze("\n".join(rows))))
    assert (NearestAgent().choose(view), LookaheadAgent().choose(view)) == (LEFT, RIGHT)


def test_lookahead_enters_a_dead_end_that_no_ghost_is_near():
    game = Game(parse_maze("%%%%%%%%%%%\n%    .. P.%\n%%%%%%%%%%%\n"))
    assert simulate(game, AGENTS["lookahead"], max_ticks=600, opening=0).outcome == "cleared"


def test_lookahead_finds_dots_that_are_out_of_sight():
    hall = ["%" + " " * 58 + "%"] * 40
    rows = ["%" * 60, "%P" + " " * 56 + ".%", *hall, "%." + " " * 57 + "%", "%" * 60]
    game = Game(parse_maze("\n".join(rows)))
    assert simulate(game, AGENTS["lookahead"], max_ticks=3000).outcome == "cleared"


def test_lookahead_clears_level_one_against_arcade_ghosts():
    games = [Game(ghosts=PRESETS["arcade"], seed=seed) for seed in range(20)]
    results = [simulate(game, AGENTS["lookahead"]) for game in games]
    assert len({(each.score, each.ticks) for each in results}) == 20
    assert sum(each.outcome == "cleared" for each in results) >= 18


@pytest.mark.parametrize("agent", AGENTS)
@pytest.mark.parametrize("maze", ["snug", "random:3"])
def test_every_agent_repeats_its_game_on_any_maze(agent, maze):
    first, second = (simulate(Game(load_maze(maze), seed=4), AGENTS[agent], 1, 1500) for _ in "ab")
    assert first == second
    assert first.score > 0


@pytest.mark.parametrize("agent", ["nearest", "lookahead"])
def test_seeds_give_different_games_even_when_nobody_uses_luck(agent):
    def ending(seed):
        game, pilot = Game(ghosts=PRESETS["bfs"], seed=seed), Pilot(AGENTS[agent], seed)
        for _ in range(900):
            game.tick(pilot.wish(game))
        return repr(game.state.pacman), game.state.score

    assert len({ending(seed) for seed in range(20)}) >= 18


def test_simulate_takes_an_agents_name():
    assert simulate(Game(seed=2), "random") == simulate(Game(seed=2), AGENTS["random"])
    with pytest.raises(ParlourError, match="Unknown agent 'nobody'"):
        simulate(Game(), "nobody")
