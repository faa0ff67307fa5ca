import json

import pytest


@pytest.fixture
def match(parlour, tmp_path):
    (tmp_path / "openings").write_text("f5d6\nf5f6\n")
    players = ["classic:depth=1", "random", "--openings", "openings", "--workers", "1"]
    return lambda *options: parlour("othello", "match", *players, *options, cwd=tmp_path)


def test_a_match_is_reported_saved_and_extended(match, tmp_path):
    first = match("--save", "match.jsonl", "--games", "2")
    assert "Games   2: A won" in first.stdout
    done = match("--save", "match.jsonl", "--transcripts", "games.txt", "--json")
    assert "Carrying on from 2 saved games" in done.stderr
    fields = json.loads(done.stdout, parse_constant=pytest.fail)
    assert fields["wins"] + fields["draws"] + fields["losses"] == 4
    assert fields["cpu_seconds_a"] > fields["cpu_seconds_b"]
    games = (tmp_path / "games.txt").read_text().split()
    assert [game[:4] for game in games] == ["f5d6", "f5d6", "f5f6", "f5f6"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--sprt", "5"], "two Elo leads"),
        (["--clock", "nan"], "above 0"),
        (["--save", "openings"], "a file of its own"),
        (["--transcripts", "openings"], "a file of its own"),
    ],
)
def test_refusals_lose_nothing(match, tmp_path, options, message):
    done = match(*options)
    assert (done.returncode > 0, done.stdout) == (True, "")
    assert message in done.stderr
    assert (tmp_path / "openings").read_text() == "f5d6\nf5f6\n"


def test_only_a_file_that_was_asked_for_must_be_writable(match, tmp_path, monkeypatch):
    monkeypatch.setenv("PARLOUR_DATA", str(tmp_path / "openings" / "data"))
    done = match("--json")
    fields = json.loads(done.stdout)
    assert (done.returncode, fields["games"], fields["saved"]) == (0, 4, None)
    assert done.stderr.count("without being saved") == 1
    refused = match("--save", "openings/match.jsonl")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "Cannot write" in refused.stderr
