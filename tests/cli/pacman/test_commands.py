import json

import pytest

from parlour.app.pacman.saved_mazes import SavedMazes
from parlour.support.store import FolderStore


def test_path_follows_the_tunnel(parlour):
    done = parlour("pacman", "path", "classic", "--from", "1,14", "--to", "27,14", "--json")
    assert json.loads(done.stdout) == {"length": 2, "path": [[1, 14], [0, 14], [27, 14]]}


def test_no_path_is_a_result(parlour):
    done = parlour("pacman", "path", "classic", "--to", "-4,0", "--json")
    assert (done.returncode, json.loads(done.stdout)) == (0, {"length": None, "path": None})


@pytest.mark.parametrize("command", ["maze", "check"])
def test_without_a_seed_the_maze_called_random_is_a_fresh_one_and_is_named(parlour, command):
    done = parlour("pacman", command, "random")
    name = done.stderr.split("This maze is ")[1].split(".")[0]
    assert done.stdout == parlour("pacman", command, name).stdout


def test_each_simulated_game_has_the_random_maze_of_its_seed(parlour):
    both = parlour("pacman", "sim", "--maze", "random", "--seed", 4, "--games", 2, "--workers", 1)
    each = (parlour("pacman", "sim", "--maze", f"random:{n}", "--seed", n) for n in (4, 5))
    assert both.stdout == "".join(done.stdout for done in each) != ""


def test_sim_repeats_itself_but_not_its_games(parlour):
    arguments = "pacman", "sim", "--ghosts", "greedy", "--games", 3, "--seed", 5, "--json"
    output = parlour(*arguments).stdout
    games = [json.loads(line) for line in output.splitlines()]
    assert output == parlour(*arguments).stdout
    assert [game["outcome"] for game in games] == ["lost"] * 3
    assert len({(game["score"], game["ticks"]) for game in games}) == 3


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["--levels", 2], {"outcome": "cleared", "level": 2, "score": 20}),
        (["--max-ticks", 50], {"outcome": "timeout", "ticks": 50}),
    ],
)
def test_where_sim_stops(parlour, tmp_path, arguments, expected):
    (tmp_path / "short.lay").write_text("%.P%")
    done = parlour("pacman", "sim", "--maze", "short.lay", "--json", *arguments, cwd=tmp_path)
    assert expected.items() <= json.loads(done.stdout).items()


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--maze missing.lay", "no maze file missing.lay"),
        ("sim --maze empty.lay", "empty.lay is empty"),
        ("sim --maze odd.lay", "has no P"),
        ("sim --ghosts clever", "choose from bfs, greedy, arcade"),
        ("sim --ghost-count 7", "maze classic can be at most 4"),
        ("sim --agent clever", "Unknown agent 'clever'"),
        ("--seed 3 sim", "after `sim`"),
        ("path classic --to 1", "not a tile"),
        ("path classic --from 0,0 --to 1,1", "not a floor tile"),
    ],
)
def test_refusals_are_one_sentence(parlour, tmp_path, arguments, complaint):
    (tmp_path / "empty.lay").touch()
    (tmp_path / "odd.lay").write_text("%?.%")
    done = parlour("pacman", *arguments.split(), cwd=tmp_path)
    assert (done.returncode, done.stdout) == (1, "")
    (sentence,) = done.stderr.splitlines()
    assert complaint in sentence


def test_a_maze_from_the_editor_is_named_like_any_other(parlour, data_folder):
    text = "%%%%%\n%P.G%\n%%%%%\n"
    SavedMazes(FolderStore(data_folder), pytest.fail).put("den", text)
    assert parlour("pacman", "maze", "mine:den").stdout == text
    assert "Dead end" in parlour("pacman", "check", "mine:den").stdout
    assert "no maze called “lair”" in parlour("pacman", "sim", "--maze", "mine:lair").stderr
