import pytest

from parlour.app.pacman.replay.takeover import take_over
from parlour.app.pacman.replay.viewer import Viewer
from parlour.errors import ParlourError
from parlour.pacman import PRESETS, Game, Options, Playback, RandomAgent, load_maze, parse_maze
from parlour.pacman.agents.agent import AGENTS
from parlour.pacman.replay.summary import summarise
from parlour.pacman.replay.timeline import record_agent


def watch(replay):
    viewer = Viewer(replay)
    for _ in range(replay.ticks // 100):
        viewer.advance(0)
    return viewer


@pytest.mark.parametrize(
    "options",
    [Options(), Options(lives=7), Options(players=2), Options(versus=True), Options(tour=True)],
)
def test_play_goes_on_from_a_replay_and_is_recorded_but_not_ranked(sit_down, options):
    replay = record_agent(Game(None, PRESETS["greedy"], 5, options), RandomAgent, max_ticks=1500)
    playback, player = Playback(replay), sit_down()
    playback.seek(700)
    player.take(take_over(playback))
    assert player.state == playback.game.state
    assert player.session.paused

    player.press("P", "Up")
    player.lose()
    assert player.table == []
    again = Playback(player.session.timeline.replay())
    again.seek(700)
    assert again.game.state == playback.game.state
    again.seek(again.replay.ticks)
    assert again.game.state == player.state
    assert replay.ticks == playback.replay.ticks > 700


def test_every_death_is_marked_and_can_be_gone_to():
    replay = record_agent(Game(load_maze("snug")), RandomAgent)
    viewer, deaths = watch(replay), summarise(replay).caught_at_ticks
    assert [each.tick for each in viewer.landmarks if each.is_death] == deaths
    assert len(deaths) == 3
    for key, death in ("]", 0), ("]", 1), ("]", 2), ("]", 2), ("[", 1):
        viewer.keys[key]()
        assert viewer.wanted_tick == deaths[death] - 180


def test_every_cleared_level_is_marked():
    replay = record_agent(Game(parse_maze("%%%%%\n%..P%\n%%%%%")), AGENTS["nearest"], levels=2)
    titles = [each.title for each in watch(replay).landmarks]
    assert titles == ["Level 1 cleared at 0:02", "Level 2 cleared at 0:06"]


@pytest.mark.parametrize(
    ("options", "tick", "cause"),
    [(Options(lives=1), 10**6, "is over"), (Options(ghost_speed_percent=77), 0, "No difficulty")],
)
def test_a_refusal_says_why(options, tick, cause):
    playback = Playback(record_agent(Game(options=options), RandomAgent))
    playback.seek(tick)
    with pytest.raises(ParlourError, match=cause):
        take_over(playback)
