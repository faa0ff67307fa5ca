"""A policy plays the same game as an agent as it does in the environment."""

import importlib.util
import re
import subprocess
import sys
import time
import zlib
from pathlib import Path

import pytest

from parlour.app.pacman.play.isolated_strategies import IsolatedStrategies
from parlour.app.pacman.play.session import Session
from parlour.app.pacman.play.setup import Setup
from parlour.envs import MazeSet, PacmanEnv, PolicyAgent
from parlour.errors import ParlourError
from parlour.pacman import EventKind, Game, Options, load_maze, simulate
from parlour.pacman.agents.agent import Pilot

EXAMPLE = Path(__file__).resolve().parents[2] / "examples" / "learn_ppo.py"


class Fickle(PolicyAgent):
    """Any difference in what it sees, or when, soon sends it another way."""

    def __init__(self, observation="grid", frame_skip=4):
        self.observation, self.frame_skip, self.seen = observation, frame_skip, []

    def act(self, observation):
        arrays = observation.values() if isinstance(observation, dict) else [observation]
        self.seen.append(zlib.crc32(b"".join(array.tobytes() for array in arrays)))
        return (self.seen[-1] + len(self.seen) // 5) % 4


def play_episode(agent, maze, seed, **options):
    env = PacmanEnv(maze, observation=agent.observation, frame_skip=agent.frame_skip, **options)
    observation, over = env.reset(seed=seed)[0], False
    while not over:
        observation, _, over, _, _ = env.step(agent.act(observation))
    return env


@pytest.mark.parametrize(
    ("observation", "frame_skip"), [("grid", 4), ("full", 1), ("pixels", 60), ("contrast", 7)]
)
def test_it_sees_and_does_what_it_would_in_the_environment(observation, frame_skip):
    inside, outside = Fickle(observation, frame_skip), Fickle(observation, frame_skip)
    for seed, maze in enumerate([load_maze(), MazeSet("test", (15, 15)).maze(1)]):
        env, game = play_episode(inside, maze, seed), Game(maze, seed=seed)
        simulate(game, outside, levels=99)
        assert outside.seen == inside.seen
        assert game.state == env.game.state


def test_it_keeps_in_step_through_every_kind_of_pause_and_opening():
    maze, kinds, openings = MazeSet("test", (11, 11)).maze(0), set(), set()
    probe = PacmanEnv(maze, difficulty="easy")
    for seed in range(10):
        inside, outside = Fickle(frame_skip=9), Fickle(frame_skip=9)
        env = play_episode(inside, maze, seed, difficulty="easy")
        probe.reset(seed=seed)
        openings.add(bool(probe.game.state.clock))
        game, pilot = Game(maze, seed=seed, options=env.game.options), Pilot(outside, seed)
        while not game.over:
            game.tick(pilot.wish(game))
            kinds |= {event.kind for event in game.events}
        assert (outside.seen, game.state) == (inside.seen, env.game.state)
    assert kinds >= {EventKind.GHOST_EATEN, EventKind.CAUGHT, EventKind.CLEARED}
    assert openings == {True, False}


def test_the_page_plays_the_environments_game():
    env = play_episode(Fickle("full"), load_maze(), 3, ghosts="arcade")
    agent = f"{__file__}:Fickle,observation=full"
    setup, strategies = (
        Setup(load_maze(), "arcade", "hard", agent=agent, seed=3),
        IsolatedStrategies(),
    )
    try:
        session = Session(setup, strategies)
        while not session.over:
            session.step()
            time.sleep(0.0001)  # Spinning would take the processor from the agent.
    finally:
        strategies.close()
    assert session.game.state == env.game.state


def test_after_a_rewind_it_is_asked_at_once():
    agent, game = Fickle(frame_skip=60), Game()
    pilot = Pilot(agent, 0, opening=0)
    while not agent.seen:
        game.tick(pilot.wish(game))
    earlier = game.state.copy()
    while len(agent.seen) < 2:
        game.tick(pilot.wish(game))
    game.restore(earlier)
    pilot.wish(game)
    assert len(agent.seen) == 3


class Wild(PolicyAgent):
    def act(self, observation):
        return 4


@pytest.mark.parametrize(
    ("agent", "options", "message"),
    [
        (Wild(), Options(), "from 0 to 3, not 4"),
        (Fickle("sound"), Options(), "observation must be"),
        (Fickle(frame_skip=0), Options(), "frame_skip must be"),
        (Fickle(), Options(turn_based=True), "turn-based"),
    ],
)
def test_mistakes_are_named(agent, options, message):
    with pytest.raises(ParlourError, match=message):
        simulate(Game(options=options), agent)


@pytest.mark.skipif(
    not importlib.util.find_spec("stable_baselines3"), reason="Stable-Baselines3 is not installed"
)
def test_the_ppo_example_trains_reports_and_can_be_named_as_an_agent(parlour, tmp_path):
    command = [sys.executable, EXAMPLE, "--steps", "1", "--test", "2"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert re.findall(r"^(\w+): \d+ points", done.stdout, re.M) == ["random", "PPO", "lookahead"]
    agent = f"{EXAMPLE}:Trained"
    done = parlour("pacman", "sim", "--agent", agent, "--max-ticks", 900, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
