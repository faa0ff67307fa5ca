"""The time that a Pac-Man frame takes: a recorded tick, the picture and every overlay.

A random agent plays new games, with nothing remembered from earlier ones at the start. Its own
time is left out, and so are the frames in which nothing moves. The picture is painted into an
image, as Qt paints a window, but is not copied to a screen.
"""

import argparse
import itertools
import statistics
import time
from functools import partial

from PySide6.QtGui import QImage

from parlour.app.drawing import Box
from parlour.app.pacman.art.overlay import Overlay
from parlour.app.pacman.art.renderer import Renderer
from parlour.gui.pacman.painting import paint
from parlour.pacman import PRESETS, Game, Options, RandomAgent, load_maze, parse_maze
from parlour.pacman.agents.agent import Pilot
from parlour.pacman.maze.generator import generate_maze_text
from parlour.pacman.replay.timeline import Timeline
from parlour.pacman.rules.state import Phase

TENFOLD_SIZE = (89, 98)
FULL_HOUSE = Options(start_level=3)  # From this level on, all four ghosts come out at once.
CLOCKS = {"wall": time.perf_counter, "cpu": time.process_time}


def frame_milliseconds(maze, preset, image, clock):
    overlay, area = Overlay(Renderer(maze)), Box(0, 0, image.width(), image.height())
    for seed in itertools.count():
        game, pilot = Game(maze, preset, seed, FULL_HOUSE), Pilot(RandomAgent, seed)
        timeline = Timeline(game)
        while not game.over:
            wish = pilot.wish(game)
            started = clock()
            timeline.tick(wish)
            if game.state.phase is Phase.PLAYING:
                paint(image, area, partial(overlay.draw_with_game, game=game))
                yield (clock() - started) * 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=5000, help="for each maze and preset")
    parser.add_argument("--size", type=int, nargs=2, default=(760, 950), help="of the picture")
    parser.add_argument("--clock", choices=CLOCKS, default="wall", help="cpu suits a busy machine")
    arguments = parser.parse_args()
    image = QImage(*arguments.size, QImage.Format.Format_RGB32)
    print(f"{'Maze':10}{'Ghosts':8}{'Median ms':>11}{'99% ms':>9}{'Frames/s':>10}")
    for maze in (load_maze(), parse_maze(generate_maze_text(0, TENFOLD_SIZE), "tenfold")):
        for name, preset in PRESETS.items():
            frames = frame_milliseconds(maze, preset, image, CLOCKS[arguments.clock])
            times = list(itertools.islice(frames, arguments.frames))
            median, worst = statistics.median(times), statistics.quantiles(times, n=100)[-1]
            rate = 1000 / statistics.mean(times)
            print(f"{maze.name:10}{name:8}{median:11.2f}{worst:9.2f}{rate:10.0f}", flush=True)


if __name__ == "__main__":
    main()
