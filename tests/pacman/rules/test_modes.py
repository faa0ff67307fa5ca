"""Two players, a steered ghost, the tour and the daily maze: their rules and their replays."""

import gzip
import hashlib
import json
import random
from dataclasses import replace
from datetime import date, datetime, timedelta, timezone
from itertools import product
from pathlib import Path

import pytest

from parlour.errors import ParlourError
from parlour.pacman import (
    OPPOSITE,
    PRESETS,
    Direction,
    Game,
    Options,
    Phase,
    Playback,
    Timeline,
    load_maze,
    load_replay,
    parse_maze,
    save_replay,
)
from parlour.pacman.agents.agent import AGENTS, Pilot
from parlour.pacman.grid import DOWN, LEFT, RIGHT, UP
from parlour.pacman.maze.changing import daily_maze, todays_maze, tour_maze
from parlour.pacman.replay.summary import summarise
from parlour.pacman.rules.state import Activity

FIXTURES = Path(__file__).parents[2] / "fixtures" / "pacman"
# Going left clears it, and going right meets the ghost.
FORK = parse_maze("%%%%%%%%%%%%\n%.P       G%\n%%%%%%%%%%%%\n", "fork")
WISHES = (*Direction, *[None] * 30)


def play_at_random(options, seed, ticks=3000):
    timeline, rng = (
        Timeline(Game(FORK if options.tour else None, seed=seed, options=options)),
        random.Random(seed),
    )
    states = []
    while not timeline.game.over and len(states) < ticks:
        wish = LEFT if timeline.game.maze is FORK else rng.choice(WISHES)
        timeline.tick(wish, rng.choice(WISHES) if options.versus else None)
        states.append(timeline.game.state.copy())
    return timeline, states


def play_a_life(game, wish):
    """Every moment of it, without what tells a game for two from a game for one."""
    moments, state = [], game.state
    while not moments or state.phase is not Phase.DYING or state.pause_ticks > 1:
        game.tick(wish(game))
        moments.append(replace(state.copy(), ticks=0, player=0, waiting=None))
    game.tick()
    return moments


@pytest.mark.parametrize("tour", [False, True])
def test_each_of_two_players_has_the_game_that_they_would_have_had_alone(tour):
    def new(players):
        return Game(FORK if tour else None, options=Options(players=players, tour=tour))

    def restless(game):
        ways = [LEFT] if game.maze is FORK else list(Direction)
        return random.Random(game.state.clock // 20 + game.state.lives).choice(ways)

    together, alone, styles = new(2), [new(1), new(1)], [restless, lambda game: RIGHT]
    for player in [0, 1] * 3:
        assert together.state.player == player
        assert play_a_life(together, styles[player]) == play_a_life(alone[player], styles[player])
    assert together.over
    scores = [each.score for each in together.state.standings]
    assert scores == [each.state.score for each in alone]
    assert scores[0] != scores[1]


def test_a_player_with_lives_to_spare_plays_on_alone():
    game, turns = Game(FORK, options=Options(players=2, lives=1)), []
    game.state.lives = 3
    while not game.over:
        turns.append(game.state.player)
        play_a_life(game, lambda game: RIGHT)
    assert turns == [0, 1, 0, 0]


def route_of_blinky(wish, **options):
    game = Game(ghosts=PRESETS["arcade"], options=Options(versus=True, ghost_count=1, **options))
    route = []
    for _ in range(260):
        game.steer_ghost(wish(game.state.ghosts[0]))
        game.tick(RIGHT)
        route.append(game.state.ghosts[0].tile)
    return route


def test_a_steered_ghost_turns_at_the_last_moment_but_heeds_the_arcades_no_up_tiles():
    def late(ghost):
        return UP if ghost.tile == (12, 11) else LEFT

    assert (12, 10) in route_of_blinky(late)
    assert (12, 10) not in route_of_blinky(late, pass_through=True)
    assert (9, 13) in route_of_blinky(lambda ghost: DOWN)


@pytest.mark.parametrize("maze", ["classic", "snug"])
def test_a_steered_ghost_never_stops_or_turns_back_by_choice_and_goes_home_when_eaten(maze):
    game = Game(load_maze(maze), options=Options(versus=True, lives=9, ghost_speed_percent=50))
    pilot, rng, seen = Pilot(AGENTS["lookahead"], 1), random.Random(1), set()
    while not game.over and game.state.ticks < 9000:
        before = game.state.copy()
        was = before.ghosts[0]
        game.steer_ghost(rng.choice([OPPOSITE[was.heading], *Direction]))
        game.tick(pilot.wish(game))
        ghost = game.state.ghosts[0]
        seen.add(ghost.activity)
        if before.phase is game.state.phase is Phase.PLAYING and was.activity is Activity.ROAMING:
            forced = was.must_reverse or before.mode_ticks == 1 or game.events
            assert forced or ghost.heading is not OPPOSITE[was.heading]
            pixels = ghost.pace[game.state.clock % 16], was.pace[game.state.clock % 16]
            assert not all(pixels) or ghost.position(game.maze) != was.position(game.maze)
    assert {Activity.RETURNING, Activity.LEAVING} <= seen


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (lambda: Options(players=3), "players must be from 1 to 2"),
        (lambda: Options(versus=True, turn_based=True), "turn-based"),
        (lambda: Game(options=Options(versus=True, ghost_count=0)), "no ghost to steer"),
        (lambda: Game().steer_ghost(UP), "versus"),
    ],
)
def test_what_cannot_be_played_is_refused(start, cause):
    with pytest.raises(ParlourError, match=cause):
        start()


def test_a_tour_moves_on_and_can_be_wound_back():
    timeline, _ = play_at_random(Options(tour=True), 0, 300)
    game = timeline.game
    assert (game.maze.name, game.state.dots) == ("cloister", game.maze.dots)
    timeline.rewind(200)
    assert game.maze is FORK
    late = Game(options=Options(start_level=7, tour=True))
    assert (late.maze.name, late.state.dots) == ("random:7", late.maze.dots)


def test_the_mazes_of_the_tour_and_of_each_day_never_change():
    days = [date(2026, 1, 1) + timedelta(37 * n) for n in range(12)]
    texts = [maze.text for maze in (*map(tour_maze, range(2, 12)), *map(daily_maze, days))]
    assert len(set(texts)) == len(texts)
    assert hashlib.sha256("".join(texts).encode()).hexdigest()[:16] == "e1a15b576da35422"


def test_the_day_is_the_same_in_every_time_zone():
    moment = datetime.fromisoformat("2026-03-01T23:30Z")
    zones = (timezone(timedelta(hours=hours)) for hours in (-11, 0, 14))
    assert {todays_maze(moment.astimezone(zone)).name for zone in zones} == {"daily:2026-03-01"}


@pytest.mark.parametrize(("players", "versus", "tour"), list(product((1, 2), *[(False, True)] * 2)))
def test_every_mode_replays_and_only_new_ones_need_the_new_version(tmp_path, players, versus, tour):
    options = Options(players=players, versus=versus, tour=tour)
    timeline, states = play_at_random(options, 5)
    timeline.rewind(7)
    save_replay(path := tmp_path / "game.replay", timeline.replay())
    playback = Playback(load_replay(path))
    for tick in len(states) - 7, 100, 1500, 700:
        playback.seek(tick)
        assert playback.game.state == states[tick - 1]
    saved = json.loads(gzip.decompress(path.read_bytes()))
    assert (saved["version"], "ghost_wishes" in saved) == (1 if options == Options() else 3, versus)


def test_a_replay_of_version_3():
    replay = load_replay(FIXTURES / "game-v3.replay")
    assert replay.options == Options(players=2, versus=True, tour=True)
    game = summarise(replay)
    assert (game.scores, game.level, game.ticks, game.outcome) == ((1000, 630), 2, 5754, "lost")


@pytest.mark.parametrize("damage", [{"waiting_score": 1}, {"ghost_wishes": "U"}])
def test_damage_to_the_second_players_part_is_found(tmp_path, damage):
    saved = json.loads(gzip.decompress((FIXTURES / "game-v3.replay").read_bytes()))
    (path := tmp_path / "game.replay").write_text(json.dumps(saved | damage))
    with pytest.raises(ParlourError, match="damaged"):
        summarise(load_replay(path))
