import random
from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRectF

from parlour.app.drawing import Box
from parlour.app.pacman.art import backdrop
from parlour.app.pacman.art.renderer import Renderer
from parlour.app.pacman.art.walls import wall_outlines
from parlour.app.pacman.palette import choose_palette
from parlour.gui.pacman.painting import image_of, qt_path
from parlour.pacman import Game, Options, RandomAgent, load_maze, parse_maze, simulate
from parlour.pacman.grid import centre_pixel
from parlour.pacman.rules.state import Event, EventKind, Phase

SIZE = 464, 580
AREA = Box(0, 0, *SIZE)


def picture(renderer, game, size=SIZE):
    return image_of(partial(renderer.draw, game=game), *size)


@given(st.integers(0, 10**6))
def test_outlines_enclose_exactly_the_walls(seed):
    rng = random.Random(seed)
    maze = parse_maze("\n".join("".join(rng.choices("%.", k=7)) for _ in range(6)))
    outlines = qt_path(wall_outlines(maze, {(x, y) for x in range(7) for y in range(6)}))
    for tile in ((x, y) for x in range(7) for y in range(6)):
        assert outlines.contains(QPointF(*centre_pixel(tile))) == (tile not in maze.exits)


def test_pacman_is_painted_where_he_is_and_painting_changes_nothing():
    game = Game(options=Options(start_level=13))
    before, renderer = game.state.copy(), Renderer(game.maze)
    x, y = game.state.pacman.position()
    his_back = QPointF(*renderer.shot(AREA).maze.outer(x + 4, y))
    colour = picture(renderer, game).pixelColor(his_back.toPoint())
    assert 45 < colour.hue() < 60
    assert game.state == before


def test_a_frame_does_not_depend_on_the_frames_before_it():
    game = Game()
    opening, renderer = game.state.copy(), Renderer(game.maze)
    first_frame = picture(renderer, game)
    simulate(game, RandomAgent, max_ticks=600)
    assert picture(renderer, game) == picture(Renderer(game.maze), game) != first_frame
    game.restore(opening)
    assert picture(renderer, game) == first_frame


def pixels(image):
    return np.frombuffer(image.constBits(), np.uint8).astype(int)


def test_patches_join_without_seams(monkeypatch):
    game = Game()
    patched = picture(Renderer(game.maze), game)
    monkeypatch.setattr(backdrop, "PATCH_DEVICE_PIXELS", 1024)
    whole = picture(Renderer(game.maze), game)
    assert np.abs(pixels(patched) - pixels(whole)).max() < 24


def test_the_camera_keeps_pacman_in_view_and_large_in_a_huge_maze():
    game, area = Game(load_maze("random:1,200x200")), AREA
    renderer = Renderer(game.maze)
    for tile in (min(game.maze.dots), game.maze.pacman_start, max(game.maze.dots)):
        game.state.pacman.tile = tile
        image = picture(renderer, game)
        shot, (x, y) = renderer.shot(area), game.state.pacman.position()
        his_back = QPointF(*shot.maze.outer(x + 4, y))
        assert shot.maze.scale >= 1.5
        assert QRectF(*area).contains(QRectF(*shot.view))
        assert 45 < image.pixelColor(his_back.toPoint()).hue() < 60


@pytest.mark.parametrize(("reduced", "changes"), [(False, 7), (True, 1)])
def test_reduced_flashing_lights_a_cleared_maze_only_once(reduced, changes):
    game = Game(parse_maze("%%%%\n%.P%\n%%%%"))
    renderer, looks = Renderer(game.maze, choose_palette(False, reduced)), []
    while game.state.level == 1:
        if game.state.phase is Phase.CLEARED:
            looks.append(pixels(picture(renderer, game, (58, 72))).sum())
        game.tick()
    assert np.count_nonzero(np.diff(looks)) == changes


def test_the_points_for_fruit_float_for_a_while():
    game = Game()
    watching = Renderer(game.maze)
    game.state.pacman.tile, game.state.fruit_ticks = (15, game.maze.fruit_tile[1]), 500
    while EventKind.FRUIT_EATEN not in [event.kind for event in game.events]:
        game.tick()
    watching.observe(game)
    shown = []
    for _ in range(2):
        shown.append(picture(watching, game) != picture(Renderer(game.maze), game))
        game.state.ticks += 120
    assert shown == [True, False]


def test_points_float_only_over_the_game_that_earned_them():
    game, demo = Game(), Game()
    watching = Renderer(game.maze)
    game.events = (Event(EventKind.FRUIT_EATEN, game.maze.fruit_tile, 100),)
    watching.observe(game)
    assert picture(watching, game) != picture(Renderer(game.maze), game)
    assert picture(watching, demo) == picture(Renderer(game.maze), demo)


def test_ready_does_not_cover_pacman_below_the_house():
    rows = [
        "%%%%%%%%%",
        "%.......%",
        "%.%%-%%.%",
        "%.%HHH%.%",
        "%.%%%%%.%",
        "%...P...%",
        "%%%%%%%%%",
    ]
    game = Game(parse_maze("\n".join(rows)))
    renderer = Renderer(game.maze)
    ready = picture(renderer, game)
    game.state.phase = Phase.PLAYING
    playing = picture(renderer, game)
    maze = QRectF(*renderer.shot(AREA).view).toRect()
    assert ready != playing
    assert ready.copy(maze) == playing.copy(maze)
