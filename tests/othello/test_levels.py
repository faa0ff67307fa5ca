import pytest

from parlour.othello import Game, Request, ask, make_player
from parlour.othello.match.record import Side, Terms
from parlour.othello.match.runner import Match
from parlour.othello.match.statistics import summarise
from parlour.othello.players.levels import LEVELS, LevelPlayer
from parlour.support.parallel import Workers
from parlour.support.specs import SpecError


def self_play(player, plies, request=None):
    game = Game()
    while len(game.moves) < plies and not game.board.is_over():
        game = game.play(ask(player, game, request).move)
    return game


@pytest.mark.parametrize("number", [1, 5])
def test_a_seed_repeats_a_game(number):
    first, again, other = (self_play(LevelPlayer(number, seed), 70) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("number", LEVELS)
def test_every_level_varies_its_opening_beyond_symmetry(number):
    player, request = LevelPlayer(number, seed=1), Request(max_depth=3)
    lines = set()
    for _ in range(12):
        game = Game.of([37])
        for _ in range(6):
            game = game.play(ask(player, game, request).move)
        lines.add(game.moves)
    assert len(lines) >= 3


def test_the_beginner_is_drawn_to_flipping_many_discs(random_game):
    def flips(player):
        games = (random_game(seed, 30) for seed in range(40))
        return sum(
            game.board.other.bit_count() - game.play(ask(player, game).move).board.own.bit_count()
            for game in games
        )

    assert flips(make_player("level:1", 1)) > 1.2 * flips(make_player("random", 1))


@pytest.mark.parametrize(("higher", "lower"), [(3, 1), (5, 3)])
def test_a_higher_level_wins(random_game, higher, lower):
    terms = Terms(Side(f"level:{higher}"), Side(f"level:{lower}"))
    match = Match(terms, [random_game(seed, 2) for seed in range(8)])
    match.play(8, Workers(1))
    assert summarise(match.pairs).score >= 0.75


@pytest.mark.parametrize("spec", ["level", "level:0", "level:11", "level:depth=3"])
def test_other_levels_are_refused(spec):
    with pytest.raises(SpecError, match="level:1 to level:10"):
        make_player(spec)
