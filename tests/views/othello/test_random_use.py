"""Seeded walks of taps, keys, reloads, Back and second tabs."""

import json
import random

import pytest

from parlour.app.othello.games.stored import PREFIX
from parlour.othello import read_games
from parlour.othello.symmetry import position_key

PASTES = ["f5d6c3d3c4", "#othello=d3c5&at=1", "f5d6\nf5f6", "f5f5", f"-OX{'-' * 60}X X"]
SLOW = ("Level 8", "Level 9", "Level 10", "Classic", "Endgames", "Next cut-off", "Archive")


def made(device):
    """Every position and comment of My games."""
    found = set()
    for name, content in device.stored.items():
        if name.startswith(PREFIX) and (game := json.loads(content))["listing"]:
            for node in read_games(game["sgf"]).records[0].root.walk():
                found |= {position_key(node.board), node.comment}
    return found


def name_of(node):
    return node[1].get("aria-label") or str(node[2])


def use(tab, chance):
    """Do one thing, and say whether it asked for something to be deleted."""
    kind = chance.choice(["tap"] * 6 + ["move"] * 3 + ["key", "paste", "reload", "back"])
    squares = [it for it in tab.controls if "legal move" in name_of(it)]
    if any(it[0] == "footer" for it in tab.elements) and chance.random() < 0.7:
        title = tab.elements[0][1]["aria-label"]
        fields = [it[1] for it in tab.elements if it[0] in ("input", "textarea")]
        tab.submit(**{it["name"]: str(chance.randint(0, 9)) for it in fields if "name" in it})
        return title in ("Delete", "Comment")
    if kind == "move" and squares:
        tab.click(chance.choice(squares))
    elif (
        kind == "key" and (keys := tab.effects["shortcuts"][0]) and not tab.tab.browser.dialogs.open
    ):
        tab.press(key := chance.choice(keys[24:] or keys))
        return key == "Delete"
    elif kind == "paste":
        tab.send("pasted", chance.choice(PASTES))
        tab.wait()
    elif kind == "reload":
        tab.reload()
    elif kind == "back":
        tab.back(chance.choice([1, 1, -1]))
    else:
        controls = [
            it
            for it in tab.controls
            if it[1].get("class") != "square"
            and it[1].get("href", "#othello").startswith("#othello")
            and not any(word in name_of(it) for word in SLOW)
        ]
        tab.click(control := chance.choice(controls))
        return "Delete from" in name_of(control)
    return False


@pytest.mark.parametrize("seed", range(3))
def test_nothing_is_lost_and_nothing_goes_wrong(device, launch, seed):
    chance, tabs, before = random.Random(seed), [launch(white="random")], set()
    for _ in range(120):
        if chance.random() < 0.04:
            tabs = [tabs[-1], device.open(tabs[-1].address)]
            device.tabs[:] = tabs
        has_deleted = use(tab := chance.choice(tabs), chance)
        before, lost = (now := made(device)), before - now
        assert has_deleted or not lost
        if studying := getattr(tab.page.view, "studying", None):
            picture = studying.picture
            assert {it.move for it in picture.scores} <= set(picture.board.legal_moves())
