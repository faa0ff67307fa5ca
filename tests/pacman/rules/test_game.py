import pytest

from parlour.errors import ParlourError
from parlour.pacman import Options
from parlour.pacman.grid import LEFT, RIGHT, UP
from parlour.pacman.rules.levels import STILL
from parlour.pacman.rules.state import (
    BLINKY,
    CLYDE,
    INKY,
    PINKY,
    ROAMING,
    WAITING,
    EventKind,
    Phase,
)

CORRIDOR = "%." + " " * 40 + "P%"


def feed(game, dots, ticks_until):
    """Lay dots in front of Pac-Man, out of the ghosts' way, until he has eaten that many."""
    state = game.state
    for _ in range(dots):
        state.pacman.tile, state.pacman.dx = (2, 29), 0
        state.dots = state.dots | {(1, 29)}
        ticks_until(game, lambda: (1, 29) not in state.dots)


@pytest.mark.parametrize(("level", "pixels"), [(1, 160), (2, 180), (5, 200), (21, 180)])
def test_pacmans_speed_over_160_ticks(started, level, pixels):
    game = started(CORRIDOR, start_level=level)
    start, _ = game.state.pacman.position()
    for _ in range(160):
        game.tick()
    assert start - game.state.pacman.position()[0] == pixels


@pytest.mark.parametrize(
    ("floor", "options", "pixels"),
    [(" ", {}, 150), ("T", {}, 80), (" ", {"start_level": 5}, 190),
     (" ", {"ghost_speed_percent": 80}, 120)],
)  # fmt: skip
def test_a_ghosts_speed_over_160_ticks(started, ticks_until, floor, options, pixels):
    game = started("%P.%" + floor * 40 + "G%", **options)
    ghost = game.state.ghosts[0]
    ticks_until(game, lambda: game.state.clock == 16)
    start, _ = ghost.position(game.maze)
    ticks_until(game, lambda: game.state.clock == 176)
    assert start - ghost.position(game.maze)[0] == pixels


def test_each_dot_stalls_him_for_a_tick(started, ticks_until):
    game = started("%" + "." * 20 + "P%")
    ticks_until(game, lambda: game.state.score == 10)
    assert ticks_until(game, lambda: game.state.score == 110) == 10 * (8 + 1)


def test_an_early_turn_is_remembered_and_cuts_the_corner(started, ticks_until):
    game = started("%%%%%%", "%%.%%%", "%% %%%", "%   P%", "%%%%%%")
    game.tick(UP)
    # Round the corner it would be 16 pixels left and 12 up; cutting it saves four.
    assert 1 + ticks_until(game, lambda: game.state.pacman.tile == (2, 1)) == 24


def test_he_stops_at_a_wall_and_reverses_at_once(started, ticks_until):
    game = started("% P .%")
    ticks_until(game, lambda: game.state.clock == 50)
    assert game.state.pacman.position() == (12, 4)
    game.tick(RIGHT)
    game.tick(RIGHT)
    game.tick(LEFT)
    assert game.state.pacman.position() == (13, 4)


def test_the_schedule_of_level_one(started, ticks_until):
    game, seconds = started("% P .%"), []
    for number in range(1, 8):
        seconds.append(ticks_until(game, lambda n=number: game.state.mode_number == n) / 60)
    assert seconds == [7, 20, 7, 20, 5, 20, 5]
    assert (game.state.scattering, game.state.mode_ticks) == (False, 0)


def test_fright_reverses_ghosts_and_holds_the_schedule(started, ticks_until):
    game = started("%oP.%" + " " * 40 + "G%")
    state, ghost = game.state, game.state.ghosts[0]
    ticks_until(game, lambda: ghost.frightened)
    mode_ticks = state.mode_ticks
    turning = ticks_until(game, lambda: ghost.heading is RIGHT)
    assert turning <= 13
    assert turning + ticks_until(game, lambda: not ghost.frightened) == 6 * 60
    assert state.mode_ticks == mode_ticks


def test_ghosts_pay_double_in_turn_and_revive_harmless(started, ticks_until):
    game, points = started("%G%G%G%G%" + " " * 9 + "oP.%"), []
    state = game.state
    ticks_until(game, lambda: state.fright_ticks)
    for number, ghost in enumerate(state.ghosts):
        ghost.tile = ghost.home = (16 - 2 * number, 0)
        ghost.offset, ghost.pace = -1, STILL
        ticks_until(game, lambda: state.phase is Phase.GHOST_EATEN)
        points.append(game.events[-1].points)
        ticks_until(game, lambda g=ghost: g.activity is ROAMING)
        assert ghost.harmless_until - state.clock == 120
    assert points == [200, 400, 800, 1600]


def test_a_deadly_ghost_wins_over_an_edible_one(started, ticks_until):
    game = started("%G%G%  oP.%")
    ticks_until(game, lambda: game.state.fright_ticks)
    edible, deadly = game.state.ghosts
    deadly.frightened = False
    for ghost in (edible, deadly):
        ghost.tile, ghost.offset, ghost.waypoint, ghost.pace = (6, 0), 0, 4, STILL
    ticks_until(game, lambda: game.state.phase is not Phase.PLAYING)
    assert (game.state.phase, game.state.score) == (Phase.DYING, 50)


@pytest.mark.parametrize(("pass_through", "phase"), [(False, Phase.DYING), (True, Phase.PLAYING)])
def test_swapping_tiles(started, pass_through, phase):
    game = started("%.GP %", pass_through=pass_through)
    ghost = game.state.ghosts[0]
    ghost.heading, ghost.offset, ghost.waypoint, ghost.pace = RIGHT, 3, 4, (1,) * 16
    game.state.pacman.dx = -3
    game.tick()
    assert game.state.phase is phase


def test_personal_counters_release_inky_and_clyde(started, ticks_until):
    game = started(ghost_speed_percent=25)
    ghosts = game.state.ghosts
    assert ghosts[PINKY].activity is not WAITING
    for number, dots in ((INKY, 30), (CLYDE, 60)):
        feed(game, dots - 1, ticks_until)
        assert ghosts[number].activity is WAITING
        feed(game, 1, ticks_until)
        assert ghosts[number].activity is not WAITING


def test_the_global_counter_takes_over_after_a_death(started, ticks_until):
    game = started()
    ticks_until(game, lambda: game.state.lives == 2)
    ticks_until(game, lambda: game.state.phase is Phase.PLAYING)
    for number, dots in ((PINKY, 7), (INKY, 10)):
        feed(game, dots - 1, ticks_until)
        assert game.state.ghosts[number].activity is WAITING
        feed(game, 1, ticks_until)
        assert game.state.ghosts[number].activity is not WAITING
    feed(game, 15, ticks_until)
    assert game.state.global_dots is None


def test_four_idle_seconds_release_a_ghost(started, ticks_until):
    game = started()
    feed(game, 1, ticks_until)
    assert ticks_until(game, lambda: game.state.ghosts[INKY].activity is not WAITING) == 240


def test_elroy_hunts_during_scatter(started, ticks_until):
    game = started()
    state = game.state
    state.dots = frozenset(sorted(state.dots)[-20:])
    feed(game, 1, ticks_until)
    assert (state.elroy, state.scattering) == (1, True)
    assert game.steering.target(game.maze, state, state.ghosts[BLINKY]) == state.pacman.tile


def test_fruit_appears_after_70_dots_and_can_earn_the_extra_life(started, ticks_until):
    game = started()
    state = game.state
    state.dots = frozenset(sorted(state.dots)[-174:])
    feed(game, 1, ticks_until)
    state.pacman.tile, state.score = (15, 17), 9900
    ticks_until(game, lambda: game.events)
    assert [event.kind for event in game.events] == [EventKind.FRUIT_EATEN, EventKind.EXTRA_LIFE]
    assert (state.score, state.lives, state.fruit_ticks) == (10_000, 4, 0)


def test_the_last_dot_leads_to_the_next_level(started, ticks_until):
    game = started("%..P%")
    ticks_until(game, lambda: game.state.level == 2)
    assert (game.state.dots, game.state.phase) == (game.maze.dots, Phase.READY)
    assert game.level.fruit == "strawberry"


def test_three_deaths_end_the_game_for_good(started, ticks_until):
    game = started()
    ticks_until(game, lambda: game.over)
    end = game.state.copy()
    game.tick()
    assert (end.lives, game.state) == (0, end)


def test_options_out_of_range_are_refused():
    with pytest.raises(ParlourError, match="start level must be from 1 to 255"):
        Options(start_level=0)
