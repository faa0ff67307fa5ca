import pytest

from parlour.app.othello.learn import advice, coach
from parlour.app.othello.play.clock import TimeControl
from parlour.othello import parse_position
from parlour.othello.board import Board, move_name, parse_move
from parlour.othello.board_picture import Ring
from parlour.othello.features import Feature
from parlour.othello.game import Game
from parlour.othello.player import Choice
from parlour.othello.players.fitting import Outcome
from parlour.othello.why.teaching import Mistake

# FFO problem 1, in which g8 wins by 18.
ENDGAME = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X"
BEST, BLUNDER = parse_move("g8"), parse_move("b1")


@pytest.fixture
def coached(app, monkeypatch):
    monkeypatch.setattr(coach, "LOOK_SECONDS", 60)  # it ends sooner, with the position solved
    app.record.add("earlier", Outcome(500, 2))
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
    playback = coached.coach.playback
    assert "throws away the win. g8 is better." in advice.cost(playback.mistake)
    assert playback.picture.rings == {BLUNDER: Ring.MISTAKEN, BEST: Ring.ADVISED}
    coached.coach.take_back()
    assert (coached.moves, coached.coach.playback) == ("", None)
    assert coached.coach.words == f"g8 is best. {playback.mistake.why.sentence}"
    assert BEST in coached.session.playable


def test_the_punishment_is_played_on_the_board_and_not_in_the_game(coached):
    coached.coach.play(BLUNDER)
    coached.settle()
    playback, boards = coached.coach.playback, []
    for _ in playback.mistake.why.line:
        boards.append(playback.picture.board)
        coached.wait(2)
    assert boards == list(Game.of(playback.mistake.why.line, playback.mistake.board).boards[1:])
    assert len(boards) > 1
    assert coached.moves == "b1"


def test_the_coach_leaves_the_next_moves_alone_even_after_a_reload(coached, start):
    coached.coach.play(BLUNDER)
    coached.settle()
    coached.coach.take_back()
    (later := start()).resume(coached.playing.game.id)
    later.coach.watch(True)
    later.coach.play(BLUNDER)
    assert later.session.is_thinking


@pytest.mark.parametrize("has_asked", [False, True])
def test_the_question_outlasts_a_reload(coached, start, has_asked):
    coached.coach.play(BLUNDER)
    if has_asked:
        coached.settle()
    (later := start()).resume(coached.playing.game.id)
    assert later.coach.busy is not has_asked
    for app in (coached, later):
        app.settle()
    assert later.coach.playback.mistake.why == coached.coach.playback.mistake.why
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


def test_a_move_made_while_the_computer_is_starting_is_checked_and_answered(app):
    app.begin("human", "random")
    app.coach.watch(True)
    app.coach.play(parse_move("d3"))
    assert not app.playing.is_paused
    app.settle()
    app.wait()
    assert len(app.session.game.moves) == 2


def test_a_hint_is_given_once_and_stays_the_same(app):
    app.begin()
    app.play("f5d6c3")
    app.coach.hint()
    assert not app.coach.rings
    app.settle()
    words, (square, *_) = app.coach.words, app.coach.rings
    assert words.startswith(f"{move_name(square)} ")
    app.session.step(-1)
    assert not app.coach.rings
    app.session.step(1)
    app.coach.hint()
    assert (app.coach.busy, app.coach.words) == (False, words)


def test_no_move_is_called_as_good_as_any_while_some_have_no_score():
    assert "scored so far" in advice.best_move(Board(), [Choice(19, 0), Choice(26, 0)])
    assert not Mistake.of(Board(), [Choice(19, 0)], 26).is_worth_a_stop(900)


def test_the_best_move_is_set_against_the_one_played():
    board = parse_position("f5").board
    scores = {"d6": 0, "f6": -1, "f4": -6}
    ranking = [Choice(parse_move(name), score) for name, score in scores.items()]
    assert advice.best_move(board, ranking) == "d6 is best. The line is d6."
    assert "f4" in advice.best_move(board, ranking, parse_move("f4"))


def test_only_a_proof_says_that_a_move_spoils_the_outcome():
    def cost(best, played, exact):
        ranking = [Choice(19, best, exact=exact), Choice(26, played, exact=exact)]
        return advice.cost(Mistake.of(Board(), ranking, 26))

    assert cost(0, -2, True) == "It throws away the draw. d3 is better."
    assert cost(0, -2, False) == "d3 is better: about 32 discs at the end, not 31."
    assert cost(64, 2, True) == "d3 is better: 64 discs at the end, not 33."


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
