"""Pac-Man's screens, as a player uses them."""

import io
import random
import time
from pathlib import Path

import psutil
import pytest
from PIL import Image

from parlour.app.pacman.play import isolated_strategies
from parlour.app.pacman.play.unfinished import kept_games
from parlour.pacman import Direction, Game, RandomAgent, load_replay, save_replay
from parlour.pacman.replay.timeline import record_agent
from parlour.pacman.rules.steering import find_preset
from parlour.views.host import Ability

FIXTURES = Path(__file__).parents[1] / "fixtures"
LOCAL = Ability.LINKS | Ability.PROGRAMS | Ability.FILES_IN_PLACE
TRAP = b"%%%%%%%%%%%\n%G   .. P.%\n%%%%%%%%%%%\n"
CODE = """
import pathlib, time
pathlib.Path(__file__).with_name("imported").touch()

class Mine:
    def choose(self, seen, *_): return max(seen.exits)

class Faulty:
    def choose(self, *_): return 1 / 0

class Stuck:
    def choose(self, *_): time.sleep(600)
"""


@pytest.fixture(autouse=True)
def quick_sounds(monkeypatch):
    monkeypatch.setattr("parlour.views.pacman.devices.samples", lambda name: b"")


@pytest.fixture
def imported(tmp_path, monkeypatch):
    """The file that `mine.py` leaves when it is imported."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text(CODE)
    return tmp_path / "imported"


def watch(tab, seconds=0.25):
    """Nothing moves until the script has measured the canvas."""
    tab.send("resize", 380, 420, 1)
    tab.wait(seconds, step=0.25)


def key(tab, *names):
    for name in names:
        tab.send("key_down", name, name)
        tab.send("key_up", name)
    tab.wait(0.1)


def pad(tab, *buttons):
    for button in buttons:
        tab.send("gamepad", [[button]], [[0, 0]])
        tab.send("gamepad", [[]], [[0, 0]])


def session_of(tab):
    return tab.page.shown.session


def state_of(tab):
    return session_of(tab).game.state


def games_of(tab):
    return kept_games(tab.tab.browser.store)


def lose(device):
    tab = device.open("pacman")
    tab.upload({"trap.lay": TRAP}, "dropped")
    tab.click("Play")
    watch(tab, 30)
    assert "Game over" in tab.text
    return tab


def test_game_over_signs_shares_and_is_still_there_after_a_reload_or_back_and_forward(device):
    tab = lose(device)
    tab.click("New high score!")
    tab.submit(text="toolong")
    assert "up to three" in tab.text
    tab.submit(text="ada")
    stored, seed = dict(device.stored), session_of(tab).game.seed
    for act in tab.reload, lambda: (tab.back(), tab.back(-1)):
        act()
        watch(tab, 1)
        assert ("Game over" in tab.text, "ADA" in tab.text, device.stored) == (True, True, stored)
    tab.click("Share")
    words, link = tab.clipboard.split("\n")
    friend = type(device)().open(link.partition("#")[2])
    assert "20 points" in words
    assert (session_of(friend).game.seed, session_of(friend).game.maze.text) == (
        seed,
        TRAP.decode(),
    )
    tab.click("Play again")
    assert (state_of(tab).score, len(games_of(tab))) == (0, 2)


def test_the_daily_link_resumes_and_other_games_replace_nothing(device):
    tab = device.open("pacman=daily")
    watch(tab, 3)
    key(tab, "P")
    state, address = state_of(tab), tab.address
    tab.reload()
    assert state_of(tab) == state
    tab.go("pacman=snug")
    watch(tab, 3)
    tab.go("pacman=daily")
    assert (state_of(tab), tab.address, len(games_of(tab))) == (state, address, 2)


def test_a_closed_tabs_game_and_score_are_found_from_another(device):
    first, second = device.open("pacman/scores"), device.open("pacman=random:7&ghosts=greedy")
    watch(second, 3)
    second.send("hidden", True)
    second.close()
    first.wait()
    assert "Random maze 7 Greedy ghosts" in first.text
    for address, link in ("pacman/scores", "1"), ("pacman/games", f"{state_of(second).score} "):
        first.go(address)
        first.click(link)
        assert state_of(first) == state_of(second)


def test_old_scores_and_games_are_found_and_kept_while_nothing_can_be_saved(device):
    device.stored["pacman-scores.json"] = (FIXTURES / "pacman" / "scores-v1.json").read_bytes()
    device.stored["pacman-game-1.json"] = (FIXTURES / "web" / "pacman-game-v1.json").read_bytes()
    device.is_full = True
    tab = device.open("pacman/scores")
    assert ("Classic maze" in tab.text, "14,200" in tab.text) == (True, True)
    assert "pacman-game-1.json" in device.stored
    device.is_full = False
    tab.reload()
    assert "pacman-game-1.json" not in device.stored
    tab.go("pacman")
    tab.click("Continue")
    assert state_of(tab).score == 170


def test_a_link_has_the_ghosts_that_are_playing(device):
    tab = device.open("pacman=classic&ghosts=bfs")
    watch(tab, 1)
    tab.click("Pause", "Greedy", "More", "Copy link")
    assert "ghosts=greedy" in tab.clipboard


def test_a_newcomer_is_shown_each_ghosts_reasons_and_the_greedy_sums(device):
    tab = device.open("pacman")
    tab.click("See the ghosts think")
    assert all(words in tab.text for words in ("four tiles ahead", "from Blinky", "steps"))
    tab.click("Greedy", "Inky")
    assert ("500 \N{MINUS SIGN} " in tab.text, "Pinky" in tab.text) == (True, False)
    tab.go("pacman")
    assert "Continue" not in tab.text


def test_buttons_keep_their_places_and_few_frames_render_the_tree(device):
    tab = device.open("pacman=classic")
    key(tab, "T")
    watch(tab, 2)
    trees, tools = tab.effects["tree"][0], []
    tab.wait(2, step=1 / 60)
    assert tab.effects["tree"][0] - trees < 15
    for _ in range(2):
        bar = [it for it in tab.elements if it[1].get("class") == "toolbar"][-1]
        tools.append([it[2][1][2][0] for it in bar[2]])
        key(tab, "P")
    assert tools == [[first, "Thoughts", "Mute", "More"] for first in ("Pause", "Resume")]


@pytest.mark.parametrize("event", [("blur",), ("hidden", True), ("plugged", False)])
def test_being_called_away_pauses_a_person_and_stops_the_siren(device, event):
    for link, pauses in ("pacman=classic", True), ("pacman=classic&agent=random", False):
        tab = device.open(link)
        watch(tab, 3)
        assert tab.effects["drone"] == ["siren 0"]
        tab.send(*event)
        tab.wait()
        assert session_of(tab).paused == pauses
        assert (tab.effects["drone"] == [None]) == pauses or event[0] == "hidden"
        assert ("hush" in tab.effects) == (event[0] == "hidden")


def test_a_rebound_key_a_swipe_the_mouse_and_a_gamepad_steer(device):
    tab = device.open("pacman/keys")
    tab.click("Up")
    key(tab, "I")
    pad(tab, 13)
    assert tab.effects["work_menu"] == ["down"]
    tab.go("pacman=classic")
    watch(tab)
    for act, way in (
        (lambda: key(tab, "I"), Direction.UP),
        (lambda: tab.send("swipe", 20, 3, 1), Direction.RIGHT),
        (lambda: tab.send("mouse", 0, 320), Direction.LEFT),
        (lambda: pad(tab, 13), Direction.DOWN),
    ):
        act()
        tab.wait(0.1)
        assert state_of(tab).pacman.wish is way


def test_a_bad_link_or_file_is_explained_and_changes_nothing(device):
    tab = device.open("pacman=nowhere")
    assert (tab.address, "must be one of" in tab.notices[0]) == ("pacman", True)
    for name, content, cause in ("a.lay", b"%..%", "has no P"), ("a.replay", b"x", "not a Parlour"):
        tab.upload({name: content}, "dropped")
        assert cause in tab.notices[0]
    assert device.stored == {}


def test_a_launch_starts_once_and_a_maze_file_is_read_in_place(device, tmp_path):
    (path := tmp_path / "mine.lay").write_bytes(TRAP)
    options = {"pacman": {"maze": str(path), "level": 3, "ghosts": "greedy"}}
    tab = device.open("pacman/launch", can=LOCAL, options=options)
    tab.reload()
    assert (state_of(tab).level, session_of(tab).ghosts, len(games_of(tab))) == (3, "greedy", 1)
    path.write_text("%P....%")
    tab.click("More", "Restart")
    assert len(state_of(tab).dots) == 4


def test_the_sandbox_runs_the_learners_code_and_offers_no_link_or_file(device, imported):
    options = {"pacman": {"ghosts": "mine.py:Mine"}}
    tab = device.open("pacman/launch", can=Ability(0), options=options)
    watch(tab, 4)
    tab.click("Pause")
    assert "His code chooses" in tab.text
    tab.click("More")
    assert not any(word in tab.text for word in ("link", "replay", "Leave", "Edit"))


@pytest.mark.parametrize(("screen", "start"), [("watch", "Watch"), ("options", "Play")])
def test_own_code_shows_its_traceback_and_is_not_run_from_storage(device, imported, screen, start):
    tab = device.open(f"pacman/{screen}", can=LOCAL)
    tab.click("Your own code")
    tab.submit(text="mine.py:Faulty")
    tab.click(start)
    while not session_of(tab).paused:
        watch(tab)
    assert "return 1 / 0" in tab.text
    tab.go("pacman")
    imported.unlink()
    tab.back()
    tab.go("pacman")
    imported.unlink()
    tab.reload()
    tab.go(f"pacman/game/{next(iter(games_of(tab)))}")
    watch(tab)
    assert "only if you choose it again" in tab.text
    assert not imported.exists()


@pytest.mark.parametrize("role", ["agent", "ghosts"])
def test_code_in_an_endless_loop_can_be_stopped(device, imported, monkeypatch, role):
    monkeypatch.setattr(isolated_strategies, "OVERDUE_SECONDS", 0.2)
    others = set(psutil.Process().children())
    tab = device.open("pacman/launch", can=LOCAL, options={"pacman": {role: "mine.py:Stuck"}})
    while "endless loop" not in tab.text:
        watch(tab)
        time.sleep(0.01)
    tab.click("Stop it")
    assert set(psutil.Process().children()) <= others


def test_a_replay_runs_no_code_outlasts_a_reload_and_is_taken_over(device, imported, tmp_path):
    game = Game(ghosts=find_preset("mine.py:Mine"))
    save_replay(path := tmp_path / "a.replay", record_agent(game, RandomAgent, max_ticks=600))
    imported.unlink()
    (tmp_path / "mine.py").write_text(f"{CODE}# Edited, so it would be run again.\n")
    tab = device.open("pacman/launch", options={"pacman": {"replay": path}})
    path.unlink()
    tab.reload()
    watch(tab)
    slider = tab.named("Position", tab.elements)
    tab.fire(slider, "keydown", "End")
    tab.press("ArrowLeft")
    watch(tab, 1.5)
    tab.reload()
    watch(tab)
    tab.press("H")
    assert (state_of(tab).ticks, session_of(tab).unranked_because) == (300, "Assisted")
    assert "Hunting ghosts take over" in tab.text
    assert not imported.exists()


def test_a_replay_is_saved_and_exported_as_gif_and_png(device, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tab = lose(device)
    tab.click("Watch the replay", "More")
    assert "GIF" not in tab.text
    tab = device.open(tab.address, can=LOCAL)
    tab.click("More", "Export GIF")
    tab.submit(text="1")
    for action in (), ("More", "Save picture"), ("More", "Save replay"):
        tab.click(*action)
        tab.submit(name="out")
    assert Image.open("out.gif").is_animated
    assert Image.open(io.BytesIO(Path("out.png").read_bytes())).height == 1160
    assert load_replay("out.replay").score == 20


def paint(tab, x, y, is_meant=True):
    tab.send("brush_down", 20 * x + 10, 20 * y + 10)
    tab.send("brush_up", is_meant)
    watch(tab)


def test_a_drawing_is_kept_tried_saved_replaced_only_on_request_and_deleted(device):
    tab = device.open("pacman/editor")
    tab.click("Empty room")
    watch(tab)
    paint(tab, 2, 2)
    paint(tab, 3, 2, is_meant=False)
    tab.reload()
    watch(tab)
    paint(tab, 5, 2)
    tab.click("Try it")
    watch(tab, 3)
    assert session_of(tab).game.maze.text.splitlines()[3].startswith("%.%..%.")
    tab.back()
    tab.click("Undo", "Save")
    tab.submit(text="den")
    assert (tab.address, tab.notices[0][:6]) == ("pacman/edit/mine:den", "Saved.")
    assert not tab.page.games.scores.tables
    tab.go("pacman/edit/snug")
    tab.click("Save")
    tab.submit(text="den")
    assert "already have" in tab.text
    tab.click("Cancel")
    tab.go("pacman/edit/mine:den")
    assert tab.page.shown.editor.layout.rows[2].startswith("%.%...")
    tab.click("More", "Delete")
    tab.submit()
    assert (tab.page.games.mazes.mazes, tab.page.games.settings.maze) == ({}, "classic")


def test_a_strange_file_is_mended_by_gamepad_and_written(device):
    tab = device.open("pacman/editor")
    tab.click("From a file")
    tab.upload({"odd.lay": b"%%%%%\n%Px.%\n%%%%%\n"})
    assert "became floor: 'x'" in tab.notices[0]
    pad(tab, 5, 12, 0, 1)
    tab.click("Save as a file")
    assert b"%P..%" in tab.downloads["odd-copy.lay"]


@pytest.mark.parametrize("seed", range(4))
def test_a_random_walk_loses_nothing_and_breaks_nothing(device, seed):
    rng, tabs, best = random.Random(seed), [device.open("pacman")], {}
    keys = ["ArrowUp", "ArrowLeft", "D", "S", "P", "T", "G", "R", "Escape", "Enter", "L", "N"]
    for _ in range(150):
        tab, roll = rng.choice(tabs), rng.random()
        if not tab.address.startswith("pacman"):
            tab.go(rng.choice(["pacman", "pacman=daily", "pacman/edit/snug"]))
        elif roll < 0.5:
            controls = [it for it in tab.controls if it[1].get("href", "#pacman")[:7] == "#pacman"]
            tab.click(
                rng.choice(
                    [it for it in controls if not {"Delete", "Rewind"} & set(str(it).split("'"))]
                )
            )
        elif roll < 0.6:
            key(tab, rng.choice(keys))
        elif roll < 0.65:
            paint(tab, rng.randrange(19), rng.randrange(21))
        elif roll < 0.7:
            pad(tab, rng.choice([0, 1, 2, 3, 5, 8, 12, 15]))
        elif roll < 0.8:
            tab.send("hidden", True)
            before = tab.address, set(games_of(tab)), getattr(tab.page.shown, "session", None)
            tab.reload()
            assert (tab.address, set(games_of(tab))) == before[:2]
            if before[2]:  # Another tab may have played on.
                wishes = session_of(tab).timeline.replay().tape.wishes
                assert wishes.startswith(before[2].timeline.replay().tape.wishes)
        elif roll < 0.9:
            before = set(games_of(tab))
            tab.back(rng.choice([1, 1, -1]))
            assert set(games_of(tab)) >= before
        elif len(tabs) < 3:
            tabs.append(device.open(tab.address))
        watch(tab, rng.choice([0.25, 1.5]))
        now = {name: max(game.scores) for name, game in games_of(tab).items()}
        assert all(now[name] >= points for name, points in best.items())
        best = now
    assert any(best.values())
