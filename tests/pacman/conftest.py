import pytest

from parlour.pacman import PRESETS, Game, Options, load_maze, parse_maze
from parlour.pacman.rules.state import Phase


@pytest.fixture(scope="session")
def started():
    """Make a game, on the classic maze or the rows given, and wait out its opening pause."""

    def start(*rows, ghosts="bfs", seed=0, **options):
        maze = parse_maze("\n".join(rows)) if rows else load_maze()
        game = Game(maze, PRESETS[ghosts], seed, Options(**options))
        while game.state.phase is Phase.READY:
            game.tick()
        return game

    return start


@pytest.fixture(scope="session")
def ticks_until():
    """Tick a game until a condition holds, and give the number of ticks that it took."""

    def run(game, condition, limit=6000):
        for ticks in range(1, limit):
            game.tick()
            if condition():
                return ticks
        pytest.fail(f"still waiting after {limit} ticks")

    return run
