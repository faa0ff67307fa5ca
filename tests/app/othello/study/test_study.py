from hypothesis import given
from hypothesis import strategies as st

from parlour.app.othello.play.clock import Clock, TimeControl, clock_text
from parlour.app.othello.study.study import Study
from parlour.othello import PASS, Colour, parse_move, parse_position
from parlour.othello.record import GameRecord

BEFORE_A_PASS = "c4c3f5b4a4a5b2"


def study_of(transcript):
    return Study(GameRecord.of(parse_position(transcript)))


def transcript(study):
    return study.node.game().transcript()


def test_a_forced_pass_is_stepped_over_both_ways():
    study = study_of(BEFORE_A_PASS)
    study.play(parse_move("a3"))
    assert (study.node.move, study.last_placed.move) == (PASS, parse_move("a3"))
    study.step(-1)
    assert transcript(study) == BEFORE_A_PASS
    study.step(1)
    assert study.node.move == PASS


def test_going_forward_retraces_a_variation_until_the_main_line_is_resumed():
    study = study_of("f5d6c3")
    study.step(-2)
    study.play(parse_move("f6"))
    study.step(-9)
    study.step(9)
    assert transcript(study) == "f5f6"
    study.return_to_main_line()
    assert (transcript(study), study.next_move) == ("f5", parse_move("d6"))


def test_a_variation_is_promoted_and_deleted():
    study = study_of("f5d6c3")
    study.step(-2)
    study.play(parse_move("f6"))
    study.promote()
    assert study.record.game.transcript() == "f5f6"
    study.delete()
    assert (transcript(study), study.record.game.transcript()) == ("f5", "f5d6c3")


@given(st.lists(st.tuples(st.integers(0, 7), st.integers(-3, 3)), max_size=40))
def test_any_edits_leave_the_board_on_a_line_of_the_record(edits):
    study = study_of(f"{BEFORE_A_PASS}a3")
    for kind, number in edits:
        moves = study.node.board.legal_moves()
        if kind < 3 and moves:
            study.play(moves[number % len(moves)])
        elif kind == 3:
            study.step(number)
        elif kind == 4:
            study.switch_variation(number)
        else:
            (study.promote, study.delete, study.return_to_main_line)[kind % 3]()
        assert study.node in study.stops
        assert set(study.line) <= set(study.record.root.walk())
        assert not study.line[-1].children


def test_a_clock_charges_only_the_side_that_runs():
    now = [0.0]
    clock = Clock((TimeControl(60, 2),) * 2, lambda: now[0])
    clock.run(Colour.BLACK)
    now[0] = 10.5
    assert (clock_text(clock.remaining(Colour.BLACK)), clock.seconds_left) == ("0:50", (49, 60))
    clock.run(Colour.WHITE)
    clock.add_increment(Colour.BLACK)
    now[0] = 100
    assert clock.seconds_left == (51.5, 0)
