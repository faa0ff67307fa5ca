import random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from parlour.envs import OthelloEnv, OthelloVersusEnv
from parlour.errors import ParlourError
from parlour.othello import PASS, Board, Colour, Game, IllegalMoveError, make_player, parse_move
from parlour.othello.players.roster import ask

BEFORE_BLACKS_PASS = "c4c3f5b4a4a5b2"


class FirstMove:
    def __init__(self):
        self.calls = []

    def choose(self, game, request):
        assert not game.board.must_pass()
        return game.board.legal_moves()[0]

    def clear(self):
        self.calls.append("clear")

    def close(self):
        self.calls.append("close")


def play_out(env, seed, rng):
    """Play at random, and give what each step returned."""
    observation, _ = env.reset(seed=seed)
    steps = []
    while not (steps and steps[-1][2]):
        moves = list(observation["action_mask"].nonzero()[0])
        assert moves == env.game.board.legal_moves() == list(env.action_masks().nonzero()[0])
        assert env.game.board.turn is env.colour
        assert PASS not in moves
        steps.append(env.step(rng.choice(moves)))
        observation = steps[-1][0]
    return steps


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("colour", ["black", "white", "random"])
def test_it_passes_gymnasiums_checker(colour):
    check_env(gymnasium.make("parlour/Othello-v0", colour=colour).unwrapped)


def test_whole_games_follow_the_rules():
    env, passers = OthelloVersusEnv(colour="random"), set()
    for seed in range(30):
        *earlier, (observation, reward, _, truncated, info) = play_out(env, seed, random.Random(1))
        game, own = env.game, env.colour
        assert game.board.is_over()
        assert not any(step[1] for step in earlier)
        assert reward == np.sign(game.board.count(own) - game.board.count(own.opponent))
        margin = game.board.final_margin(own)
        assert info == {"colour": own.name.lower(), "margin": margin, "forfeit": False}
        assert not truncated
        assert observation["observation"].reshape(64, 2).tolist() == [
            [cell is own, cell is own.opponent] for cell in map(game.board.colour_at, range(64))
        ]
        passers |= {game.boards[n].turn is own for n, move in enumerate(game.moves) if move == PASS}
    assert passers == {True, False}


def test_a_seed_repeats_the_colours_and_the_opponents_luck_in_later_games_too():
    def games(seed):
        env, played = OthelloVersusEnv(colour="random"), []
        for each in (seed, *[None] * 5):
            play_out(env, each, random.Random(0))
            played.append((env.colour, env.game))
        return played

    assert games(1) == games(1) != games(2)
    assert len(set(games(1))) == 6
    assert {colour for colour, _ in games(1)} == set(Colour)


def test_the_opponent_is_the_player_that_the_spec_names():
    env, twin = OthelloVersusEnv("classic:depth=2", Colour.WHITE), make_player("classic:depth=2")
    play_out(env, 0, random.Random(0))
    for ply, move in enumerate(env.game.moves):
        if env.game.boards[ply].turn is Colour.BLACK:
            assert move == ask(twin, env.game.until(ply)).move


def test_after_the_opponents_pass_the_agent_moves_again():
    env = OthelloVersusEnv(FirstMove())
    _, info = env.reset(options={"position": BEFORE_BLACKS_PASS, "colour": "White"})
    assert info == {"colour": "white"}
    env.step(parse_move("a3"))
    assert env.game.moves[-2:] == (parse_move("a3"), PASS)
    assert env.reset()[1] == {"colour": "black"}


@pytest.mark.parametrize("action", [0, PASS])
def test_an_action_outside_the_mask_forfeits(action):
    env = OthelloVersusEnv()
    env.reset()
    info = {"colour": "black", "margin": -64, "forfeit": True}
    assert env.step(action)[1:] == (-1, True, False, info)
    with pytest.raises(ParlourError, match="reset"):
        env.step(parse_move("f5"))


def test_an_opponents_illegal_move_is_an_error_and_changes_nothing():
    class Cheat:
        def choose(self, game, request):
            return 0

    env = OthelloVersusEnv(Cheat())
    env.reset()
    with pytest.raises(IllegalMoveError, match="Cheat"):
        env.step(parse_move("f5"))
    assert env.game == Game()


def test_only_an_opponent_made_from_a_spec_is_closed(monkeypatch):
    given, made = FirstMove(), FirstMove()
    monkeypatch.setattr("parlour.envs.othello_versus.make_player", lambda spec: made)
    for opponent in (given, "spec"):
        with OthelloVersusEnv(opponent) as env:
            env.reset()
        env.close()
    assert (given.calls, made.calls) == (["clear"], ["clear", "close"])


@pytest.mark.parametrize(
    "options",
    [
        {"opponent": None},
        {"opponent": FirstMove},
        {"opponent": "human"},
        {"opponent": "nobody"},
        {"colour": "red"},
        {"colour": []},
        {"render_mode": "human"},
    ],
    ids=str,
)
def test_bad_options_are_refused(options):
    with pytest.raises(ParlourError):
        OthelloVersusEnv(**options)


def test_reset_refuses_a_position_with_no_move_for_the_agent_and_warns_of_unknown_options():
    env = OthelloVersusEnv(colour="white")
    with pytest.raises(ParlourError, match="before White moved"):
        env.reset(options={"position": "XO" + "-" * 62 + " X"})
    with pytest.raises(ParlourError, match="position must be text"):
        env.reset(options={"position": 5})
    with pytest.warns(UserWarning, match="color"):
        env.reset(options={"color": "black"})


@pytest.mark.parametrize("kind", [OthelloEnv, OthelloVersusEnv])
def test_the_picture_shows_each_disc_and_legal_move(kind):
    env, board = kind(render_mode="rgb_array"), Board()
    env.reset(options={"position": "f5d6"})
    board = board.play(parse_move("f5")).play(parse_move("d6"))
    picture = env.render()
    assert (picture.shape, picture.dtype) == ((384, 384, 3), np.uint8)
    shades = {}
    for square, shade in enumerate(picture[24::48, 24::48].sum(axis=2).flat):
        shades.setdefault(shade, []).append(square)
    hints, black, _, white = (shades[shade] for shade in sorted(shades))
    assert hints == board.legal_moves()
    for squares, colour in ((black, Colour.BLACK), (white, Colour.WHITE)):
        assert sum(1 << square for square in squares) == board.discs(colour)
