from array import array
from itertools import pairwise

import pytest

from parlour.app.pacman.play.sounds import drone_for, effects_for
from parlour.app.pacman.play.synth import SAMPLE_HERTZ, SOUNDS, samples
from parlour.pacman import Game, parse_maze


@pytest.mark.parametrize("name", SOUNDS)
def test_each_sound_is_audible_and_neither_clips_nor_clicks(name):
    wave = [abs(sample) / 2**15 for sample in array("h", samples(name))]
    assert 0.1 < max(wave) < 0.95
    assert max(wave[0], wave[-1]) < 0.08


@pytest.mark.parametrize(("name", "mean_hertz"), [("menu", 660), ("fright", 330)])
def test_a_sound_has_its_pitch(name, mean_hertz):
    wave = array("h", samples(name))
    cycles = 1 + sum(before <= 0 < after for before, after in pairwise(wave))
    assert cycles == pytest.approx(mean_hertz * len(wave) / SAMPLE_HERTZ, abs=1)


def test_the_sounds_follow_the_game():
    game, effects, drones = (
        Game(parse_maze("%%%%%%%%%%%%%%%\n%.G      o.. P%\n%%%%%%%%%%%%%%%")),
        [],
        [],
    )
    for _ in range(300):
        game.tick()
        effects += effects_for(game)
        drones.append(drone_for(game))
    assert effects[:4] == ["chomp up", "chomp down", "energizer", "ghost"]
    assert [name for name in dict.fromkeys(drones) if name][:5] == [
        *("siren 0", "siren 1", "siren 2"),
        *("fright", "eyes"),
    ]
