import copy
import pickle
import random
from dataclasses import replace
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from PIL import Image

from parlour.envs import MazeSet, PacmanEnv, Snapshot
from parlour.envs.observations import Observer
from parlour.errors import ParlourError
from parlour.pacman import PRESETS, Direction, Playback, load_maze, load_replay, parse_maze
from parlour.pacman.rules.state import Activity

FIXTURES = Path(__file__).parents[1] / "fixtures" / "pacman"
CORRIDOR = parse_maze("%%%%%%\n%P ..%\n%%%%%%")
SMALL = MazeSet("train", (13, 13))
ACTIONS = random.Random(0).choices(range(4), k=300)


def play(env, actions=ACTIONS):
    return [env.step(action) for action in actions]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("observation", ["full", "contrast"])
def test_the_options_pass_gymnasiums_checker(observation):
    options = {"maze": SMALL, "sticky_actions": 0.25, "frame_skip": 2, "observation": observation}
    check_env(gymnasium.make("parlour/Pacman-v0", **options).unwrapped)


def test_each_episode_has_a_fresh_maze_and_shows_it():
    env, texts = PacmanEnv(SMALL), set()
    assert np.array_equal(env.reset(seed=5)[0], PacmanEnv(SMALL.maze(5)).reset(seed=5)[0])
    for _ in range(10):
        walls = env.reset()[0][0]
        assert {(x, y) for y, x in np.argwhere(walls == 0).tolist()} == set(env.game.maze.exits)
        texts.add(env.game.maze.text)
    assert len(texts) == 10


def test_the_maze_called_random_is_a_fresh_one_from_each_seed():
    def mazes(env, **options):
        return [env.reset(seed=seed, **options) and env.game.maze.text for seed in (7, None, None)]

    drawn = mazes(PacmanEnv("random"))
    assert (drawn[0], len(set(drawn))) == (load_maze("random:7").text, 3)
    assert drawn == mazes(PacmanEnv(), options={"maze": "random"})


def test_the_options_of_a_reset_last_one_episode():
    env = PacmanEnv(lives=7, start_level=2)
    _, info = env.reset(seed=0, options={"level": 5, "maze": "random:3"})
    assert (info["level"], info["lives"], env.game.maze.name) == (5, 7, "random:3")
    with pytest.warns(UserWarning, match="'levle'"):
        _, info = env.reset(options={"levle": 5})
    assert (info["level"], env.game.maze.name) == (2, "classic")
    with pytest.raises(ParlourError, match=r"6x3.*28x31"):
        env.reset(options={"maze": CORRIDOR})


@pytest.mark.parametrize("frame_skip", [1, 60])
def test_levels_are_counted_from_the_start(frame_skip):
    env = PacmanEnv(CORRIDOR, levels=2, start_level=3, frame_skip=frame_skip)
    env.reset(seed=0)
    _, _, terminated, _, info = play(env, [Direction.RIGHT] * 200)[-1]
    assert (terminated, info["level"], info["score"]) == (True, 4, 40)


def test_frame_skip_is_the_ticks_in_a_step():
    fine, coarse = PacmanEnv(frame_skip=1), PacmanEnv(frame_skip=6)
    for env, steps in ((fine, 30), (coarse, 5)):
        env.reset(seed=0)
        play(env, [Direction.UP] * steps)
    assert fine.game.state == coarse.game.state


@pytest.mark.parametrize("chance", [0, 0.25, 1])
def test_sticky_actions_keep_the_last_one_that_often(chance):
    env, stuck = PacmanEnv(parse_maze("%%%%\n%P.%\n%%%%"), frame_skip=1, sticky_actions=chance), 0
    env.reset(seed=0)
    for _ in range(1000):
        way = Direction.DOWN if env.game.state.pacman.wish is Direction.UP else Direction.UP
        env.step(way)
        stuck += env.game.state.pacman.wish is not way
    assert stuck / 1000 == pytest.approx(chance, abs=0.05)


@pytest.mark.parametrize("value", [None, "x", b"x", -1, float("nan"), [1], {}, np.ones(2), int])
@pytest.mark.parametrize(
    "name",
    [
        "maze",
        "ghosts",
        "difficulty",
        "observation",
        "levels",
        "max_steps",
        "render_mode",
        "frame_skip",
        "sticky_actions",
        "lives",
        "start_level",
        "unheard_of",
    ],
)
def test_every_unfit_option_raises_parlours_error(name, value):
    if value is None and name in ("levels", "render_mode", "lives"):
        value = False
    with pytest.raises(ParlourError):
        PacmanEnv(**{name: value})


@pytest.mark.parametrize("value", ["x", -1, 1.5, [1]])
def test_every_unfit_reset_raises_parlours_error(value):
    for arguments in ({"seed": value}, {"options": value}):
        with pytest.raises(ParlourError):
            PacmanEnv().reset(**arguments)
    for name in ("level", "maze"):
        with pytest.raises(ParlourError):
            PacmanEnv().reset(options={name: value})


def test_numbers_may_be_written_in_any_usual_way():
    env = PacmanEnv(max_steps=1e1, levels=float("inf"), lives=np.int64(2))
    assert env.reset(seed=np.int64(1))[1]["lives"] == 2
    assert [step[3] for step in play(env, [0] * 10)] == [False] * 9 + [True]


def test_the_full_observation_tells_headings_timers_and_exits():
    env, plain = PacmanEnv(observation="full"), PacmanEnv()
    for each in (env, plain):
        each.reset(seed=1)
    for action in ACTIONS:
        seen, state, maze = env.step(action)[0], env.game.state, env.game.maze
        assert seen in env.observation_space
        assert np.array_equal(seen["grid"], plain.step(action)[0])
        assert set(np.flatnonzero(seen["action_mask"])) == set(maze.exits[state.pacman.tile])
        assert seen["pacman"][:2] * (224, 248) == pytest.approx(state.pacman.position())
        assert seen["pacman"][2:].argmax() == state.pacman.heading
        assert seen["ghosts"][:, 2:6].argmax(1).tolist() == [each.heading for each in state.ghosts]
    env.reset(seed=1)
    state = env.game.state
    state.fright_ticks, state.fruit_ticks, state.mode_ticks = 184, 289, 300
    state.ghosts[0].frightened, state.ghosts[2].activity = True, Activity.ENTERING
    seen = env.step(0)[0]
    assert seen["timers"].tolist() == [0.5, 0.5, 0.25, 1]
    assert seen["ghosts"][:, 6:].argmax(1).tolist() == [1, 0, 2, 3]


def grey_of_blinky(kind, fright_ticks):
    """His brightest pixel once the picture is prepared as Atari's are, at each of many places."""
    env = PacmanEnv()
    env.reset(seed=0)
    observer, greys = Observer(kind, env.game.maze), []
    for _ in range(12):
        env.step(Direction.UP)
        game = env.game.copy()
        blinky, game.state.dots = game.state.ghosts[0], frozenset()
        blinky.frightened, game.state.fright_ticks = fright_ticks > 0, fright_ticks
        picture = Image.fromarray(observer.observe(game)).convert("L").resize((84, 84), Image.BOX)
        x, y = blinky.position(game.maze)
        row, column = y * 84 // 248, x * 84 // 224
        greys.append(int(np.array(picture)[row - 1 : row + 2, column - 1 : column + 2].max()))
    return greys


def test_contrast_tells_blinky_from_an_edible_ghost_in_grey_at_84_by_84():
    blue, flashing = 300, 5
    assert grey_of_blinky("pixels", 0) == pytest.approx(grey_of_blinky("pixels", blue), abs=3)
    edible = grey_of_blinky("contrast", blue) + grey_of_blinky("contrast", flashing)
    assert min(grey_of_blinky("contrast", 0)) > max(edible) + 50
    assert min(edible) > 60  # Walls are near 20.


@pytest.mark.parametrize(
    "options",
    [{}, {"maze": SMALL, "ghosts": "greedy", "sticky_actions": 0.5, "frame_skip": 30}],
)
def test_an_episode_saves_as_a_replay_even_after_a_restore(options, tmp_path):
    env, other = PacmanEnv(**options), PacmanEnv(**options)
    env.reset(seed=2, options={"level": 3})
    play(env, ACTIONS[:3])
    other.restore_state(pickle.loads(pickle.dumps(env.save_state())))
    assert data_equivalence(play(env, ACTIONS * 3), play(other, ACTIONS * 3), exact=True)
    other.save_replay(tmp_path / "episode.replay")
    playback = Playback(load_replay(tmp_path / "episode.replay"))
    playback.seek(playback.replay.ticks)
    assert playback.game.over
    assert playback.game.state == env.game.state


def test_an_episode_that_cannot_be_played_again_says_so():
    class Moody:
        rng = random.Random(0)

        def choose(self, junction, dice):
            return self.rng.choice(list(junction.exits))

    env = PacmanEnv(ghosts=replace(PRESETS["bfs"], navigations=(Moody(),) * 4))
    env.reset(seed=0)
    play(env)
    with pytest.raises(ParlourError, match="no memory"):
        env.replay()
    env.restore_state(pickle.loads((FIXTURES / "state-v1.pickle").read_bytes())[0])
    with pytest.raises(ParlourError, match="earlier moves"):
        env.replay()


def test_a_state_of_version_2_opens_and_a_later_one_is_refused():
    saved, rewards = pickle.loads((FIXTURES / "state-v2.pickle").read_bytes())
    env = PacmanEnv(SMALL, sticky_actions=0.25)
    env.restore_state(saved)
    assert [step[1] for step in play(env)] == rewards
    assert env.replay().options.start_level == 2
    assert len(saved) == 5
    saved.version = 3
    with pytest.raises(ParlourError, match="newer"):
        env.restore_state(saved)


def test_a_saved_state_is_still_a_named_tuple_of_five():
    env = PacmanEnv(SMALL, max_steps=5)
    env.reset(seed=3)
    play(env, ACTIONS[:4])
    saved, maze = env.save_state(), env.game.maze
    for rebuilt, truncated in ((saved._replace(steps=0), False), (Snapshot(*saved), True)):
        env.reset(seed=4)
        env.restore_state(rebuilt)
        assert (env.game.maze.text, env.step(0)[3]) == (maze.text, truncated)


def test_a_subclass_may_count_its_episodes():
    class Counting(PacmanEnv):
        episode = 0

        def reset(self, **arguments):
            self.episode += 1
            return super().reset(**arguments)

    env = Counting()
    env.reset()
    env.reset()
    assert env.episode == 2


def test_an_environment_can_be_copied():
    env = PacmanEnv()
    env.reset(seed=0)
    twins = copy.deepcopy(env), pickle.loads(pickle.dumps(env))
    future = play(env, ACTIONS[:20])
    assert all(data_equivalence(play(twin, ACTIONS[:20]), future) for twin in twins)
