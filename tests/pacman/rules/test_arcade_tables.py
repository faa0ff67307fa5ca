"""The running game against the arcade's published figures, measured by counting ticks."""

from itertools import groupby

import pytest

from parlour.pacman import Direction, Game, parse_maze
from parlour.pacman.rules.ghost_movement import send_home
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

# Pac-Man, Pac-Man in fright, ghost, frightened ghost, tunnel, Elroy 1 and Elroy 2, in percent.
SPEEDS = {
    (1,): (80, 90, 75, 50, 40, 80, 85),
    (2, 4): (90, 95, 85, 55, 45, 90, 95),
    (5, 18): (100, 100, 95, 60, 50, 100, 105),
    (20,): (100, None, 95, None, 50, 100, 105),
    (21, 255): (90, None, 95, None, 50, 100, 105),
}
# Levels 1 to 20.
FRUIT_POINTS = [100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, *[5000] * 8]
ELROY_DOTS = [20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120, 120]
FRIGHT_SECONDS = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0]
FLASHES = [5, 5, 5, 5, 5, 5, 5, 5, 3, 5, 5, 3, 3, 5, 3, 3, 0, 3, 0, 0]
LEVELS = range(1, 21)


def run(game, ticks):
    for _ in range(ticks):
        game.tick()


def speeds_percent(game):
    """Pac-Man's and the first ghost's, along a row. 100% is 40 pixels in 32 ticks."""
    pacman, ghost = game.state.pacman, game.state.ghosts[0]
    run(game, 24)
    before = pacman.position()[0], ghost.position(game.maze)[0]
    run(game, 32)
    after = pacman.position()[0], ghost.position(game.maze)[0]
    return tuple(abs(end - start) * 100 / 40 for start, end in zip(before, after, strict=True))


def two_lanes(first_bite=" ", floor=" "):
    return "%" * 44, f"%{' ' * 39}{first_bite}P.%", "%" * 44, f"%{floor * 20}G{floor * 21}%"


@pytest.mark.parametrize(
    ("level", "row"), [(level, row) for levels, row in SPEEDS.items() for level in levels]
)
def test_speeds(started, level, row):
    pacman, pacman_in_fright, ghost, frightened, tunnel, *elroy = row
    assert speeds_percent(started(*two_lanes(), start_level=level)) == (pacman, ghost)
    assert speeds_percent(started(*two_lanes(floor="T"), start_level=level)) == (pacman, tunnel)
    for stage, percent in enumerate(elroy, 1):
        game = started(*two_lanes(), start_level=level)
        game.state.elroy_stage = stage
        assert speeds_percent(game) == (pacman, percent)
    if frightened:
        game = started(*two_lanes("o"), start_level=level)
        assert speeds_percent(game) == (pacman_in_fright, frightened)
        game = started(*two_lanes("o", "T"), start_level=level)
        game.state.ghosts[0].tile = (8, 3)
        assert speeds_percent(game)[1] == tunnel


@pytest.mark.parametrize("level", LEVELS)
def test_the_length_of_fright_and_its_flashes(started, ticks_until, level):
    game = started(*two_lanes("o"), start_level=level)
    state, ghost, whites = game.state, game.state.ghosts[0], []
    ticks_until(game, lambda: state.score)
    assert ghost.must_reverse or ghost.heading is Direction.RIGHT
    while ghost.frightened:
        whites.append(game.level.flashing(state.fright_ticks))
        game.tick()
    assert len(whites) == FRIGHT_SECONDS[level - 1] * 60
    runs = [(white, len(list(ticks))) for white, ticks in groupby(whites)]
    assert sum(white for white, _ in runs) == FLASHES[level - 1]
    assert all(ticks == 14 for _, ticks in runs[1:-1])


@pytest.mark.parametrize("level", LEVELS)
def test_when_elroy_and_fruit_come(started, level):
    game = started(*(f"%{'.' * 122}{start}%" for start in "P%"), "%" * 125, start_level=level)
    state, elroy, fruit = game.state, {}, []
    for _ in range(2400):
        had_fruit = state.fruit_ticks
        x, y = state.pacman.tile
        game.tick(Direction.RIGHT if y else Direction.DOWN if x == 1 else Direction.LEFT)
        if state.phase is not Phase.PLAYING:
            break
        elroy.setdefault(state.elroy, len(state.dots))
        if state.fruit_ticks > had_fruit:
            fruit.append((244 - len(state.dots), state.fruit_ticks))
    assert (elroy[1], elroy[2]) == (ELROY_DOTS[level - 1], ELROY_DOTS[level - 1] // 2)
    assert fruit == [(70, 570), (170, 570)]


@pytest.mark.parametrize("level", LEVELS)
def test_what_fruit_pays(started, ticks_until, level):
    game = started(start_level=level)
    game.state.pacman.tile, game.state.fruit_ticks = (15, 17), 100
    ticks_until(game, lambda: game.events)
    assert game.state.score == FRUIT_POINTS[level - 1]


@pytest.mark.parametrize(
    ("level", "seconds"),
    [(2, [7, 20, 7, 20, 5, 1033]), (4, [7, 20, 7, 20, 5, 1033]), (5, [5, 20, 5, 20, 5, 1037])],
)
def test_later_schedules_end_with_one_tick_of_scatter(started, ticks_until, level, seconds):
    game = started("% P .%", start_level=level)
    ticks = [
        ticks_until(game, lambda n=number: game.state.mode_number == n, limit=70_000)
        for number in range(1, 8)
    ]
    assert ticks == [*(60 * each for each in seconds), 1]
    assert (game.state.scattering, game.state.mode_ticks) == (False, 0)


def test_an_energizer_stalls_him_for_three_ticks(started, ticks_until):
    game = started("%.  oP%")
    ticks_until(game, lambda: game.state.score)
    position = game.state.pacman.position()
    assert ticks_until(game, lambda: game.state.pacman.position() != position) == 3 + 1


@pytest.mark.parametrize(("level", "waiting"), [(1, {INKY, CLYDE}), (2, {CLYDE}), (3, set())])
def test_who_waits_for_dots_in_the_house(started, level, waiting):
    game = started(start_level=level)
    run(game, 150)
    assert {ghost.number for ghost in game.state.ghosts if ghost.activity is WAITING} == waiting


@pytest.mark.parametrize(("level", "seconds"), [(4, 4), (5, 3)])
def test_the_idle_timer_after_a_death(started, ticks_until, level, seconds):
    game = started(start_level=level)
    state = game.state
    ticks_until(game, lambda: state.lives == 2)
    state.pacman.stall_ticks = 10**6
    ticks_until(game, lambda: state.ghosts[PINKY].activity is not WAITING)
    assert state.clock == 60 * seconds


def test_after_a_death_elroy_waits_for_clyde(started, ticks_until):
    game = started()
    state = game.state
    state.dots = frozenset(sorted(state.dots)[-10:])
    ticks_until(game, lambda: state.lives == 2)
    state.pacman.stall_ticks, state.pacman.tile = 10**6, (0, 0)
    ticks_until(game, lambda: state.elroy)
    assert (state.clock, state.elroy) == (3 * 240, 2)
    assert state.ghosts[CLYDE].activity is not WAITING


def test_ghosts_leave_slowly_and_go_right_if_the_mode_changed_meanwhile(started, ticks_until):
    game = started()
    _, pinky, inky, _ = game.state.ghosts
    assert ticks_until(game, lambda: pinky.activity is ROAMING) in (47, 48)  # 24 pixels
    assert pinky.heading is Direction.LEFT
    game.state.pacman.stall_ticks, game.state.pacman.tile = 10**6, (0, 0)
    game.state.mode_ticks = 1
    ticks_until(game, lambda: inky.activity is ROAMING)
    assert inky.heading is Direction.RIGHT


def test_eating_a_ghost_freezes_all_but_earlier_eyes_for_a_second(started, ticks_until):
    game = started(f"%.{' ' * 20}G G oP%", "%" * 29)
    state = game.state
    ticks_until(game, lambda: state.fright_ticks)
    meal, eyes = state.ghosts
    send_home(eyes)
    meal.tile = eyes.tile = (25, 0)
    meal.offset, eyes.offset, eyes.home, eyes.must_reverse = -4, -30, (1, 0), False
    eyes.heading = eyes.plan = Direction.LEFT
    ticks_until(game, lambda: EventKind.GHOST_EATEN in [event.kind for event in game.events])
    frozen = meal.position(game.maze), state.pacman.position(), state.fright_ticks
    start, _ = eyes.position(game.maze)
    assert ticks_until(game, lambda: state.phase is Phase.PLAYING) == 60
    assert (meal.position(game.maze), state.pacman.position(), state.fright_ticks) == frozen
    assert start - eyes.position(game.maze)[0] == 2 * 60


def test_a_revived_blinky_leaves_at_once(started, ticks_until):
    game = started()
    blinky = game.state.ghosts[BLINKY]
    send_home(blinky)
    assert ticks_until(game, lambda: blinky.activity is ROAMING) < 70


def test_a_ghost_that_cannot_reach_the_house_revives_at_its_start():
    rows = "%%%%%%%", "%P. G %", "%%%%%%%", "%%   %%", "%%%-%%%", "%%HHH%%", "%%%%%%%"
    game = Game(parse_maze("\n".join(rows)))
    assert game.state.ghosts[-1].home == (4, 1)
