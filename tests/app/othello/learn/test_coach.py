import pytest

from parlour.app.othello.learn import advice, coach
from parlour.app.othello.play import status
from parlour.app.othello.play.clock import TimeControl
from parlour.othello import parse_position
from parlour.othello.board import Board, Colour, move_name, parse_move
from parlour.othello.board_picture import Ring
from parlour.othello.features import Feature
from parlour.othello.player import Choice

# FFO problem 1, in which g8 wins by 18.
ENDGAME = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X"
BEST, BLUNDER = parse_move("g8"), parse_move("b1")


@pytest.fixture
def coached(start, monkeypatch):
    monkeypatch.setattr(coach, "LOOK_SECONDS", 60)  # it ends sooner, with the position solved
    app = start("human", "classic:depth=1")
    app.paste(ENDGAME)
    app.do("play", "coach")
    return app


@pytest.mark.parametrize("has_looked", [False, True])
def test_a_serious_mistake_holds_the_computer_and_can_be_taken_back(coached, has_looked):
    if has_looked:
        coached.settle()
    coached.controller.choose_square(BLUNDER)
    coached.settle()
    coached.wait(10)
    assert coached.moves == "b1"
    assert status.headline(coached.session) == "Take that back?"
    assert "and the win; g8 is better." in coached.controller.advice
    assert coached.controller.picture.rings == {BLUNDER: Ring.MISTAKEN, BEST: Ring.ADVISED}
    coached.do("take_back")
    assert (coached.moves, coached.controller.advice) == ("", "")
    assert BEST in coached.session.playable


@pytest.mark.parametrize("answer", ["play_on", "coach"])
def test_the_computer_answers_a_mistake_that_is_kept(coached, answer):
    coached.controller.choose_square(BLUNDER)
    coached.settle()
    coached.do(answer)
    assert coached.session.is_thinking
    assert not coached.controller.advice


def test_a_good_move_goes_by_and_stop_skips_the_check(coached):
    coached.controller.choose_square(BLUNDER)
    coached.do("stop")
    assert coached.session.is_thinking
    coached.do("undo")
    coached.controller.choose_square(BEST)
    coached.settle()
    coached.wait()
    assert len(coached.session.game.moves) == 2


def test_the_clocks_wait_with_the_coach(coached):
    coached.session.set_time_control(TimeControl(60, 0))
    coached.controller.choose_square(BLUNDER)
    coached.settle()
    coached.wait(100)
    assert [coached.session.clock.remaining(colour) for colour in Colour] == [60, 60]
    assert coached.controller.coach.warning


def test_the_choice_is_remembered_even_for_a_new_game(start):
    app = start()
    assert not app.session.coached
    app.do("coach")
    app.close()
    assert start("human", "human").session.coached


def test_a_hint_is_given_once_and_stays_the_same(app):
    app.play("f5d6c3")
    app.do("hint")
    assert not app.controller.picture.rings
    app.settle()
    words, (square,) = app.controller.advice, app.controller.picture.rings
    assert words.startswith(f"Hint: {move_name(square)} ")
    app.do("undo", "redo", "hint")
    assert not app.controller.coach.busy
    assert app.controller.advice == words


def test_why_this_move_explains_the_engines_best(app):
    app.paste(ENDGAME)
    app.do("leave", "why")
    app.settle()
    assert app.controller.advice.startswith(f"{move_name(app.controller.ranking[0].move)} ")
    app.do("why")
    assert not app.controller.advice


def test_why_this_move_waits_for_the_engines_lines(app):
    app.play("f5")
    app.do("why")
    app.work()
    (worker,) = app.workers
    worker.outbox = [next(news for news in worker.outbox if news.kind == "posted")]
    app.wait()
    assert all(choice.book for choice in app.controller.ranking)
    assert app.controller.advice == "Looking for the reason…"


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
def test_a_feature_is_shaded(app, feature, shaded):
    app.paste(f"-OX{'-' * 60}X X")
    app.do("leave")
    app.controller.draw(feature)
    assert " ".join(map(move_name, app.controller.picture.shaded)) == shaded


def test_parity_shades_only_the_odd_regions():
    assert advice.drawing(Board((1 << 62) - 2, 0), Feature.PARITY)[0] == [0]
