import gzip
import json
from pathlib import Path

import pytest

from parlour.errors import ParlourError
from parlour.pacman import PRESETS, Game, Preset, RandomAgent
from parlour.pacman.replay.replay import MAX_BYTES, MAX_TICKS, Playback, load_replay, save_replay
from parlour.pacman.replay.summary import summarise
from parlour.pacman.replay.timeline import record_agent

STORED = Path(__file__).parents[3] / "docs" / "images" / "pacman.replay"


@pytest.fixture(scope="module")
def replay():
    return record_agent(Game(ghosts=PRESETS["greedy"], seed=3), RandomAgent)


@pytest.fixture
def path(tmp_path, replay):
    path = tmp_path / "game.replay"
    save_replay(path, replay)
    return path


def edit(path, **changes):
    fields = json.loads(gzip.decompress(path.read_bytes()))
    for key, change in changes.items():
        fields[key] = change(fields[key]) if callable(change) else change
    path.write_text(json.dumps(fields))
    return path


def test_a_replay_saved_earlier_still_fits_the_rules():
    """If the rules were changed on purpose, raise RULES_VERSION and record another."""
    game = summarise(load_replay(STORED))
    assert (game.score, game.ghosts_eaten, game.outcome) == (2240, 2, "unfinished")


def test_a_whole_game_is_small_and_summarised(path, replay):
    game = summarise(load_replay(path))
    assert path.stat().st_size < 2000
    assert (game.outcome, game.score, len(game.caught_at_ticks)) == ("lost", replay.score, 3)


def test_playback_asks_no_strategy(replay, monkeypatch):
    monkeypatch.delattr(Preset, "steer")
    monkeypatch.delattr(Preset, "target")
    assert summarise(replay).score == replay.score


def test_a_preset_name_is_only_a_label(path, tmp_path, monkeypatch):
    (tmp_path / "planted.py").write_text("raise SystemExit('imported')")
    monkeypatch.syspath_prepend(tmp_path)
    game = summarise(load_replay(edit(path, presets=[[0, "planted:Ghost"], [9, "\x1b[2J\ud800"]])))
    assert game.ghosts == ["planted:Ghost", "?[2J?"]


def test_a_seek_in_slices_arrives(replay):
    playback = Playback(replay)
    playback.seek(250, max_steps=200)
    assert playback.tick == 200
    playback.seek(250, max_steps=200)
    assert playback.tick == 250


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_unpacked_replay_is_read_too(path, replay, encoding):
    path.write_text(gzip.decompress(path.read_bytes()).decode(), encoding=encoding)
    assert load_replay(path).tape == replay.tape


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda content: b"", "not a Parlour replay"),
        (lambda content: b"[" * 100_000, "not a Parlour replay"),
        (lambda content: b"9" * 100_000, "not a Parlour replay"),
        (lambda content: gzip.decompress(content)[:-20], "not valid JSON"),
        (lambda content: content[:-20], "end is missing"),
        (lambda content: content[:-8] + bytes(8), "does not unpack"),
        (lambda content: gzip.compress(bytes(MAX_BYTES + 1), 1), "unpacks to more than"),
        (lambda content: bytes(MAX_BYTES + 1), "larger than the limit"),
    ],
)
def test_a_spoilt_file_is_refused(path, spoil, message):
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(ParlourError, match=message):
        load_replay(path)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"version": 99, "maze": None}, "newer version"),
        ({"rules": 99}, "newer version"),
        ({"rules": 0}, "older version"),
        ({"wishes": lambda _: "." * (MAX_TICKS + 1)}, "limit of 24 hours"),
        ({"wishes": "UX"}, "only the signs"),
        ({"rolls": ""}, "differ in number"),
        ({"maze": "%%%\n%.%\n%%%"}, "no P"),
        ({"maze": "P" + "." * 300}, "limit"),
        ({"options": {"lives": 10**9}}, "number of lives"),
        ({"options": {"lives": 2.5}}, "`lives`"),
        ({"options": {"cheat": True}}, "unknown field `cheat`"),
        ({"presets": []}, "tick 0"),
        ({"presets": [[0]]}, r"length 2.*`presets"),
        *(({key: None}, f"`{key}`") for key in ("seed", "score", "maze", "turns", "presets")),
    ],
)
def test_a_bad_field_is_named(path, changes, message):
    with pytest.raises(ParlourError, match=message):
        load_replay(edit(path, **changes))


@pytest.mark.parametrize(
    "changes",
    [
        {"score": 999_999},
        {"turns": "", "rolls": ""},
        {"turns": lambda turns: "U" * len(turns)},
        {"turns": lambda turns: turns + "U", "rolls": lambda rolls: rolls + "0"},
        {"wishes": lambda wishes: wishes + "."},
    ],
)
def test_decisions_that_do_not_fit_the_rules_are_found_in_playback(path, changes):
    with pytest.raises(ParlourError, match="does not fit the rules"):
        summarise(load_replay(edit(path, **changes)))
