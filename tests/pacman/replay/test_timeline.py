import dataclasses
import random
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.errors import ParlourError
from parlour.pacman import PRESETS, Direction, Game, Options, RandomAgent, parse_maze, simulate
from parlour.pacman.agents.agent import Pilot
from parlour.pacman.maze.generator import generate_maze_text
from parlour.pacman.replay.replay import Playback, load_replay, save_replay
from parlour.pacman.replay.timeline import Timeline, record_agent

PRESET_NAMES = st.sampled_from(sorted(PRESETS))


def moment(game):
    return game.state.copy(), game.state.dice.value


@settings(max_examples=20)
@given(
    seed=st.integers(0, 10**6),
    first=PRESET_NAMES,
    options=st.builds(Options, start_level=st.integers(1, 21), pass_through=st.booleans()),
    acts=st.lists(
        st.tuples(st.integers(100, 500), st.integers(0, 250), PRESET_NAMES), min_size=2, max_size=5
    ),
)
def test_a_saved_game_plays_back_as_it_was_played(tmp_path_factory, seed, first, options, acts):
    maze, rng = parse_maze(generate_maze_text(seed % 8)), random.Random(seed)
    timeline = Timeline(Game(maze, PRESETS[first], seed, options))
    plain = timeline.game.copy()
    history = [moment(plain)]
    for played, undone, preset in acts:
        for _ in range(played):
            wish = rng.choice([*Direction, *[None] * 30])
            timeline.tick(wish)
            if not plain.over:
                plain.tick(wish)
                history.append(moment(plain))
        assert moment(timeline.game) == history[-1]
        timeline.rewind(undone)
        timeline.switch_preset(preset)
        del history[max(len(history) - undone, 1) :]
        plain.restore(history[-1][0])
        plain.steering = PRESETS[preset]
        assert moment(timeline.game) == history[-1]

    path = tmp_path_factory.mktemp("replays") / "game.replay"
    save_replay(path, timeline.replay())
    playback = Playback(load_replay(path))
    assert playback.replay.ticks == len(history) - 1
    for tick in [*range(len(history)), *rng.choices(range(len(history)), k=10)]:
        playback.seek(tick)
        assert moment(playback.game) == history[tick]


def test_a_rewind_forgets_the_switches_that_it_undoes_but_keeps_the_preset():
    timeline = Timeline(Game())
    timeline.rewind(5)
    timeline.switch_preset("bfs")
    assert not timeline.altered
    for preset in ("greedy", "arcade"):
        for _ in range(200):
            timeline.tick()
        timeline.switch_preset(preset)
    before = timeline.replay()
    timeline.rewind(250)
    assert timeline.altered
    assert timeline.replay().presets == {0: "bfs", 150: "arcade"}
    assert (before.ticks, before.presets) == (400, {0: "bfs", 200: "greedy", 400: "arcade"})


def test_a_tick_in_which_a_strategy_fails_never_happened():
    class Tiring:
        choices = 0

        def choose(self, junction, dice):
            self.choices += 1
            return next(iter(junction.exits)) if self.choices < 9 else None

    preset = dataclasses.replace(PRESETS["bfs"], navigations=(Tiring(),) * 4)
    timeline = Timeline(Game(ghosts=preset))
    history = []

    def play():
        while True:
            history.append(moment(timeline.game))
            timeline.tick()

    with pytest.raises(ParlourError, match="Tiring"):
        play()
    playback = Playback(timeline.replay())
    playback.seek(10**6)
    assert moment(timeline.game) == moment(playback.game) == history[-1]
    assert timeline.game.steering is preset
    assert playback.replay.presets == {0: "bfs (custom)"}


def test_a_long_game_grows_by_little_more_than_a_byte_a_tick():
    timeline = Timeline(Game(parse_maze("%%%%%\n%P .%\n%%%%%")))
    tracemalloc.start()
    sizes = []
    for _ in range(2):
        for _ in range(12_000):
            timeline.tick()
        sizes.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert sizes[1] - sizes[0] < 2 * 12_000
    timeline.rewind(20_000)
    assert timeline.game.state.ticks == 4000


@pytest.mark.parametrize("rows", [None, "%%%%%\n%P..%\n%%%%%"])
def test_an_agent_is_recorded_playing_the_game_that_it_simulates(rows):
    maze = rows and parse_maze(rows)
    replay = record_agent(Game(maze, seed=4), RandomAgent, levels=2)
    end = simulate(Game(maze, seed=4), RandomAgent, levels=2)
    assert (replay.score, replay.ticks) == (end.score, end.ticks)


def test_an_agent_is_asked_again_when_its_move_is_undone():
    timeline, pilot = Timeline(Game()), Pilot(RandomAgent, 0)
    game = timeline.game
    for _ in range(300):
        wish = pilot.wish(game)
        timeline.tick(wish)
        if wish is not None:
            timeline.rewind(1)
            wish = pilot.wish(game)
            assert wish in game.maze.exits[game.state.pacman.tile]
            timeline.tick(wish)
    assert game.state.score > 0
