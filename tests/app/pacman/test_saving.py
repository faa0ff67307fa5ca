import json
import random
from pathlib import Path

import pytest

from parlour.app.pacman.play.old_files import copy_old_files
from parlour.app.pacman.play.saving import Autosave, resume
from parlour.app.pacman.play.unfinished import address_of, kept_games, latest, name_of
from parlour.errors import ParlourError
from parlour.pacman import load_maze

FIXTURES = Path(__file__).parents[2] / "fixtures"


def saved(store, player):
    (autosave := Autosave(store, player.session)).save()
    return autosave


@pytest.mark.parametrize("is_assisted", [False, True])
@pytest.mark.parametrize("mode", [{}, {"players": 2}, {"versus": True}, {"tour": True}])
def test_a_game_is_resumed_exactly(sit_down, store, mode, is_assisted):
    player, rng = sit_down(difficulty="hard", ghosts="greedy", **mode), random.Random(2)
    for turn in range(60):
        player.press(rng.choice(["Up", "Down", "Left", "Right"]), rng.choice("WASD"))
        player.wait(0.25)
        if is_assisted and turn == 40:
            player.press("B", "G", "P")
    first, second = player.session, resume(store, saved(store, player).key)
    assert (second.game.state, second.game.state.dice) == (player.state, player.state.dice)
    assert (second.ghosts, second.unranked_because) == (first.ghosts, first.unranked_because)
    assert second.timeline.replay() == first.timeline.replay()


def test_continue_is_the_latest_game_in_which_a_person_has_scored(sit_down, store, trap):
    keys = []
    for choices, seconds in (
        ({}, 3),
        ({}, 3),
        ({}, 1),
        ({"agent": "nearest"}, 3),
        ({"maze": trap}, 60),
    ):
        (player := sit_down(**choices)).wait(seconds)
        keys.append(saved(store, player).key)
    assert latest(store) == ("60 points, level 1", address_of(keys[1]))
    assert list(kept_games(store)) == keys[::-1]


def test_a_resumed_game_has_one_high_score(sit_down, store):
    player = sit_down(difficulty="hard")
    player.wait(2.5)
    (early,) = player.table
    player.take(resume(store, saved(store, player).key))
    player.press("P")
    player.lose()
    assert player.table == [player.state.score] != [early]


def test_neither_a_second_tab_nor_rewinding_replaces_a_game(sit_down, store, trap):
    player = sit_down(maze=trap)
    first = saved(store, player)
    second = Autosave(store, resume(store, first.key), first.key)
    player.lose()
    first.save()
    second.session.step()
    second.save()
    player.session.rewind()
    first.save()
    assert sorted(game.is_over for game in kept_games(store).values()) == [False, False, True]


def test_a_recording_that_does_not_fit_is_explained_and_kept(store):
    fields = json.loads((FIXTURES / "pacman" / "unfinished-v2.json").read_bytes())
    store.write(name_of("a"), json.dumps(fields | {"turns": "00", "rolls": "00"}).encode())
    with pytest.raises(ParlourError, match="damaged"):
        resume(store, "a")
    assert list(kept_games(store)) == ["a"]


@pytest.mark.parametrize(
    ("name", "sample", "expected"),
    [
        ("pacman-game-1.json", "web/pacman-game-v1.json", (480, 170, "arcade", "Assisted")),
        ("pacman-game.json", "pacman/unfinished-v2.json", (300, 70, "bfs", None)),
        ("pacman-game-a-1f.json", "pacman/unfinished-v3.json", (300, 70, "bfs", None)),
    ],
)
def test_every_version_opens_once_however_many_tabs_copy_it(store, name, sample, expected):
    store.write(name, (FIXTURES / sample).read_bytes())
    _, address = latest(store)
    for old in {*copy_old_files(store, pytest.fail), *copy_old_files(store, pytest.fail)}:
        store.remove(old)
    (key,) = kept_games(store)
    session = resume(store, key)
    state = session.game.state
    assert (state.ticks, state.score, session.ghosts, session.unranked_because) == expected
    assert (address, store.names()) == (address_of(key), [name_of(key)])


def test_the_maze_that_the_site_opened_last_is_still_chosen(sit_down, store):
    store.write("pacman-maze.json", (FIXTURES / "web" / "pacman-maze-v1.json").read_bytes())
    store.write("pacman-settings.json", b'{"version": 1, "maze": "files/small.lay"}')
    assert copy_old_files(store, pytest.fail) == copy_old_files(store, pytest.fail)
    player = sit_down()
    assert player.session.game.maze.text == load_maze(FIXTURES / "pacman" / "maze-v1.lay").text
    assert (list(player.games.mazes.mazes), player.notices) == (["small.lay"], [])
