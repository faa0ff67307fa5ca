import io

import pytest

from parlour.cli.othello.play import play_in_terminal


@pytest.fixture
def play(monkeypatch, capsys):
    def run(typed, *players):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed.replace(" ", "\n")))
        play_in_terminal(*players)
        return capsys.readouterr()

    return run


def test_end_of_input_quits_cleanly(parlour):
    done = parlour("othello", "--terminal", stdin="f5\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert "White plays" in done.stdout


def test_two_people_play_to_the_end(play):
    assert "Black wins 64-0" in play("c4 c5 c6 c3 c2 d6 e6 b2 a1", "human", "human").out


def test_a_pass_is_announced(play):
    output = play("c4 c3 f5 b4 a4 a5 b2 a3 f4", "human", "human").out
    assert "Black has no move and passes." in output
    assert output.endswith("Moves: c4c3f5b4a4a5b2a3f4\n")


def test_mistakes_are_explained_and_cost_nothing(play):
    output = play("undo a1 zz F5 undo d3 quit c4")
    assert output.err.splitlines() == [
        "There is no move to undo.",
        "Move 1: Black cannot play a1: it flips no disc.",
        "'zz' is not a square from a1 to h8.",
    ]
    assert "Moves: d3" in output.out


def test_a_seed_repeats_a_game_between_computers(play):
    first, again, other = (play("", "random", "random", seed).out for seed in (1, 1, 2))
    assert first == again != other


def test_resigning_ends_the_game(play):
    output = play("resign f5 resign d6", "human", "human")
    assert "has not begun" in output.err
    assert output.out.endswith("Black won by resignation.\nMoves: f5\n")
