import random
from collections import Counter

import pytest

from parlour.pacman import (
    PRESETS,
    Direction,
    EventKind,
    Game,
    Options,
    ParlourError,
    Phase,
    load_maze,
    parse_maze,
    view_of,
)
from parlour.pacman.insight import read_minds

MAZES = (
    "%%%%%%%\n%Po.oG%\n%.%.%.%\n o.G.o \n%.%.%.%\n%G.o.G%\n%%%%%%%",
    "%%%%%%%%\n%oP.o G%\n%%%%%%%%\n%G%%%%%%\n%%%%%%%%",
    "%%%%%\n%Po %\n%  G%\n%G o%\n%%%%%",
    "%%%%%%%\n%.o.o.%\n%.%-%.%\n%.%H%.%\n%o%%%o%\n%..P..%\n%%%%%%%",
)


def await_move(game):
    while not (game.awaits_move or game.over):
        game.tick()


def test_every_round_is_what_the_view_foretells():
    mazes, seen = [*map(parse_maze, MAZES), load_maze("snug")], Counter()
    for seed in range(300):
        rng = random.Random(seed)
        options = Options(rng.choice((1, 2, 9, 17)), lives=2, turn_based=True)
        game = Game(rng.choice(mazes), rng.choice(list(PRESETS.values())), seed, options)
        for _ in range(60):
            await_move(game)
            if game.over:
                break
            before = view_of(game)
            move = rng.choice(before.legal_moves())
            game.tick(move)
            view = before.successor(0, move)
            for agent, ghost in enumerate(game.state.ghosts, 1):
                if view.legal_moves(agent):
                    view = view.successor(agent, ghost.plan)  # which raises if it is illegal
            assert view_of(game) == view
            seen.update(event.kind for event in game.events)
            seen["fright ended"] += before.fright_steps == 1
            if not view.over:
                await_move(game)
                assert view_of(game) == view, "something changed between turns"
    kinds = EventKind.GHOST_EATEN, EventKind.CAUGHT, EventKind.CLEARED, "fright ended"
    assert min(seen[kind] for kind in kinds) >= 10


def test_everyone_waits_for_a_legal_move(started):
    game = started(turn_based=True)
    view = view_of(game)
    for wish in [None, Direction.UP] * 20:
        game.tick(wish)
    assert view_of(game) == view
    assert len(view.at_large) == 4


def test_the_overlay_foretells_the_ghosts_routes(started):
    game = started(turn_based=True)
    assert all(len(thought.route) > 3 for thought in read_minds(game))


def test_a_random_ghost_takes_each_exit_equally_often(started):
    rows, ways = ("%%%%%%%", "%% %%P%", "%%G %.%", "%% %%.%", "%%%%%%%"), Counter()
    for seed in range(300):
        game = started(*rows, ghosts="random", seed=seed, turn_based=True)
        game.tick(Direction.DOWN)
        ways[game.state.ghosts[0].heading] += 1
    assert len(ways) == 3
    assert min(ways.values()) > 75


@pytest.mark.parametrize("count", range(5))
def test_only_so_many_ghosts_play(started, count):
    assert len(started(ghost_count=count).state.ghosts) == count


def test_without_clyde_a_death_does_not_stop_blinkys_sprint_for_good(started, ticks_until):
    game = started(ghost_count=2)
    ticks_until(game, lambda: game.state.phase is Phase.READY)
    assert (game.state.elroy_suspended, game.state.global_dots) == (False, None)


@pytest.mark.parametrize("count", [-1, 5])
def test_an_impossible_number_of_ghosts_is_refused(started, count):
    with pytest.raises(ParlourError, match="number of ghosts"):
        started(ghost_count=count)
