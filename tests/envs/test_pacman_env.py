import pickle
import random
import re
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from parlour.envs import PacmanEnv, Plane, pixels
from parlour.errors import ParlourError
from parlour.pacman import Direction, Game, RandomAgent, parse_maze, shortest_path
from parlour.pacman.agents.agent import Pilot
from parlour.pacman.rules.state import Activity, Phase

ROOT = Path(__file__).parents[2]
CORRIDOR = "%%%%%%\n%P ..%\n%%%%%%"


def toward_a_dot(game):
    (column, row), dots = game.state.pacman.tile, game.state.dots
    dot = min(sorted(dots), key=lambda dot: abs(dot[0] - column) + abs(dot[1] - row))
    ahead = shortest_path(game.maze, (column, row), dot)[:2][-1]
    exits = game.maze.exits[column, row]
    return next((way for way in exits if exits[way] == ahead), Direction.LEFT)


def tiles_of(plane):
    return {(column, row) for row, column in np.argwhere(plane).tolist()}


def play(env, actions):
    steps = [env.step(action) for action in actions]
    return [(observation.tobytes(), *rest) for observation, *rest in steps]


def python(*arguments):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "options", [{}, {"observation": "pixels"}, {"maze": "random:3", "ghosts": "greedy"}]
)
def test_it_passes_gymnasiums_checker(options):
    check_env(gymnasium.make("parlour/Pacman-v0", **options).unwrapped)


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_a_vector_plays_the_games_of_its_seeds_and_resets_itself(mode):
    options = {"vector_kwargs": {"context": "spawn"}} if mode == "async" else {}
    envs = gymnasium.make_vec("parlour/Pacman-v0", 2, mode, max_steps=30, **options)
    alone = PacmanEnv(max_steps=30)
    envs.reset(seed=4)
    alone.reset(seed=5)
    for _ in range(30):
        observations, _, _, truncations, _ = envs.step(np.array([0, 3]))
        assert np.array_equal(observations[1], alone.step(3)[0])
    assert truncations.all()
    assert np.array_equal(envs.step(np.array([0, 3]))[0][1], alone.reset()[0])
    envs.close()


def test_steps_are_the_real_game_and_the_planes_show_it():
    env = PacmanEnv(ghosts="arcade", difficulty="easy")
    env.reset(seed=1)
    twin, seen, terminated = env.game.copy(), set(), False
    while not terminated and twin.state.level < 2:
        way, score = toward_a_dot(twin), twin.state.score
        planes, reward, terminated, _, info = env.step(way)
        for _ in range(4):
            twin.tick(way)
        while twin.state.phase not in (Phase.PLAYING, Phase.OVER):
            twin.tick()
        state, maze = twin.state, twin.maze
        assert env.game.state == state
        assert (reward, terminated) == (state.score - score, twin.over)
        assert info == {"score": state.score, "lives": state.lives, "level": state.level}
        ghosts = [ghost for ghost in state.ghosts if ghost.activity is Activity.ROAMING]
        assert tiles_of(1 - planes[Plane.WALLS]) == set(maze.exits)
        assert [tiles_of(plane) for plane in planes[1:]] == [
            state.dots - maze.energizers,
            state.dots & maze.energizers,
            {maze.fruit_tile} if state.fruit_ticks else set(),
            {state.pacman.tile},
            {ghost.tile for ghost in ghosts if not ghost.frightened},
            {ghost.tile for ghost in ghosts if ghost.frightened},
        ]
        seen |= {plane for plane in Plane if planes[plane].any()}
    assert seen == set(Plane)


def test_an_episode_starts_where_a_simulations_agent_is_first_asked():
    class Watcher(RandomAgent):
        def choose(self, view):
            starts.append(game.state.copy())
            return super().choose(view)

    env, tiles = PacmanEnv(), set()
    for seed in range(10):
        game, pilot, starts = Game(seed=seed), Pilot(Watcher, seed), []
        while not starts:
            game.tick(pilot.wish(game))
        env.reset(seed=seed)
        assert env.game.state == starts[0]
        tiles.add(env.game.state.pacman.tile)
    assert len(tiles) > 5


@pytest.mark.parametrize("text", [CORRIDOR, "%%%%%%%\n%P  G.%\n%%%%%%%", "P\n.\n%"])
def test_the_opening_never_decides_a_game_on_a_tiny_maze(text):
    env = PacmanEnv(parse_maze(text), levels=1)
    for seed in range(20):
        _, info = env.reset(seed=seed)
        assert (info["lives"], info["level"], env.game.state.phase) == (3, 1, Phase.PLAYING)


@pytest.mark.parametrize("levels", [1, 3])
def test_clearing_the_levels_terminates_for_good(levels):
    env = PacmanEnv(parse_maze(CORRIDOR), levels=levels)
    env.reset(seed=0)
    *_, (_, reward, terminated, truncated, info) = play(env, [Direction.RIGHT] * 200)
    assert (reward, terminated, truncated) == (0, True, False)
    assert (info["level"], info["score"]) == (levels, 20 * levels)


def test_game_over_terminates_and_the_step_limit_truncates():
    def ending(max_steps):
        env = PacmanEnv(max_steps=max_steps)
        env.reset(seed=0)
        steps = enumerate(play(env, [Direction.UP] * 1500), 1)
        return next((count, *step[2:4]) for count, step in steps if any(step[2:4]))

    length, *flags = ending(10_000)
    assert flags == [True, False]
    assert ending(length) == (length, True, False)
    assert ending(length - 1) == (length - 1, False, True)


@pytest.mark.parametrize("observation", ["grid", "pixels"])
def test_a_saved_state_continues_exactly_in_any_like_environment(observation):
    env, other = (PacmanEnv(ghosts="greedy", observation=observation, max_steps=300) for _ in "ab")
    actions = random.Random(0).choices(range(4), k=500)
    env.reset(seed=3)
    *_, (last_seen, *_) = play(env, actions[:40])
    saved = pickle.loads(pickle.dumps(env.save_state()))
    future = play(env, actions), env.reset()[0].tobytes(), env.game.seed
    for restored in (env, other, other):
        assert restored.restore_state(saved)[0].tobytes() == last_seen
        assert (
            play(restored, actions),
            restored.reset()[0].tobytes(),
            restored.game.seed,
        ) == future
    with pytest.raises(ParlourError, match="saved with"):
        PacmanEnv().restore_state(saved)


def test_pixels_show_each_thing_where_it_is():
    env = PacmanEnv(observation="pixels", render_mode="rgb_array")
    image, _ = env.reset(seed=2)
    maze, state = env.game.maze, env.game.state
    assert image.shape == (248, 224, 3)
    assert np.array_equal(image, env.render())
    places = [state.pacman.position(), *(ghost.position(maze) for ghost in state.ghosts)]
    # A sprite spans from four pixels before its centre to three after it.
    covered = {((x - 1) // 8, (y - 1) // 8) for x, y in places[1:]}
    assert tiles_of((image[4::8, 4::8] == pixels.FOOD).all(axis=-1)) == state.dots - covered
    for colour, place in zip((pixels.PACMAN, *pixels.GHOSTS), places, strict=True):
        assert np.argwhere((image == colour).all(axis=-1)).mean(0) == pytest.approx(
            place[::-1], abs=2
        )


@pytest.mark.parametrize(
    "options",
    [
        {"observation": "ram"},
        {"render_mode": "human"},
        {"levels": 0},
        {"max_steps": 0},
        {"ghosts": "kind"},
        {"maze": "nowhere"},
    ],
)
def test_unfit_options_are_refused(options):
    with pytest.raises(ParlourError, match=next(iter(options)).removesuffix("s")):
        PacmanEnv(**options)


@pytest.mark.parametrize("action", [-1, 4, 1.5, "up", None])
def test_unfit_actions_are_refused(action):
    with pytest.raises(ParlourError, match="from 0 to 3"):
        PacmanEnv().step(action)


def test_pixels_need_no_numba():
    done = python(
        "-c",
        "import sys; sys.modules.update(numba=None); import gymnasium;"
        "env = gymnasium.make('parlour.envs:parlour/Pacman-v0', observation='pixels');"
        "print(env.reset()[0].shape)",
    )
    assert done.stdout == "(248, 224, 3)\n", done.stderr


def test_a_missing_extra_names_the_command_that_installs_it():
    done = python("-c", "import sys; sys.modules['gymnasium'] = None; import parlour.envs")
    assert re.search(r'-m pip install "gymnasium>=[\d.]+" "pettingzoo>=[\d.]+"$', done.stderr)


def test_the_example_learns_to_beat_the_random_agent():
    done = python(ROOT / "examples" / "learn_pacman.py", "--train", 6, "--test", 3)
    scores = dict(re.findall(r"(Random|Trained): (\d+)", done.stdout))
    assert int(scores["Trained"]) > 3 * int(scores["Random"])
