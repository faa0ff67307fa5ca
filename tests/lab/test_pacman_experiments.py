from dataclasses import replace

import pytest

from parlour.errors import ParlourError
from parlour.lab.ghost_watch import watch_game
from parlour.lab.ghosts import compare_ghosts
from parlour.lab.paths import compare_paths
from parlour.pacman import PRESETS, Game, Options, RandomAgent, load_maze, parse_maze, simulate
from parlour.pacman.ghosts.navigation import BreadthFirst
from parlour.pacman.rules.state import PLAYING
from parlour.support.parallel import Workers

ALONE = Workers(1)
CLASSIC = load_maze()


def test_on_a_ring_the_counts_are_those_worked_out_by_hand():
    ring = parse_maze("%%%%%%%%%\n.........\n%%%%%%%%%")
    bfs, a_star, blind = compare_paths({"ring": ring}, 150, workers=ALONE)
    assert (bfs.pairs, a_star.longer_paths, a_star.moves) == (150, 0, bfs.moves)
    assert a_star.expanded == a_star.moves  # its estimate is perfect here
    assert 2 * bfs.moves.value - 1 < bfs.expanded.value < 2 * bfs.moves.value
    assert blind.longer_paths > 0
    assert blind.moves_share.low > 1


def test_pairs_come_from_the_largest_part_of_a_maze():
    rows = compare_paths({"split": parse_maze("%.%..%")}, 5, workers=ALONE)
    assert {row.moves.value for row in rows} == {1}
    with pytest.raises(ParlourError, match="no two tiles"):
        compare_paths({"cells": parse_maze("%.%.%")}, 5, workers=ALONE)


class Timed(Game):
    ticks_of_play = 0

    def tick(self, wish=None):
        self.ticks_of_play += self.state.phase is PLAYING
        super().tick(wish)


@pytest.mark.parametrize("ghosts", PRESETS)
def test_watching_changes_nothing_and_sees_every_catch(ghosts):
    game = Timed(CLASSIC, PRESETS[ghosts], 4)
    end = simulate(game, RandomAgent)
    tally = watch_game(CLASSIC, PRESETS[ghosts], RandomAgent, 4, Options())
    assert (end.outcome, tally.catches, tally.cleared) == ("lost", 3, False)
    assert (tally.score, tally.ticks) == (end.score, game.ticks_of_play)
    assert tally.decisions > tally.chases > tally.returns


def test_bfs_keeps_to_the_shortest_path_and_greedy_aims_at_pacman():
    bfs, greedy = compare_ghosts(
        ["bfs", "greedy"], {"classic": CLASSIC}, ["random"], range(6), workers=ALONE
    )
    assert (bfs.games, bfs.catches) == (6, 18)
    assert bfs.off_target.value == 0 < bfs.off_pacman.value
    assert greedy.off_target == greedy.off_pacman
    assert greedy.off_target.low > 0


class FirstExit:
    def choose(self, junction, dice):
        return next(iter(junction.exits))


class AnyExit:
    def choose(self, junction, dice):
        return list(junction.exits)[dice.roll(len(junction.exits))]


class WorstExit:
    def choose(self, junction, dice):
        scores = BreadthFirst().scores(junction)
        return min(scores, key=scores.get)


def watch(navigation):
    preset = replace(PRESETS["bfs"], navigations=(navigation,) * 4)
    return watch_game(CLASSIC, preset, RandomAgent, 1, Options(lives=6))


def test_ghosts_of_known_habits_measure_as_they_should():
    fixed, loose, perverse = watch(FirstExit()), watch(AnyExit()), watch(WorstExit())
    assert fixed.returns > fixed.changes == 0
    assert 0.35 < loose.changes / loose.returns < 0.65
    assert perverse.off_target > 0.7 * perverse.chases


def test_the_number_of_workers_changes_only_the_timings():
    arguments = ["greedy"], {"snug": load_maze("snug")}, ["nearest"], range(7)
    (alone,), (shared,) = (compare_ghosts(*arguments, workers=Workers(n)) for n in (1, 2))
    assert replace(alone, microseconds=None) == replace(shared, microseconds=None)
