import threading
from random import Random

import pytest

from parlour.othello import PASS, Game, Request, SpecError, ask, make_player, parse_position
from parlour.othello.classic import Search
from parlour.othello.mcts import Tree


def late_games():
    chance = Random(0)
    while True:
        game = Game()
        while game.board.empties > 5 and (moves := game.board.legal_moves()):
            game = game.play(chance.choice(moves))
        yield game


def test_enough_playouts_find_the_only_winning_move():
    found = 0
    for game in late_games():
        board = game.board
        winners = [
            it for it in board.legal_moves() if Search().minimax(board.play(it), 10).score < 0
        ]
        if len(winners) == 1 and len(board.legal_moves()) > 2:
            choice = ask(make_player("mcts:playouts=400", 0), game)
            assert (choice.move, choice.score > 0) == (winners[0], True)
            if (found := found + 1) == 6:
                break


def test_every_playout_is_counted_once_on_its_way_and_for_alternate_sides():
    def check(tree):
        below = tree.branches.values()
        if below:
            assert tree.playouts == 1 + sum(it.playouts for it in below)
            assert abs(tree.total + sum(it.total for it in below)) <= 1
        return 1 + sum(map(check, below))

    tree, chance = Tree(parse_position("f5d6c3").board), Random(0)
    for _ in range(60):
        tree.grow(1, chance)
    assert check(tree) == 60


def test_exploration_spreads_the_playouts():
    def fewest(exploration):
        tree, chance = Tree(Game().board), Random(0)
        for _ in range(41):
            tree.grow(exploration, chance)
        return min(branch.playouts for branch in tree.branches.values())

    assert fewest(0) < 5 < 9 <= fewest(100)


def test_it_repeats_with_a_seed_passes_and_stops_when_told():
    def answers(seed):
        player = make_player("mcts:playouts=9", seed)
        return [ask(player, Game()) for _ in range(4)]

    assert answers(1) == answers(1) != answers(2)
    assert ask(make_player("mcts:playouts=2"), parse_position("c4c3f5b4a4a5b2a3")).move == PASS
    stop = threading.Event()
    stop.set()
    for request in (Request(stop), Request(max_seconds=0), Request(clock_seconds=0)):
        assert ask(make_player("mcts"), Game(), request).nodes < 200


@pytest.mark.parametrize("spec", ["mcts:playouts=0", "mcts:exploration=-1", "mcts:depth=2"])
def test_bad_options_are_refused(spec):
    with pytest.raises(SpecError):
        make_player(spec)
