from dataclasses import replace

import pytest

from parlour.app.pacman.commands import Command
from parlour.app.pacman.play.links import pacman_fragment, read_pacman
from parlour.errors import ParlourError
from parlour.pacman.grid import DOWN, LEFT, RIGHT, UP


def wishes(player):
    player.wait(0.1)
    return player.state.pacman.wish, player.state.ghost_wish


def test_taking_turns_shares_the_keys_names_a_winner_and_scores_both(sit_down, tmp_path):
    (path := tmp_path / "row.lay").write_text("%%%%%%%%%%%%%%\n%G.     .P...%\n%%%%%%%%%%%%%%\n")
    player = sit_down(maze=str(path), players=2, difficulty="hard")
    while player.state.player == 0:
        player.wait(0.5)
    player.press("D")
    assert wishes(player) == (RIGHT, None)
    player.lose()
    first, second = (each.score for each in player.state.standings)
    assert first < second
    assert (player.table, player.games.places(player.session)) == ([second, first], {1: 1, 0: 2})


def test_keys_pads_and_swipes_are_split_between_pacman_and_blinky(sit_down):
    player = sit_down(versus=True)
    player.press("Right", "S")
    assert wishes(player) == (RIGHT, DOWN)
    player.controls.press(Command.UP, "second pad", 1)
    player.controls.release("second pad")
    assert wishes(player) == (RIGHT, UP)
    player.controls.steer_toward(-9, 0, 0)
    player.controls.steer_toward(9, 0, 1)
    assert wishes(player) == (LEFT, RIGHT)
    assert player.session.unranked_because == "Duel"


def test_players_who_swap_roles_keep_their_keys(sit_down):
    player = sit_down(players=2, versus=True, seed=0, difficulty="hard")
    while player.state.player == 0:
        player.wait(1)
    player.press("Up", "D")
    assert wishes(player) == (RIGHT, UP)


@pytest.mark.parametrize("key", ["Down", "S"])
def test_against_an_agent_any_keys_steer_blinky(sit_down, key):
    player = sit_down(versus=True, agent="nearest")
    player.press(key)
    assert wishes(player)[1] is DOWN


def test_the_tour_and_the_day_have_their_own_tables_and_links(sit_down):
    games = sit_down().games
    setups = games.chosen_setup, games.tour_setup, games.daily_setup
    assert not any(games.start(setup).unranked_because for setup in setups)
    assert len({setup.table_name for setup in setups}) == 3
    for setup in *setups, replace(setups[2], players=2, versus=True, tour=True):
        link = pacman_fragment(setup)
        assert (read_pacman(link), len(link) < 100) == (setup, True)


@pytest.mark.parametrize("link", ["daily:2026-02-30", "daily:", "classic&players=3", "&tour=yes"])
def test_a_bad_link_is_refused(link):
    with pytest.raises(ParlourError, match="The link's"):
        read_pacman(f"#pacman={link}")


def test_an_agent_finds_its_way_on_the_next_maze_of_a_tour(sit_down, trap):
    player = sit_down(maze=trap, tour=True, agent="lookahead", ghost_count=0, opening=0)
    player.wait(15, frames_a_second=5)
    maze = player.session.game.maze
    assert (maze.name, len(maze.dots) - len(player.state.dots) > 20) == ("cloister", True)
