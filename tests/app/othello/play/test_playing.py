import pytest

from parlour.app.jobs import News
from parlour.app.othello.play import status
from parlour.app.othello.play.clock import TimeControl
from parlour.othello import Choice, Colour, Game, parse_move
from parlour.othello.board_picture import Ring

PLAYER = "class Mine:\n    def choose(self, game, request):\n        return {}\n"


def test_a_pass_is_played_announced_and_undone(app):
    assert not app.commands["undo"].enabled()
    app.play("c4c3f5b4a4a5b2a3")
    assert status.announcement(app.session) == "Black has no move and passes."
    assert status.headline(app.session) == "White to move"
    app.do("undo")
    assert (app.moves, status.announcement(app.session)) == ("c4c3f5b4a4a5b2", "")


def test_squares_out_of_turn_or_illegal_do_nothing(start):
    app = start("human", "classic")
    for name in ("a1", "d4", "f5", "d6"):
        app.controller.choose_square(parse_move(name))
    assert app.moves == "f5"


def test_an_illegal_square_is_explained_until_a_move_is_made(app):
    for name, reason in (("a1", "a1 would trap no white disc"), ("d4", "d4 is taken")):
        app.controller.choose_square(parse_move(name))
        assert reason in app.controller.refusal
    app.play("f5")
    assert app.controller.refusal == ""


def test_a_computers_move_comes_only_in_advance_and_after_a_pause(start):
    app = start("human", "classic")
    app.session.pace_seconds = 1
    app.play("f5")
    app.work()
    assert app.session.thought is None
    app.wait(0.75)
    assert (app.moves, bool(app.session.thought)) == ("f5", True)
    app.wait(0.25)
    assert len(app.session.game.moves) == 2
    assert app.session.study.record.date == "2001-02-03"


def test_a_new_game_discards_the_answer_to_the_old(start):
    app = start("human", "classic")
    app.play("f5")
    app.work()
    app.do("new")
    app.wait(5)
    assert (app.session.game, app.session.thought) == (Game(), None)


def test_undo_and_redo_go_by_the_persons_turns(start):
    app = start("human", "classic")
    session = app.session
    for _ in range(2):
        session.play(session.playable[0])
        app.settle()
    played = session.game
    app.do("undo", "undo")
    assert session.game == Game()
    app.do("redo")
    assert session.game == played.until(2)
    session.play(session.playable[-1])
    assert session.study.record.game == session.game
    assert len(session.study.line[2].children) == 2


def test_a_hint_is_ringed_until_the_move_is_made(app):
    app.do("hint")
    app.settle()
    ((square, ring),) = app.controller.picture.rings.items()
    assert ring is Ring.ADVISED
    assert not app.controller.picture.scores
    app.session.play(square)
    assert not app.controller.picture.rings


def test_stop_makes_the_computer_play_its_best_so_far_at_once(start):
    app = start("classic:depth=60", "human")
    app.workers[0].outbox.append(News("posted", Choice(parse_move("e6"))))
    app.wait()
    app.do("stop")
    assert (app.moves, app.notices) == ("e6", [])


def test_stop_before_any_thought_plays_a_quick_move_and_says_so(start):
    app = start("classic:depth=60", "human")
    app.do("stop")
    assert len(app.session.game.moves) == 1
    assert "no move ready" in app.notices[-1]


def test_a_fallen_flag_ends_the_game_and_undo_plays_on_untimed(app):
    session, finished = app.session, []
    session.finished.connect(finished.append)
    session.set_time_control(TimeControl(60))
    app.wait(500)  # before the first move, which is free
    app.play("f5")
    app.wait(59)
    assert not finished
    app.wait(1)
    assert [str(record.result) for record in finished] == ["Black won on time"]
    assert (status.headline(session), session.playable) == ("Black wins on time.", [])
    app.do("undo")
    app.play("d3")
    assert (session.clock, session.study.record.result) == (None, None)


def test_a_computer_is_told_its_time_and_not_charged_for_starting_up(start, tmp_path):
    answer = "19 if (request.clock_seconds, request.increment_seconds) == (180, 2) else 26"
    (tmp_path / "mine.py").write_text(PLAYER.format(answer))
    app = start("human", "human")
    app.session.set_time_control(TimeControl(180, 2))
    app.session.set_player(Colour.BLACK, f"{tmp_path / 'mine.py'}:Mine")
    app.wait(30)
    app.settle()
    assert (app.moves, app.session.clock.remaining(Colour.BLACK)) == ("d3", 182)


def test_a_random_opening_is_imposed(app):
    app.do("random")
    app.settle()
    assert len(app.session.game.moves) == app.controller.study.record.imposed_moves == 8


def test_playing_on_from_a_studied_game_leaves_it_as_it_was(start):
    app = start("human", "classic")
    app.paste("f5f6e6f4")
    record = app.controller.study.record
    app.do("first")
    app.play("c4")
    app.do("play")
    app.settle()
    assert (record.game.transcript(), record.white) == ("f5f6e6f4", "")
    played = app.session.game
    app.do("review")
    assert (app.controller.study.record.game, len(played.moves)) == (played, 2)
    app.do("earlier")
    assert app.controller.study.record is record


def test_text_that_cannot_be_a_spec_is_refused(app):
    app.session.set_player(Colour.BLACK, "a\0b")
    assert (app.session.specs[Colour.BLACK], len(app.notices)) == ("human", 1)


def test_choosing_a_failed_player_again_starts_it_afresh(start, tmp_path):
    spec = f"{tmp_path / 'mine.py'}:Mine"
    app = start(spec, "human")
    app.settle()
    assert status.headline(app.session) == "Black needs another player"
    (tmp_path / "mine.py").write_text(PLAYER.format(19))
    app.session.set_player(Colour.BLACK, spec)
    app.settle()
    assert app.moves == "d3"


@pytest.mark.parametrize("command", ["study", "random"])
def test_the_first_compile_is_shown(app, command):
    app.do(command)
    app.workers[0].outbox.append(News("compiling", 0.25))
    app.wait()
    assert app.controller.compiled_fraction == 0.25
    app.settle()
    assert app.controller.compiled_fraction is None


def test_a_pass_is_not_announced_once_the_game_is_over(app):
    app.paste(
        "f5d6c4d3c6f4d2g6g5c2d7e6f6e7h7g4d8d1e2f7g8f8b1h6e8c8h5h8h4e3"
        "f2g7c1h3g3a1f3g2h2c3b4e1f1c7b2a4a5b5b8c5b7b3a2a3a6a7b6h1a8g1"
    )
    assert app.session.game.board.is_over()
    assert status.announcement(app.session) == ""
