"""Two devices that share nothing but links."""

import random
from pathlib import Path

import pytest

from parlour.app.othello.games.friend_links import Letter, friend_fragment, read_friend_link
from parlour.errors import ParlourError
from parlour.othello import Colour, Game
from parlour.othello.formats.transcript import parse_transcript

FIXTURES = Path(__file__).parents[2] / "fixtures" / "othello"
SAMPLE = (FIXTURES / "friend-link-v1.txt").read_text("ascii").strip()


def send(tab, *squares):
    tab.click(*(f"{it}, legal move" for it in squares), "Send the link")
    return tab.clipboard.partition("#")[2]


def games(tab):
    return [it.listing.moves for _id, it in tab.page.othello.games.listed()]


def link(moves, sender=Colour.WHITE, like=SAMPLE):
    return friend_fragment(Letter(read_friend_link(like).key, sender, parse_transcript(moves)))[1:]


@pytest.fixture
def pair(device):
    """After f5 d6, with the links so far."""
    (ann := device.open("othello")).click("Play a friend")
    bob = type(device)().open(first := send(ann, "f5"))
    ann.go(second := send(bob, "d6"))
    return ann, bob, first, second


def test_a_side_that_must_pass_gets_both_moves_in_one_link(device):
    ann = device.open(link("c4c3f5b4a4a5"))
    bob = type(device)().open(send(ann, "b2"))
    bob.click("a3, legal move")
    assert "Black has no move and passes." in bob.text
    ann.go(send(bob, "f4"))
    assert "Your friend played a3, f4." in ann.text


def test_a_game_is_played_to_its_end_through_reloads_and_new_tabs(device):
    chance, game = random.Random(0), Game()
    while game.board.empties > 8:
        game = game.play(chance.choice(game.board.legal_moves()))
    mover = device.open(link(game.transcript(), game.board.turn.opponent))
    waiter = type(device)().open("othello")
    while "Review the game" not in mover.text:
        while legal := [it for it in mover.controls if "legal move" in it[1].get("aria-label", "")]:
            mover.click(chance.choice(legal))
        if chance.random() < 0.4:
            mover.reload()
        if chance.random() < 0.4:
            waiter = waiter.device.open()
        waiter.go(send(mover))
        assert waiter.notices == []
        mover, waiter = waiter, mover
    assert games(mover) == games(waiter)
    assert parse_transcript(*games(mover)).board.is_over()
    mover.go(mover.address.replace("friend", "study"))
    assert mover.address.startswith("othello/study/")


def test_my_games_says_whose_turn_it_is(pair):
    ann, bob, *_links = pair
    assert "Your friend played d6. You are Black." in ann.text
    assert ann.named("d6, White, shaded, last move")
    assert "Your turn" in ann.device.open("othello/games").text
    assert "Their turn" in bob.device.open("othello/games").text
    ann.click("c3, legal move")
    assert "Send your move" in ann.device.open("othello/games").text


def test_a_move_can_be_taken_back_only_until_it_is_sent(pair):
    ann = pair[0]
    ann.click("c3, legal move", "Take it back")
    assert games(ann) == ["f5d6"]
    assert "Take it back" not in ann.text
    send(ann, "c4")
    assert "Take it back" not in ann.text


def test_an_old_link_or_ones_own_changes_nothing(pair):
    ann, bob, first, second = pair
    bob.go(first)
    assert "old one" in bob.notices[0]
    ann.click("c3, legal move")
    ann.go(second)
    assert (games(ann), games(bob)) == (["f5d6c3"], ["f5d6"])
    ann.go(send(ann))
    assert "your own link" in ann.notices[-1]
    assert "legal move" not in str(ann.elements)


def test_a_link_whose_earlier_moves_differ_says_so(pair):
    ann, _bob, first, _second = pair
    ann.go(link("f5f6e6f4", like=first))
    assert "Move 2 was d6 here, but the link has f6" in ann.text
    assert games(ann) == ["f5d6"]
    ann.submit()
    ann.go(link("f5d6c3d3", like=first))
    assert "moves of yours" in ann.notices[-1]
    assert sorted(games(ann)) == ["f5d6c3d3", "f5f6e6f4"]


@pytest.mark.parametrize("screen", ["play", "study", "edit", "problem", "try/0"])
def test_no_screen_scores_the_game_until_it_ends(pair, screen):
    ann = pair[0]
    address = ann.address
    ann.go(address.replace("friend", screen))
    assert ann.address == address
    ann.click("More")
    assert not {"Hint", "Study", "Review", "Share"} & set(ann.text.split())


def test_a_resignation_travels_and_opens_study(pair):
    ann, bob, *_links = pair
    ann.click("More", "Resign")
    ann.submit()
    bob.click("Paste their link")
    bob.submit(text=f"#{send(ann)}.")
    assert "You won Black resigned." in bob.text
    bob.go(bob.address.replace("friend", "study"))
    assert bob.address.startswith("othello/study/")


def test_a_shared_message_can_be_pasted_whole(pair):
    ann, bob, *_links = pair
    send(ann, "c3")
    bob.click("Paste their link")
    bob.submit(text=ann.clipboard)
    assert games(bob) == ["f5d6c3"]


def test_the_samples_open(device):
    device.stored["othello-game-0a.json"] = (FIXTURES / "friend-game-v1.json").read_bytes()
    tab = device.open(SAMPLE.partition("#")[2])
    assert (tab.address, games(tab)) == ("othello/friend/0a", ["f5d6c3d3"])


def test_a_link_that_is_cut_changed_or_newer_is_refused():
    start = SAMPLE.index("#") + 1
    cut = [SAMPLE[:end] for end in range(start, len(SAMPLE))]
    changed = [f"{SAMPLE[:at]}x{SAMPLE[at + 1 :]}" for at in range(SAMPLE.index("&"), len(SAMPLE))]
    for text in (*cut, *changed):
        with pytest.raises(ParlourError):
            read_friend_link(text)
    with pytest.raises(ParlourError, match="newer"):
        read_friend_link(f"{SAMPLE}&v=2")
