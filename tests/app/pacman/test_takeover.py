from functools import partial

import pytest

from parlour.app.pacman.replay.takeover import take_over
from parlour.app.pacman.replay.viewer import Viewer
from parlour.pacman import PRESETS, Game, Options, Playback, RandomAgent, load_maze, parse_maze
from parlour.pacman.agents.agent import AGENTS
from parlour.pacman.replay.summary import summarise
from parlour.pacman.replay.timeline import record_agent
from parlour.pacman.rules.steering import find_preset


def watch(replay):
    transport = Viewer(replay)
    for _ in range(replay.ticks // 100):
        transport.advance(0)
    return transport


@pytest.mark.parametrize(
    "options",
    [Options(), Options(lives=7), Options(players=2), Options(versus=True), Options(tour=True)],
)
def test_play_goes_on_from_a_replay_and_is_recorded_but_not_ranked(sit_down, options):
    replay = record_agent(Game(None, PRESETS["greedy"], 5, options), RandomAgent, max_ticks=1500)
    playback, player = Playback(replay), sit_down()
    playback.seek(700)
    take_over(player.cabinet, playback)
    assert player.state == playback.game.state
    assert player.session.paused

    player.press("P", "Up")
    player.lose()
    assert player.cabinet.scores.table(player.session.setup.table_name) == []
    again = Playback(player.session.timeline.replay())
    again.seek(700)
    assert again.game.state == playback.game.state
    again.seek(again.replay.ticks)
    assert again.game.state == player.state
    assert replay.ticks == playback.replay.ticks > 700


def test_a_game_taken_over_at_its_start_stays_unranked_when_resumed(sit_down):
    player = sit_down()
    take_over(player.cabinet, Playback(record_agent(Game(), RandomAgent, max_ticks=10)))
    player.press("P")
    player.wait(4)
    player.cabinet.pages.show_title()
    player.choose("Continue")
    assert player.session.unranked_because == "assisted"


def test_built_in_ghosts_stand_in_for_others(sit_down):
    game, player = Game(ghosts=find_preset("arcade,navigation=bfs")), sit_down()
    playback = Playback(record_agent(game, RandomAgent, max_ticks=400))
    playback.seek(300)
    take_over(player.cabinet, playback)
    assert "bfs ghosts take over" in player.notice
    assert player.session.timeline.replay().presets == {0: game.steering.name, 300: "bfs"}


@pytest.mark.parametrize(
    ("options", "tick", "cause"),
    [(Options(lives=1), 10**6, "is over"), (Options(ghost_speed_percent=77), 0, "No difficulty")],
)
def test_a_refusal_says_why(sit_down, options, tick, cause):
    transport, player = Viewer(record_agent(Game(options=options), RandomAgent)), sit_down()
    transport.seek(tick)
    transport.hand_over(partial(take_over, player.cabinet))
    assert cause in transport.message
    assert player.session is None


def test_every_death_is_marked_and_can_be_gone_to():
    replay = record_agent(Game(load_maze("snug")), RandomAgent)
    transport, deaths = watch(replay), summarise(replay).caught_at_ticks
    assert [each.tick for each in transport.landmarks if each.is_death] == deaths
    assert len(deaths) == 3
    for key, death in ("]", 0), ("]", 1), ("]", 2), ("]", 2), ("[", 1):
        transport.keys[key]()
        assert transport.wanted_tick == deaths[death] - 180


def test_every_cleared_level_is_marked():
    replay = record_agent(Game(parse_maze("%%%%%\n%..P%\n%%%%%")), AGENTS["nearest"], levels=2)
    titles = [each.title for each in watch(replay).landmarks]
    assert titles == ["Level 1 cleared at 0:02", "Level 2 cleared at 0:06"]
