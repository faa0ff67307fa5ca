import json
import random
from dataclasses import replace
from datetime import datetime
from unittest.mock import Mock

import pytest

from parlour.app.pacman.bookmark import Bookmark
from parlour.app.pacman.cabinet import Cabinet
from parlour.app.pacman.front_end import FrontEnd
from parlour.app.pacman.play.games import Choices
from parlour.app.pacman.replay.takeover import take_over
from parlour.pacman import Direction, Game, Playback, RandomAgent
from parlour.pacman.replay.timeline import record_agent
from parlour.support.store import MemoryStore


def open_cabinet(store, **choices):
    cabinet = Cabinet(FrontEnd(store, datetime.now), Choices(**choices), Mock(), Mock())
    return cabinet, Bookmark(store, "game.json", cabinet.notify)


@pytest.mark.parametrize("is_assisted", [False, True])
def test_a_game_is_resumed_exactly_until_it_is_left(is_assisted):
    store, rng = MemoryStore(), random.Random(1)
    first, bookmark = open_cabinet(store, ghosts="greedy")
    for turn in range(60):
        first.joystick.tap(rng.choice(list(Direction)))
        first.session.advance(0.2)
        if is_assisted and turn == 40:
            first.session.rewind()
            first.session.switch_ghosts("arcade")
            first.session.paused = False
    first.session.paused = True
    bookmark.follow(first.session)

    second, bookmark = open_cabinet(store)
    assert bookmark.resume(second)
    assert (second.game.state, second.session.ghosts) == (first.game.state, first.session.ghosts)
    assert second.session.paused
    assert second.session.unranked_because == ("assisted" if is_assisted else None)
    bookmark.follow(None)
    assert bookmark.resume(second) is None


def test_a_damaged_bookmark_gets_a_notice():
    store = MemoryStore()
    store.write("game.json", b'{"version": 1, "link": "#pacman=classic", "wishes": "0x"}')
    cabinet, bookmark = open_cabinet(store)
    assert bookmark.resume(cabinet) is None
    assert "damaged" in cabinet.notices.texts[0]


@pytest.fixture
def front_end(front_end):
    return replace(front_end, bookmark="game.json")


@pytest.mark.parametrize("mode", [{}, {"players": 2}, {"versus": True}, {"tour": True}])
def test_the_next_run_offers_to_continue(sit_down, mode):
    first, rng = sit_down(difficulty="hard", **mode), random.Random(2)
    while first.state.ticks < 900 or ("players" in mode and first.state.player == 0):
        first.press(rng.choice(["Up", "Down", "Left", "Right"]), rng.choice("WASD"))
        first.wait(0.25)
    state, replay = first.state.copy(), first.session.timeline.replay()
    first.cabinet.pages.show_title()

    second = sit_down()
    second.choose("Continue")
    assert (second.state, second.state.dice) == (state, state.dice)
    assert second.session.timeline.replay().tape == replay.tape


def test_a_resumed_game_has_one_high_score_and_is_forgotten_when_over(sit_down):
    player = sit_down(difficulty="hard")
    player.wait(2.5)
    table, early = player.session.setup.table_name, player.state.score
    player.cabinet.pages.show_title()
    assert [each.points for each in player.cabinet.scores.table(table)] == [early]
    player.choose("Play")  # By mistake.
    player.cabinet.pages.show_title()
    player.choose("Continue")
    player.press("P")
    player.lose()
    assert [each.points for each in player.cabinet.scores.table(table)] == [player.state.score]
    assert player.state.score > early
    assert "Continue" not in sit_down().rows


def test_a_recording_that_does_not_fit_is_explained_and_sets_no_score(sit_down, store):
    first = sit_down(difficulty="hard")
    first.wait(4)
    table = first.session.setup.table_name
    first.press("P")
    first.wait(0.1)
    saved = json.loads(store.read("game.json"))
    store.write("game.json", json.dumps(saved | {"turns": "00", "rolls": "00"}).encode())
    second = sit_down()
    second.choose("Continue")
    assert "cannot be resumed" in second.notice
    assert "Continue" not in second.rows
    assert second.cabinet.scores.table(table) == []


def test_the_game_is_saved_when_its_menu_opens(sit_down):
    first = sit_down(difficulty="hard")
    first.wait(4)
    first.press("Esc")
    first.wait(0.1)
    second = sit_down()
    second.choose("Continue")
    assert second.state == first.state


@pytest.mark.parametrize("plays_on", [False, True])
def test_a_replay_taken_over_displaces_it_only_by_scoring(sit_down, plays_on):
    player = sit_down(tour=True)
    player.wait(4)
    playback = Playback(record_agent(Game(), RandomAgent, max_ticks=150))
    playback.seek(150)
    assert playback.game.state.score
    take_over(player.cabinet, playback)
    player.wait(0.1)
    player.press("P")
    player.wait(2 if plays_on else 0)
    player.cabinet.pages.show_title()
    player.choose("Continue")
    assert player.session.setup.tour != plays_on
