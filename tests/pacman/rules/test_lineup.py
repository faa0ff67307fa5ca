import pytest

from parlour.pacman import PRESETS, Game, RandomAgent, simulate
from parlour.pacman.ghosts.navigation import BreadthFirst, Greedy
from parlour.pacman.ghosts.targeting import Blinky, Clyde
from parlour.pacman.insight import read_minds
from parlour.pacman.rules.steering import find_preset
from parlour.support.specs import SpecError

COUNTER = """
from parlour.pacman.ghosts.navigation import Greedy
class Counter(Greedy):
    asked = 0
    def scores(self, junction):
        self.asked += 1
        return super().scores(junction)
    def target(self, scene):
        return [1, 1]
"""


@pytest.fixture
def counter(tmp_path):
    (tmp_path / "counter.py").write_text(COUNTER)
    return f"{tmp_path / 'counter.py'}:Counter"


def test_changes_apply_from_left_to_right():
    preset = find_preset("Arcade, target=clyde, navigation=greedy, Inky.navigation = bfs")
    assert list(map(type, preset.navigations)) == [Greedy, Greedy, BreadthFirst, Greedy]
    assert list(map(type, preset.targetings)) == [Clyde] * 4
    assert preset.corners is PRESETS["arcade"].corners


def test_a_preset_rebuilt_from_its_parts_plays_the_same_game():
    rebuilt = find_preset("target=blinky,navigation=greedy")
    assert {type(each) for each in rebuilt.targetings} == {Blinky}
    assert simulate(Game(ghosts=rebuilt), RandomAgent) == simulate(
        Game(ghosts=PRESETS["greedy"]), RandomAgent
    )


def test_a_class_does_the_jobs_it_has_methods_for_and_only_for_the_ghost_named(counter):
    preset, usual = find_preset(f"pinky={counter}"), PRESETS["bfs"]
    for ours, theirs in (
        (preset.targetings, usual.targetings),
        (preset.navigations, usual.navigations),
    ):
        assert [a is b for a, b in zip(ours, theirs, strict=True)] == [True, False, True, True]
    assert preset.targetings[1].target(None) == (1, 1)


def test_each_ghost_has_its_own_instance_which_the_overlay_leaves_alone(counter):
    game = Game(ghosts=find_preset(counter))
    simulate(game, RandomAgent, max_ticks=200)
    blinky, *_, clyde = game.steering.navigations
    asked = blinky.asked
    assert read_minds(game)[0].choice.scores
    assert blinky.asked == asked > clyde.asked


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("", "Unknown ghost '': choose from bfs, greedy, arcade"),
        ("bfs,greedy", "comes first"),
        ("sue.target=inky", "no option 'sue.target'"),
        ("speed=3", "no option 'speed'"),
        ("target=bfs", "Unknown targeting 'bfs': choose from blinky"),
        ("navigation=", "Unknown navigation '': choose from bfs"),
    ],
)
def test_refusals_say_what_is_wanted(spec, message):
    with pytest.raises(SpecError, match=message):
        find_preset(spec)
