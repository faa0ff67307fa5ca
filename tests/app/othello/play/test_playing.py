import pytest

from parlour.app.jobs import News
from parlour.app.othello.games.stored import TimeControl
from parlour.app.othello.play import status
from parlour.app.othello.play.setup import Setup
from parlour.othello import Choice, Colour, Game, parse_move, parse_position
from parlour.othello.record import Result

PLAYER = "class Mine:\n    def choose(self, game, request):\n        return {}\n"
OPENING, SHORTEST_GAME = "f5d6c5f4e3c6d3f6", "e6f4e3f6g5d6e7f5c5"
BLACK_RESIGNED = Result(Colour.WHITE, reason="resignation")


def kept(app):
    return sorted(game.listing.moves for _, game in app.games.listed())


def test_a_pass_is_played_announced_and_undone(app):
    session = app.begin()
    assert not session.step_target(-1)
    app.play("c4c3f5b4a4a5b2a3")
    assert status.detail(session) == "Black has no move and passes."
    assert status.headline(session) == "White to move"
    session.step(-1)
    assert (app.moves, status.detail(session)) == ("c4c3f5b4a4a5b2", "Black played b2.")


def test_squares_out_of_turn_or_illegal_do_nothing(app):
    app.begin("human", "classic")
    app.play("a1d4f5d6")
    assert app.moves == "f5"


def test_a_computers_move_comes_only_in_advance_and_after_a_pause(app):
    app.begin("human", "classic").pace_seconds = 1
    app.play("f5")
    app.work()
    assert app.session.thought is None
    app.wait(0.75)
    assert (app.moves, bool(app.session.thought)) == ("f5", True)
    app.wait(0.25)
    assert len(app.session.game.moves) == 2
    assert app.session.study.record.date == "2001-02-03"


def test_undo_discards_the_computers_answer(app):
    app.begin("human", "classic")
    app.play("f5")
    app.work()
    app.session.step(-1)
    app.wait(5)
    assert (app.session.game, app.session.thought) == (Game(), None)


def test_undo_and_redo_go_by_the_persons_turns(app):
    session = app.begin("human", "classic")
    for _ in range(2):
        session.play(session.playable[0])
        app.settle()
    played = session.game
    session.step(-1)
    session.step(-1)
    assert session.game == Game()
    session.step(1)
    assert session.game == played.until(2)
    session.play(session.playable[-1])
    assert session.study.record.game == session.game
    assert len(session.study.line[2].children) == 2


def test_move_now_plays_the_best_so_far_or_else_a_quick_move(app):
    session = app.begin("classic:depth=60", "classic:depth=60")
    app.workers[0].outbox.append(News("posted", Choice(parse_move("e6"))))
    app.wait()
    assert (session.move_now(), app.moves) == (False, "e6")
    assert (session.move_now(), len(session.game.moves)) == (True, 2)


def test_a_fallen_flag_ends_the_game_and_undo_plays_on_untimed(app, start):
    session, finished = app.begin(timing=(TimeControl(60),) * 2), []
    session.finished.connect(finished.append)
    app.wait(500)  # before the first move, which is free
    app.play("f5")
    app.wait(59)
    assert not finished
    app.wait(1)
    assert [str(record.result) for record in finished] == ["Black won on time"]
    assert (status.detail(session), session.playable) == ("White ran out of time.", [])
    assert start().resume(app.playing.game.id).result.reason == "time"
    session.step(-1)
    app.play("d6")
    assert (app.moves, session.clock, session.result) == ("f5d6", None, None)


def test_each_side_has_its_own_time_and_no_reload_refunds_it(app, start):
    app.begin(timing=(TimeControl(600), TimeControl(30, 2)))
    app.play("f5")
    app.wait(5)
    app.play("d6")
    for left in (592, 584):
        app.wait(7.5)
        game_id, app = app.playing.game.id, start()
        assert app.resume(game_id).clock.seconds_left == (left, 27)


def test_a_computer_is_told_its_time_and_not_charged_for_starting_up(start, tmp_path):
    answer = "19 if (request.clock_seconds, request.increment_seconds) == (180, 2) else 26"
    (tmp_path / "mine.py").write_text(PLAYER.format(answer))
    app = start(spec := f"{tmp_path / 'mine.py'}:Mine")
    app.begin(spec, "human", (TimeControl(180, 2),) * 2)
    app.wait(30)
    app.settle()
    assert (app.moves, app.session.clock.remaining(Colour.BLACK)) == ("d3", 182)


def test_a_faulty_player_shows_before_its_turn_and_starts_afresh_when_chosen_again(start, tmp_path):
    app = start(spec := f"{tmp_path / 'mine.py'}:Mine")
    session = app.begin("human", spec)
    app.settle()
    assert status.headline(session) == "White needs another player"
    (tmp_path / "mine.py").write_text(PLAYER.format(parse_move("d6")))
    app.playing.seat({Colour.WHITE: spec})
    app.play("f5")
    app.settle()
    assert app.moves == "f5d6"


@pytest.mark.parametrize(
    "spec",
    ["gtp:engine", " NBoard :engine", "a.py:B", "a.b:C", "engine:Mine", "classic:heuristic=a.py:B"],
)
def test_a_stored_game_starts_no_program_by_itself(app, spec):
    app.preferences.change_setup(opponent=spec)
    session = app.begin(spec, spec)
    assert spec in status.detail(session)
    assert (app.workers, app.setup.opponent) == ([], "fit")


def test_the_person_resigns_even_on_the_computers_turn_and_undo_withdraws_it(app, start):
    session = app.begin("human", "random")
    app.play("f5")
    session.resign()
    app.settle()
    app.wait(1)
    assert (app.moves, session.result) == ("f5", BLACK_RESIGNED)
    assert start().resume(app.playing.game.id).result == BLACK_RESIGNED
    session.step(-1)
    assert (app.moves, start().resume(app.playing.game.id).result) == ("f5", None)


def test_resigning_after_undo_ends_the_game_there_and_loses_nothing(app):
    session = app.begin()
    app.play("f5d6c3")
    session.step(-1)
    session.resign()
    assert (app.playing.game.record.result, kept(app)) == (BLACK_RESIGNED, ["f5d6", "f5d6c3"])


def test_playing_on_after_the_end_leaves_the_game_as_it_ended(app):
    session = app.begin()
    app.play(SHORTEST_GAME)
    assert status.detail(session) == "Black wins 64-0, counting the empty squares."
    session.step(-1)
    app.play("g4")
    assert kept(app) == [SHORTEST_GAME, SHORTEST_GAME[:-2] + "g4"]


@pytest.mark.parametrize("corners", [-4, -1, 2, 3])
def test_a_handicap_gives_corners(app, start, corners):
    app.begin(opening=Setup(handicap=corners).opening)
    board, colour = start().resume(app.playing.game.id).board, [*Colour][corners < 0]
    held = [corner for corner in (0, 63, 7, 56) if board.colour_at(corner) is colour]
    assert (held, board.turn) == ([0, 63, 7, 56][: abs(corners)], Colour.BLACK)
    assert board.empties == 60 - abs(corners)


def test_undo_stops_at_an_imposed_opening(app):
    session = app.begin(opening=parse_position(OPENING))
    app.play("e6")
    session.step(-1)
    assert (app.moves, session.step_target(-1)) == (OPENING, None)


def test_a_name_that_was_not_typed_follows_the_seat(app):
    record = app.begin("random", "human").study.record
    record.black = "Ann"
    app.playing.swap_sides()
    assert (record.black, record.white) == ("Ann", "Parlour random")


def test_the_first_compile_is_shown(app):
    app.begin("human", "level:1")
    app.workers[0].outbox.append(News("compiling", 0.25))
    app.wait()
    assert app.compiled_fraction == 0.25
    app.settle()
    assert app.compiled_fraction is None
