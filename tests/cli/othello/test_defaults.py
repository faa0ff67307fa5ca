"""The commands repeat a few defaults, because their help must not load the game."""

from inspect import signature

from parlour.cli.othello import play, rate, solve
from parlour.cli.othello.convert import Format
from parlour.othello.engine.engine import DEFAULT_MEMORY_MIB
from parlour.othello.formats import WRITERS
from parlour.othello.ladder.trial import DEFAULT_GAMES
from parlour.othello.players.roster import DEFAULT_OPPONENT, HUMAN


def test_the_commands_agree_with_the_game():
    assert (play.DEFAULT_BLACK, play.DEFAULT_WHITE) == (HUMAN, DEFAULT_OPPONENT)
    assert signature(solve.solve).parameters["memory"].default == DEFAULT_MEMORY_MIB
    assert signature(rate.rate).parameters["games"].default == DEFAULT_GAMES
    assert list(Format) == list(WRITERS)
