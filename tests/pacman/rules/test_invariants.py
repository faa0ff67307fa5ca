"""What must hold in any game, tried on random mazes with random input."""

import pickle
import random
from types import SimpleNamespace

from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.pacman import PRESETS, Direction, Game, Options, load_maze, parse_maze
from parlour.pacman.grid import OPPOSITE, TILE_PIXELS
from parlour.pacman.maze.text import built_in_mazes
from parlour.pacman.rules.ghost_movement import send_home
from parlour.pacman.rules.state import RETURNING, ROAMING, WAITING, Phase


def scribbled_maze(seed):
    """Open borders, dead ends and walled-in ghosts all turn up."""
    rng = random.Random(seed)
    rows = ["".join(rng.choices("%.oGT", (30, 55, 5, 4, 6), k=9)) for _ in range(7)]
    return parse_maze("\n".join([*rows, "%%%.P.%%%"]))


seeds = st.integers(0, 10**6)
games = st.builds(
    Game,
    st.sampled_from(built_in_mazes()).map(load_maze)
    | seeds.map(lambda seed: load_maze(f"random:{seed},{22 + seed % 9}x{22 + seed % 13}"))
    | seeds.map(scribbled_maze),
    st.sampled_from(list(PRESETS.values())),
    seeds,
    st.builds(Options, start_level=st.integers(1, 22), pass_through=st.booleans()),
)


def random_wishes(seed, count=1000):
    rng = random.Random(seed)
    return [rng.choice(list(Direction)) if rng.random() < 0.2 else None for _ in range(count)]


@given(games, seeds)
def test_nobody_enters_a_wall(game, seed):
    for wish in random_wishes(seed):
        game.tick(wish)
        pacman = game.state.pacman
        assert pacman.tile in game.maze.exits
        assert max(abs(pacman.dx), abs(pacman.dy)) <= TILE_PIXELS // 2
        for ghost in game.state.ghosts:
            if ghost.activity in (ROAMING, RETURNING):
                assert ghost.tile in game.maze.exits
                assert ghost.offset <= 0 or ghost.heading in game.maze.exits[ghost.tile]


@given(games, seeds)
def test_no_ghost_with_somewhere_to_go_sticks(game, seed):
    last_moved = {}
    for tick, wish in enumerate(random_wishes(seed)):
        game.tick(wish)
        for ghost in game.state.ghosts:
            free = ghost.activity is not WAITING and game.maze.exits[ghost.tile]
            position = ghost.position(game.maze)
            was, since = last_moved.get(ghost.number, (None, tick))
            if position != was or not free or game.state.phase is not Phase.PLAYING:
                last_moved[ghost.number] = position, tick
            else:
                assert tick - since <= 4


@given(games, seeds)
def test_pacman_can_always_take_every_exit(game, seed):
    game.state.ghosts.clear()
    for tick, wish in enumerate(random_wishes(seed, 600)):
        game.tick(wish)
        if tick % 37 == 0 and game.state.phase is Phase.PLAYING:
            for way, onto in game.maze.exits[game.state.pacman.tile].items():
                trial, visited = game.copy(), set()
                for _ in range(12):
                    trial.tick(way)
                    visited.add(trial.state.pacman.tile)
                assert onto in visited


@settings(max_examples=25)
@given(games, seeds)
def test_copied_and_restored_games_continue_identically(game, seed):
    for wish in random_wishes(seed, 400):
        game.tick(wish)
    copied, restored = game.copy(), Game(game.maze, game.steering, game.seed, game.options)
    restored.restore(pickle.loads(pickle.dumps(game.state)))
    for each in (game, copied, restored):
        for wish in random_wishes(seed + 1):
            each.tick(wish)
    assert game.state == copied.state == restored.state


@settings(max_examples=20)
@given(games, seeds)
def test_recorded_decisions_replay_without_any_strategy(game, seed):
    replay, preset, decisions = game.copy(), game.steering, []

    def record(*question):
        decisions.append(preset.steer(*question))
        return decisions[-1]

    game.steering = SimpleNamespace(steer=record)
    replay.steering = SimpleNamespace(steer=lambda *_: decisions.pop(0))
    for each in (game, replay):
        for wish in random_wishes(seed):
            each.tick(wish)
    assert (replay.state, decisions) == (game.state, [])


@given(games, st.integers(0, 400))
def test_eaten_ghosts_get_home_and_come_back(game, delay):
    state = game.state
    state.phase, state.pacman.stall_ticks = Phase.PLAYING, 10**6
    for ghost in state.ghosts:
        ghost.harmless_until = 10**6
    for _ in range(delay):
        game.tick()
    missing = {ghost.number for ghost in state.ghosts if ghost.activity is ROAMING}
    for number in missing:
        send_home(state.ghosts[number])
    state.pacman.tile = (-9, -9)
    for _ in range(1500):
        game.tick()
        missing -= {ghost.number for ghost in state.ghosts if ghost.activity is ROAMING}
        if not missing:
            break
    assert not missing


def test_ghosts_turn_back_only_when_told_to():
    for preset in PRESETS.values():
        game, turns = Game(ghosts=preset), 0
        for wish in random_wishes(1, 3000):
            before = game.state.copy()
            game.tick(wish)
            if game.state.clock != before.clock + 1 or game.state.mode_number != before.mode_number:
                continue
            for old, new in zip(before.ghosts, game.state.ghosts, strict=True):
                if old.activity is new.activity is ROAMING and not (
                    old.must_reverse or game.events
                ):
                    assert new.heading is not OPPOSITE[old.heading]
                    turns += new.heading is not old.heading
        assert turns > 50
