import pytest

from parlour.pacman import PRESETS, Game, Options, RandomAgent, load_maze, simulate
from parlour.pacman.agents.series import Series
from parlour.support.parallel import Workers

RESTLESS_GHOST = """
class Restless:
    asked = 0

    def choose(self, junction, dice):
        self.asked += 1
        return list(junction.exits)[self.asked % len(junction.exits)]
"""


@pytest.mark.parametrize("name", ["snug", "random:3"])
def test_a_series_plays_each_seeds_own_game(name):
    maze, options, seeds = load_maze(name), Options(lives=1), range(7, 207)
    series = Series(maze.text, "greedy", "random", options, 1, 300)
    assert list(series.play(seeds, Workers(1))) == [
        simulate(Game(maze, PRESETS["greedy"], seed, options), RandomAgent, 1, 300)
        for seed in seeds
    ]


def test_sim_prints_the_same_bytes_with_any_workers_even_if_ghosts_remember(parlour, tmp_path):
    (tmp_path / "mine.py").write_text(RESTLESS_GHOST)
    command = "pacman", "sim", "--games", 12, "--ghosts", "navigation=mine.py:Restless"
    one, three = (parlour(*command, "--workers", count, cwd=tmp_path).stdout for count in (1, 3))
    assert len(one.splitlines()) == 12
    assert one == three
