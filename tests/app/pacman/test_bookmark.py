import random
from datetime import datetime
from unittest.mock import Mock

import pytest

from parlour.app.pacman.bookmark import Bookmark
from parlour.app.pacman.cabinet import Cabinet
from parlour.app.pacman.front_end import FrontEnd
from parlour.app.pacman.host import Choices
from parlour.pacman import Direction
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
