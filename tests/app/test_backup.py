import io
import json
import random
import zipfile
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from parlour.app.backup.file import read_backup, restore, write_backup
from parlour.app.othello.drill.deck import Deck
from parlour.app.othello.learn.player_record import PlayerRecord
from parlour.app.pacman.play.scores import HighScores, Score
from parlour.app.pacman.saved_mazes import SavedMazes
from parlour.app.workshop.files import Files
from parlour.errors import ParlourError
from parlour.othello import Colour
from parlour.support.store import FolderStore, MemoryStore

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAMPLES = {
    "course.json": "course/progress-v1.json",
    "othello-drills.json": "othello/drills-2.json",
    "othello-preferences.json": "othello/preferences-v1.json",
    "othello-session-1.json": "othello/session-v1.json",
    "othello-xot.json": "othello/xot-v1.json",
    "pacman-game.json": "pacman/unfinished-v2.json",
    "pacman-own-mazes.json": "pacman/own-mazes-v1.json",
    "pacman-scores.json": "pacman/scores-v2.json",
    "pacman-settings.json": "pacman/settings-v1.json",
    "workshop.json": "web/workshop-v1.json",
}


def stored(**blobs):
    store = MemoryStore()
    for name, fields in blobs.items():
        store.write(f"{name.replace('_', '-')}.json", json.dumps({"version": 1, **fields}).encode())
    return store


def carry(source, target):
    return restore(target, read_backup(write_backup(source), "a.parlour"))


def zipped(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as file:
        for name, text in members.items():
            file.writestr(name, text)
    return content.getvalue()


def test_the_sample_of_version_1_restores_all_but_its_engine(tmp_path):
    backup = read_backup((FIXTURES / "web" / "backup-v1.parlour").read_bytes(), "sample")
    assert restore(store := FolderStore(tmp_path / "data"), backup) == (True, [], ["Edax"])
    samples = {name: json.loads((FIXTURES / it).read_bytes()) for name, it in SAMPLES.items()}
    del samples["othello-preferences.json"]["engines"]
    assert {name: json.loads(store.read(name)) for name in store.names()} == samples
    assert not restore(store, backup).is_changed


def test_only_blobs_are_backed_up(tmp_path):
    for name in ("site.json", "othello-library.sqlite", ".site.json.lock"):
        (tmp_path / name).write_text("{}")
    backup = read_backup(write_backup(FolderStore(tmp_path), b"games"), "a")
    assert backup == ({"site.json": b"{}"}, b"games")


@pytest.mark.parametrize("seed", range(10))
def test_devices_that_trade_backups_lose_nothing(seed):
    dice, devices = random.Random(seed), [MemoryStore() for _ in range(3)]
    made = {"mazes": set(), "code": set(), "games": set(), "scores": set(), "lines": set()}

    def held(store):
        lines = Deck(store, date.today, pytest.fail).record.lines
        tables = HighScores(store, pytest.fail).tables.values()
        return {
            "mazes": set(SavedMazes(store, pytest.fail).mazes.values()),
            "code": {
                it["code"] for it in json.loads(store.read("workshop.json"))["files"].values()
            },
            "games": {store.read(name) for name in store.names("othello-game-")},
            "scores": {score.points for table in tables for score in table},
            "lines": set(lines.get(Colour.BLACK, ())),
        }

    for step in range(9):
        store, line = devices[step % 3], dice.choice(["f5d6", "f5f6", "f5f4", "f5d6c3"])
        SavedMazes(store, pytest.fail).add("mine", f"maze {step}")
        Files(store, notify=pytest.fail).open("mine.py", f"# {step}".encode())
        HighScores(store, pytest.fail).add("t", Score(step, 1, datetime.now(UTC), game=f"{step}"))
        Deck(store, date.today, pytest.fail).change_lines(
            lambda it, line=line: {Colour.BLACK: tuple({*it.get(Colour.BLACK, ()), line})}
        )
        store.write(f"othello-game-{step // 3:016x}.json", b'{"move": %d}' % step)
        made = {kind: things | held(store)[kind] for kind, things in made.items()}
        if dice.random() < 0.6:
            carry(*dice.sample(devices, 2))
    for other in devices[1:]:
        carry(other, devices[0])
        assert carry(other, devices[0]) == (False, [], [])
    assert held(devices[0]) == made


def test_a_game_that_went_on_keeps_one_score():
    earlier, later = MemoryStore(), MemoryStore()
    for store, points in ((earlier, 10), (later, 90)):
        HighScores(store, pytest.fail).add("t", Score(points, 1, datetime.now(UTC), game="one"))
    carry(later, earlier)
    assert [it.points for it in HighScores(earlier, pytest.fail).table("t")] == [90]


def test_an_othello_game_that_was_only_looked_at_since_is_not_doubled():
    here = stored(othello_game_1={"sgf": "(;)", "place": 1})
    assert not carry(stored(othello_game_1={"sgf": "(;)", "place": 2}), here).is_changed
    assert carry(stored(othello_game_1={"sgf": "(;B[f5])", "place": 1}), here).is_changed


def test_a_newcomers_record_is_rated_as_on_the_device_where_it_began():
    def record(began_new, ended):
        game = {"ended": ended, "opponent_rating": 100, "margin": 2}
        return stored(othello_record={"began_new": began_new, "games": {str(ended): game}})

    carry(record(True, 1), here := record(False, 2))
    history = PlayerRecord(here, pytest.fail).history
    assert (history.began_new, sorted(history.games)) == (True, ["1", "2"])


def test_two_answers_to_an_exercise_are_both_kept_and_the_better_runs():
    here = stored(course={"work": {"dfs": {"code": "a = 1\n\nb = 2\n", "points": 1}}})
    there = stored(course={"work": {"dfs": {"code": "a = 3\n", "points": 3}}})
    assert carry(there, here).is_changed
    assert not carry(there, here).is_changed
    assert json.loads(here.read("course.json"))["work"]["dfs"] == {
        "code": "a = 3\n\n\n# Your other answer:\n# a = 1\n# \n# b = 2\n",
        "points": 3,
    }


def test_a_record_with_no_rule_of_its_own_is_joined():
    here = stored(notes={"is_on": False, "name": "", "done": ["a"], "days": {"1": 5}})
    carry(stored(notes={"is_on": True, "name": "x", "done": ["b", "a"], "days": {"2": 6}}), here)
    joined = {"is_on": False, "name": "x", "done": ["a", "b"], "days": {"1": 5, "2": 6}}
    assert json.loads(here.read("notes.json")) == {"version": 1, **joined}


def test_damage_on_either_side_spoils_nothing_else():
    here, there = stored(pacman_scores={}), stored(a={}, pacman_scores={"tables": {"t": [1]}})
    here.write("a.json", b"{cut")
    there.write("b.json", b"{cut")
    assert carry(there, here) == (True, ["b.json", "pacman-scores.json"], [])
    assert here.blobs == {**stored(a={}, pacman_scores={}).blobs, "a.json.damaged-1": b"{cut"}


HEADING = {"format": "parlour-backup", "version": 1, "parlour": "2.0.0"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a whole backup"),
        (write_backup(stored(a={}))[:-30], "not a whole backup"),
        (zipped({"dfs.py": ""}), "not a whole backup"),
        (zipped({"backup.json": json.dumps(HEADING), "store/../a.json": "{}"}), "not a whole"),
        (zipped({"backup.json": json.dumps(HEADING | {"version": 2})}), "newer"),
        (zipped({"backup.json": json.dumps(HEADING | {"parlour": "99.0.0"})}), "newer"),
    ],
    ids=["empty", "cut", "foreign", "path", "format", "release"],
)
def test_a_bad_file_is_refused_whole(content, cause):
    with pytest.raises(ParlourError, match=f"a.parlour is .*{cause}"):
        read_backup(content, "a.parlour")
