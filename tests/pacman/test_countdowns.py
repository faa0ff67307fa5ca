from parlour.pacman import PRESETS, EventKind, Game, Options
from parlour.pacman.agents.agent import AGENTS, Pilot
from parlour.pacman.countdowns import elroy_of, house_counters, idle_ticks_left
from parlour.pacman.rules.state import CLYDE, WAITING


def test_a_new_game_shows_the_arcades_numbers():
    game = Game()
    assert [each[1:] for each in house_counters(game)] == [(0, 30), (0, 60)]
    assert (elroy_of(game), idle_ticks_left(game)) == ((0, 244 - 20, False), 240)


def test_things_happen_when_their_countdowns_end():
    game = Game(ghosts=PRESETS["arcade"], options=Options(lives=9))
    pilot, limits, stages = Pilot(AGENTS["nearest"], 0), set(), set()
    while game.state.level == 1 and not game.over:
        counters, elroy = house_counters(game), elroy_of(game)
        is_shared = game.state.global_dots is not None
        game.tick(pilot.wish(game))
        if not any(event.kind in (EventKind.DOT, EventKind.ENERGIZER) for event in game.events):
            continue
        assert elroy_of(game).stage == elroy.stage + (elroy.dots_to_next == 1)
        stages.add(elroy.stage)
        for ghost, dots, limit in counters[:1]:
            if limit and dots < limit and not (is_shared and ghost.number == CLYDE):
                assert (ghost.activity is not WAITING) == (dots + 1 == limit)
                limits.add(limit)
    assert (limits, stages) == ({7, 17, 30, 60}, {0, 1, 2})
