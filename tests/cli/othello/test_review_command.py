import json
import os
import subprocess
import sys

import pytest

OPENING = "f5d6c3d3c4"
WITH_A_PASS = "c4c3f5b4a4a5b2a3f4"
PGN = (
    '[Black "Zoë"]\n[White "Al"]\n[Variant "xot"]\n\n1. f5 d6 2. c3 f3 3. c5 e6 4. d3 g5 5. d7 *\n'
)


@pytest.fixture
def review(parlour):
    return lambda *words, **options: parlour("othello", "review", *words, "--depth", 2, **options)


def rows(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_json_has_one_object_for_each_disc_placed(review):
    moves = rows(review(WITH_A_PASS, "--json", "--imposed", 2))
    assert "".join(move["move"] for move in moves) == WITH_A_PASS
    assert [move["ply"] for move in moves] == list(range(1, 10))
    assert [move["colour"] for move in moves[-2:]] == ["white", "white"]
    assert [move["imposed"] for move in moves] == [True] * 2 + [False] * 7
    assert all((move["loss"] > 0) == (move["best"] != move["move"]) for move in moves)


def test_a_number_picks_a_game_even_after_a_bad_one(review):
    done = review("-", "--game", 3, "--json", "--summary", stdin=f"f5f6\nf5f5\n{OPENING}\n")
    (summary,) = rows(done)
    assert (summary["black"]["moves"], summary["white"]["moves"]) == (3, 2)


def test_a_saved_review_is_shown_again_without_a_search(parlour, review, tmp_path):
    game, report = tmp_path / "game.pgn", tmp_path / "report.html"
    game.write_text(PGN, "utf-8")
    first = review(game, "--save", game)
    assert first.stdout.count("  imposed  ") == 8
    again = parlour("othello", "review", game, "--html", report)
    assert again.stdout == first.stdout
    assert "saved with the game" in again.stderr
    assert "<h1>Zoë (Black) v Al (White)</h1>" in report.read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["f5f5"], "Move 2: White cannot play f5"),
        (["absent.pgn"], "Cannot read absent.pgn"),
        (["games.pgn", "--game", 3], "There is no game 3"),
        (["games.pgn", "--game", 1, "--save", "games.pgn"], "would replace"),
        ([OPENING, "--save", "game.txt"], "can hold a review"),
    ],
)
def test_refusals_come_before_the_search_and_lose_nothing(review, tmp_path, arguments, message):
    games = tmp_path / "games.pgn"
    games.write_text(f"{PGN}\n{PGN}", "utf-8")
    done = review(*arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert message in done.stderr
    assert games.read_text("utf-8") == f"{PGN}\n{PGN}"


def test_a_mistyped_file_name_is_not_called_a_bad_game(parlour):
    done = parlour("othello", "review", "my-game")
    assert (done.returncode, done.stdout) == (1, "")
    assert "'my-game' is neither a file nor moves" in done.stderr


def test_saving_over_the_source_keeps_what_was_not_read(review, tmp_path):
    game, text = tmp_path / "game.ggf", "(;GM[Othello]B[f5]W[d6];)\nMy own notes."
    game.write_text(text)
    assert f"kept as {game}.original-1" in review(game, "--save", game).stderr
    assert (tmp_path / "game.ggf.original-1").read_text() == text


@pytest.mark.parametrize(
    "words", [["review", "-", "--depth", "2", "--html"], ["convert", "-", "--to", "sgf", "-o"]]
)
def test_files_are_written_though_the_pipe_is_closed(tmp_path, words):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "parlour", "othello", *words, tmp_path / "out"]
    with os.fdopen(writer) as pipe:
        mirrored = b"e3f3"  # which brings a notice
        subprocess.run(command, input=mirrored, stdout=pipe, stderr=pipe, timeout=300, check=True)
    assert (tmp_path / "out").stat().st_size
