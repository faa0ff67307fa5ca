from pathlib import Path

import pytest

from parlour.app.backup.merging import take_in
from parlour.app.othello.application import Othello
from parlour.app.othello.learn.player_record import FILE_NAME
from parlour.app.othello.play.setup import Setup
from parlour.othello.board import Colour
from parlour.othello.ideas import Idea
from parlour.othello.players.fitting import MAX_RATING, Outcome, ratings

SAMPLE = Path(__file__).parents[3] / "fixtures" / "othello" / "record-v1.json"


def begin(app, setup=None):
    setup = setup or app.setup
    return app.resume(Othello.begin(app, setup.match, setup.opening).id)


def play_out(app, moves=60):
    while not app.session.result and (moves := moves - 1) >= 0:
        if playable := app.session.playable:
            app.session.play(playable[0])
        app.settle()
        app.wait()


def test_the_opponent_changes_between_games_and_never_within_one(app, start):
    app.welcome_newcomer()
    assert app.preferences.choices.coached
    begin(app)
    play_out(app, 3)
    start().record.add("elsewhere", Outcome(0, 25))
    app.record.load()
    assert app.resume(app.playing.game.id).specs[Colour.WHITE] == "fit:rating=0"
    assert Othello.begin(app, *app.playing.rematch).match.players == ("human", "fit:rating=100")


def test_a_game_counts_once_with_its_margin_and_its_ideas(app, start):
    session = begin(app)
    play_out(app)
    game, margin = app.playing.game, session.board.final_margin(Colour.BLACK)
    for _ in range(2):
        app.moments.look_through(game)
        app.settle()
    assert len(app.moments.of(game)) == 3
    session.step(-1)
    play_out(app)
    (entry,) = start().record.history.games.values()
    assert (entry.opponent_rating, entry.margin, bool(entry.missed)) == (200, margin, True)


@pytest.mark.parametrize(
    ("setup", "changes_seat", "counts"),
    [
        (Setup(), False, True),
        (Setup("level:2"), False, True),
        (Setup(), True, False),
        (Setup(handicap=2), False, False),
        (Setup("random"), False, False),
    ],
)
def test_only_an_even_game_against_one_rated_opponent_counts(app, setup, changes_seat, counts):
    begin(app, setup)
    play_out(app, 4)
    if changes_seat:
        app.playing.seat({Colour.WHITE: "level:1"})
    app.session.resign()
    assert (app.record.rating < 200) is counts


def test_two_tabs_and_a_backup_lose_no_game(store, start):
    one, two = start().record, start().record
    one.add("a", Outcome(200, 10))
    two.add("b", Outcome(200, -10))
    one.note_missed("a", ["corner"])
    assert [take_in(store, FILE_NAME, SAMPLE.read_bytes()) for _ in range(2)] == [True, False]
    history = start().record.history
    assert (len(history.ratings), history.most_missed[0]) == (5, (Idea.CORNER, 3))


def test_version_1_opens(store, start):
    store.write(FILE_NAME, SAMPLE.read_bytes())
    history = start().record.history
    assert history.ratings == [0, 115, 85]
    assert history.most_missed == [(Idea.CORNER, 2), (Idea.WALL, 1)]


def test_a_win_never_lowers_the_rating_and_a_loss_never_raises_it():
    assert ratings(500, [Outcome(100, 40), Outcome(900, -40)]) == [500, 500, 500]
    assert ratings(0, [Outcome(0, -64), Outcome(1000, 64)]) == [0, 0, 608]
    assert ratings(900, [Outcome(900, 64)])[-1] == MAX_RATING
