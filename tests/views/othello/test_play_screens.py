import shlex
import sys
from pathlib import Path

import pytest

from parlour.views.host import Ability

TESTS = Path(__file__).parents[2]
LOCAL = Ability.LINKS | Ability.PROGRAMS | Ability.THREADS


def moves(tab):
    return tab.page.view.session.game.transcript()


def styled(tab, word):
    return [it for it in tab.elements if word in it[1].get("class", "").split()]


def switch(tab, number, is_on):
    tab.fire([it for it in tab.elements if it[1].get("role") == "switch"][number], "change", is_on)


def test_one_who_knows_the_rules_is_playing_after_one_tap_and_a_reload_starts_nothing(device):
    tab = device.open("othello/known")
    tab.click(styled(tab, "primary")[0], "a1")
    assert "would trap nothing" in tab.text
    tab.click("f5")
    game, address = moves(tab), tab.address
    assert (len(game), "Your move" in tab.text, tab.effects["play"]) == (4, True, ["move"])
    tab.reload()
    tab.back()
    assert "Continue" in tab.text
    tab.back(-1)
    assert (tab.address, moves(tab), len(tab.page.othello.games.listed())) == (address, game, 1)


def test_a_game_is_set_up_as_chosen_and_played_again(device):
    tab = device.open("othello/known")
    tab.click(styled(tab, "segments")[0][2][1], "Opponent", "Classic", "Classic, depth 2")
    tab.click("Start", "Random opening", "Clock", "Custom clock")
    times = {f"{side} {it}": "0" for side in ("Black", "White") for it in ("seconds", "increment")}
    tab.submit(**times, **{"Black minutes": "1", "White minutes": "0"})
    assert "White needs some time" in tab.text
    tab.submit(**times, **{"Black minutes": "1", "White minutes": "2"})
    tab.click(styled(tab, "primary")[0])
    assert (len(moves(tab)), "2:00" in tab.text) == (18, True)
    tab.click("More", "Classic search tree", "Next cut-off")
    assert "at depth 2" in tab.text
    tab.click("Close")
    tab.wait(121, step=11)
    assert "You lose White ran out of time." in tab.text
    tab.click("Play again")
    assert (len(moves(tab)), len(tab.page.othello.games.listed())) == (18, 2)


def test_only_the_discs_that_a_move_turns_flip_and_muting_lasts(launch):
    tab = launch()
    tab.click("Mute")
    tab.reload()
    for key in "TF5":
        tab.press(key)
    assert (len(styled(tab, "flip")), "play" in tab.effects) == (1, False)
    assert styled(tab, "square")[0][1]["aria-label"] == "a8, empty"


def test_a_second_tab_follows_a_game_and_runs_no_clock_of_its_own(device, launch):
    first = launch()
    first.click("More", "Clock", "5:00", "f5")
    second = device.open(first.address)
    second.click("d6")
    first.wait(3)
    assert (moves(first), "Paused" in first.text) == ("f5d6", True)
    first.click("Continue here", "c3")
    second.wait()
    assert (moves(second), len(second.page.othello.games.listed())) == ("f5d6c3", 1)
    first.click("Games", "Delete")
    first.submit()
    second.wait()
    assert (second.address, second.page.othello.games.listed()) == ("othello/games", [])


def test_the_sandbox_shows_a_slip_in_white_at_once_and_offers_no_way_out(launch, tmp_path):
    (tmp_path / "mine.py").write_text("1 / 0")
    tab = launch(white=f"{tmp_path / 'mine.py'}:Mine", can=Ability(0))
    assert "White needs another player" in tab.text
    assert "1 / 0" in tab.text
    for way in (["More"], ["Study this game"], ["Games"]):
        tab.click(*way)
        assert not [
            it for it in ("Share", "Open a file", "Another player") if it in str(tab.elements)
        ]


def test_a_typed_player_runs_only_when_it_is_chosen(device, tmp_path):
    source = "import pathlib\npathlib.Path(__file__).with_name('ran').touch()\n"
    player = "class Mine:\n  def choose(self, game, request): return game.board.legal_moves()[0]\n"
    (path := tmp_path / "mine.py").write_text(source + player)
    tab = device.open("othello/known", can=LOCAL)
    tab.click("Opponent", "Another player")
    tab.submit(text="a\0b")
    assert tab.tab.browser.dialogs.open
    tab.submit(text=f"{path}:Mine")
    tab.click(styled(tab, "primary")[0], "f5")
    (tmp_path / "ran").unlink()
    path.write_text(f"{source}{player}# Edited, so it would be run again.\n")
    tab.reload()
    tab.click("d3")
    assert (moves(tab), (tmp_path / "ran").exists()) == ("f5f4d3", False)
    tab.click("Choose a player", "Another player")
    tab.submit(text=f"{path}:Mine")
    assert len(moves(tab)) == 8


def add_engine(tab, *hints, **fields):
    engine = TESTS / "othello" / "protocols" / "hinting_engine.py"
    command = shlex.join([sys.executable, "-S", str(engine), *hints])
    tab.click("Add an engine")
    tab.submit(**{"name": "Rival", "command": command, "folder": "", "depth": "12"} | fields)


def test_an_outside_engine_plays_and_analyses_under_its_name(device, monkeypatch):
    monkeypatch.setattr("parlour.app.othello.study.studying.ANALYSIS_SECONDS", 20)
    tab = device.open("othello/settings", can=LOCAL)
    add_engine(tab, "search F4E3 -3.5 0 12", "search f6e6 2 0 100%W")
    tab.choose("Analyst", "Rival")
    tab.go("othello=f5")
    assert "Rival: Win, proved" in tab.text
    tab.go("othello/known")
    tab.click(styled(tab, "segments")[0][2][1], "Opponent", "Rival")
    tab.reload()
    tab.click(styled(tab, "primary")[0])
    assert (moves(tab), tab.page.view.session.study.record.black) == ("f5", "Rival")
    tab.go("othello/settings")
    tab.click("Rival", "Remove this engine", "Back")
    assert tab.page.othello.preferences.choices.analyst == ""
    assert "Opponent Your match" in tab.text


def test_a_failing_analyst_is_named_and_replaced(device):
    tab = device.open("othello/settings", can=LOCAL)
    add_engine(tab, "crash")
    tab.choose("Analyst", "Rival")
    tab.go("othello=f5")
    assert "The analyst Rival failed" in tab.notices[0]
    assert len(styled(tab, "score")) == 3


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": " "}, "a name"),
        ({"name": "Human"}, "taken"),
        ({"command": ""}, "Give the command"),
        ({"command": "no-such-engine"}, "no program 'no-such-engine'"),
        ({"folder": "no-such-folder"}, "no folder"),
        ({"depth": "2.5"}, "from 1 to 60"),
    ],
)
def test_an_engine_that_does_not_work_is_not_saved(device, fields, cause):
    add_engine(tab := device.open("othello/settings", can=LOCAL), **fields)
    assert (cause in tab.text, device.stored) == (True, {})


@pytest.mark.parametrize(
    ("opening", "imposed"),
    [("c4e3f4c5d6f3e6c3d3", 8), ("f5d6c4d3c3f4c5b3", 8), ("f5d6c5f4e3c6d3", 0)],
)
def test_a_listed_xot_opening_is_imposed_in_any_symmetry_or_order(device, opening, imposed):
    tab = device.open("othello/settings")
    for content in (b"f5d6c5f4e3c6d3f6\r\nf5d6c3d3c4f4c5b3\r\n", b"f5d6"):
        tab.click("Choose an XOT list")
        tab.upload({"xot.txt": content})
    assert "no XOT list" in tab.notices[0]
    tab.go(f"othello={opening}")
    assert tab.page.view.studying.study.imposed == imposed
    tab.go("othello/settings")
    switch(tab, -1, False)
    tab.go(f"othello={opening}")
    assert tab.page.view.studying.study.imposed == 0


@pytest.mark.parametrize("is_full", [False, True])
def test_an_old_session_goes_only_once_its_games_are_saved(device, is_full):
    name = "othello-session-2.json"
    device.stored[name] = (TESTS / "fixtures" / "othello" / "session-v1.json").read_bytes()
    device.is_full = is_full
    for _twice in range(2):
        assert "2 games" in device.open("othello/games").text
    assert (name in device.stored) is is_full
