from types import SimpleNamespace

import numpy as np
import pytest

from parlour.othello import PASS, Choice, ClassicPlayer, Game, IllegalMoveError, ask, make_player
from parlour.othello.heuristics import disc_count
from parlour.support.specs import SpecError


def answering(answer):
    return SimpleNamespace(choose=lambda game, request: answer)


def test_a_spec_sets_the_classic_players_options():
    player = make_player("classic:depth=5,heuristic=discs,pruning=off")
    assert player == ClassicPlayer(5, disc_count, pruning=False)


@pytest.mark.parametrize("spec", ["", "nobody", "human", "random:depth=1", "classic:depth=0"])
def test_bad_specs_are_refused(spec):
    with pytest.raises(SpecError):
        make_player(spec)


def test_the_seed_decides_the_random_players_moves():
    def moves(seed):
        player = make_player("random", seed)
        return [ask(player, Game()).move for _ in range(30)]

    assert moves(1) == moves(1) != moves(2)
    assert set(moves(1)) == set(Game().board.legal_moves())


@pytest.mark.parametrize("answer", [37, np.int64(37), Choice(37)])
def test_any_form_of_answer_becomes_a_choice(answer):
    choice = ask(answering(answer), Game())
    assert choice == Choice(37)
    assert type(choice.move) is int


@pytest.mark.parametrize("answer", [0, PASS, -1, 99, None, "f5", 37.0, Choice(27)])
def test_a_bad_answer_names_the_player(answer):
    with pytest.raises(IllegalMoveError, match=r"^mine:Cheat "):
        ask(answering(answer), Game(), name="mine:Cheat")
