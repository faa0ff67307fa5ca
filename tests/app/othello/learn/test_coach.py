import pytest

from parlour.app.othello.learn import advice, coach
from parlour.app.othello.play.clock import TimeControl
from parlour.othello import parse_position
from parlour.othello.board import Board, move_name, parse_move
from parlour.othello.board_picture import Ring
from parlour.othello.features import Feature
from parlour.othello.player import Choice

# FFO problem 1, in which g8 wins by 18.
ENDGAME = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X"
BEST, BLUNDER = parse_move("g8"), parse_move("b1")


@pytest.fixture
def coached(app, monkeypatch):
    monkeypatch.setattr(coach, "LOOK_SECONDS", 60)  # it ends sooner, with the position solved
    app.begin("human", "classic:depth=1", (TimeControl(60),) * 2, parse_position(ENDGAME))
    app.coach.watch(True)
    app.session.carry_on()
    return app


@pytest.mark.parametrize("has_looked", [False, True])
def test_a_serious_mistake_holds_the_game_and_the_clocks_and_can_be_taken_back(coached, has_looked):
    if has_looked:
        coached.settle()
    coached.coach.play(BLUNDER)
    coached.settle()
    coached.wait(100)
    assert (coached.moves, coached.session.clock.seconds_left) == ("b1", (60, 60))
    assert "and the win; g8 is better." in coached.coach.words
    assert coached.coach.rings == {BLUNDER: Ring.MISTAKEN, BEST: Ring.ADVISED}
    coached.session.step(-1)
    assert (coached.moves, coached.coach.words) == ("", "")
    assert BEST in coached.session.playable


@pytest.mark.parametrize("has_asked", [False, True])
def test_the_question_outlasts_a_reload(coached, start, has_asked):
    coached.coach.play(BLUNDER)
    if has_asked:
        coached.settle()
    (later := start()).resume(coached.playing.game.id)
    assert later.coach.busy is not has_asked
    for app in (coached, later):
        app.settle()
    assert later.coach.warning == coached.coach.warning != ""
    assert (later.moves, later.session.is_thinking) == ("b1", False)


@pytest.mark.parametrize("switches_off", [False, True])
def test_the_computer_answers_a_mistake_that_is_kept(coached, start, switches_off):
    coached.coach.play(BLUNDER)
    coached.settle()
    coached.coach.watch(False) if switches_off else coached.session.carry_on()
    assert (coached.session.is_thinking, coached.coach.words) == (True, "")
    assert start().resume(coached.playing.game.id).is_thinking


def test_a_good_move_goes_by_and_stop_skips_the_check(coached):
    coached.coach.play(BLUNDER)
    coached.coach.stop()
    assert coached.session.is_thinking
    coached.session.step(-1)
    coached.coach.play(BEST)
    coached.settle()
    coached.wait()
    assert len(coached.session.game.moves) == 2


def test_a_hint_is_given_once_and_stays_the_same(app):
    app.begin()
    app.play("f5d6c3")
    app.coach.hint()
    assert not app.coach.rings
    app.settle()
    words, (square,) = app.coach.words, app.coach.rings
    assert words.startswith(f"{move_name(square)} ")
    app.session.step(-1)
    assert not app.coach.rings
    app.session.step(1)
    app.coach.hint()
    assert (app.coach.busy, app.coach.words) == (False, words)


def test_no_move_is_called_as_good_as_any_while_some_have_no_score():
    assert "scored so far" in advice.explanation(Board(), [Choice(19, 0), Choice(26, 0)])
    assert not advice.warning(Board(), [Choice(19, 0)], 26)


def test_the_best_move_is_set_against_the_one_played():
    board = parse_position("f5").board
    scores = {"d6": 0, "f6": -1, "f4": -6}
    ranking = [Choice(parse_move(name), score) for name, score in scores.items()]
    assert "beats f6" in advice.explanation(board, ranking)
    assert "beats f4" in advice.explanation(board, ranking, parse_move("f4"))
    assert [bool(advice.warning(board, ranking, it.move)) for it in ranking] == [False, False, True]


def test_a_small_loss_is_serious_only_if_it_is_proved_to_spoil_the_outcome():
    def warning(best, played, exact):
        ranking = [Choice(19, best, exact=exact), Choice(26, played, exact=exact)]
        return advice.warning(Board(), ranking, 26)

    assert "loses 2 discs, and the draw" in warning(0, -2, True)
    assert not warning(0, -2, False)
    assert not warning(4, 2, True)


@pytest.mark.parametrize(
    ("feature", "shaded"),
    [
        (None, ""),
        (Feature.CORNERS, "a1"),
        (Feature.MOBILITY, "a1"),
        (Feature.FRONTIER, "b1 c1 h8"),
        (Feature.STABLE, "h8"),
    ],
)
def test_a_feature_is_shaded(feature, shaded):
    board = parse_position(f"-OX{'-' * 60}X X").board
    assert " ".join(map(move_name, advice.drawing(board, feature)[0])) == shaded


def test_parity_shades_only_the_odd_regions():
    assert advice.drawing(Board((1 << 62) - 2, 0), Feature.PARITY)[0] == [0]
