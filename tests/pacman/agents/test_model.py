import pytest

from parlour.pacman import PRESETS, Game, Options, parse_maze
from parlour.pacman.agents.agent import AGENTS, Pilot
from parlour.pacman.agents.model import view_of
from parlour.pacman.grid import LEFT, RIGHT, UP
from parlour.pacman.rules.state import PLAYING


def corridor(cells, level=1):
    wall = "%" * (len(cells) + 2)
    return view_of(Game(parse_maze(f"{wall}\n%{cells}%\n{wall}\n"), options=Options(level)))


def after(view, *moves):
    for agent, move in moves:
        view = view.successor(agent, move)
    return view


def test_a_move_leaves_the_old_view_alone_and_equal_views_hash_alike():
    start = corridor(".P..  G")
    moved = start.successor(0, RIGHT)
    assert (start.tile, start.score, len(start.dots)) == ((2, 1), 0, 3)
    assert (moved.tile, moved.score, len(moved.dots)) == ((3, 1), 10, 2)
    assert len({after(start, (0, RIGHT), (1, LEFT)), after(start, (1, LEFT), (0, RIGHT))}) == 1


def test_only_pacman_may_turn_back():
    view = after(corridor(".P   G"), (1, LEFT))
    assert (view.legal_moves(), view.legal_moves(1)) == ([LEFT, RIGHT], [LEFT])


@pytest.mark.parametrize(("agent", "move"), [(0, UP), (1, RIGHT), (2, LEFT), (-1, LEFT)])
def test_an_illegal_move_is_refused(agent, move):
    with pytest.raises(ValueError, match=r"cannot go|agents are 0 to 1"):
        corridor(".P G").successor(agent, move)


@pytest.mark.parametrize("move", [(0, RIGHT), (1, LEFT)])
def test_either_can_walk_into_the_other(move):
    view = after(corridor(".PG"), move)
    assert (view.caught, view.over, view.legal_moves()) == (True, True, [])


def test_the_last_dot_ends_it():
    view = after(corridor(".P G"), (0, LEFT))
    assert (view.caught, view.over) == (False, True)


def test_ghosts_are_worth_more_and_more_after_an_energizer():
    view = after(corridor(".PoGG"), *[(0, RIGHT)] * 3)
    assert (view.score, view.at_large, view.legal_moves(1)) == (50 + 200 + 400, [], [])


def test_fright_wears_off_and_late_levels_have_none():
    view = after(corridor(".Po G"), (0, RIGHT), *[(0, LEFT), (0, RIGHT)] * 22)
    assert view.ghosts[0].frightened
    assert not view.successor(0, LEFT).ghosts[0].frightened
    assert after(corridor(".PoG", level=19), (0, RIGHT), (0, RIGHT)).caught


def test_the_model_foresees_what_pacman_eats_in_the_real_game():
    game, pilot = Game(ghosts=PRESETS["arcade"]), Pilot(AGENTS["lookahead"], 0)
    foreseen, checked = None, 0
    while game.state.dots and game.state.lives == 3:
        if (wish := pilot.wish(game)) is not None:
            view = view_of(game)
            if foreseen:
                assert (view.tile, view.dots) == (foreseen.tile, foreseen.dots)
                checked += 1
            foreseen = view.successor(0, wish)
        game.tick(wish)
        foreseen = foreseen if game.state.phase is PLAYING else None
    assert checked > 100


def test_a_view_shows_nothing_of_the_dice():
    game = Game()
    before = view_of(game)
    game.state.dice.value = 12345
    assert view_of(game) == before
