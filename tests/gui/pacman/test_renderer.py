import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRectF

from parlour.app.pacman.palette import choose_palette
from parlour.gui.pacman.art import backdrop
from parlour.gui.pacman.art.renderer import Renderer
from parlour.gui.pacman.art.walls import wall_outlines
from parlour.pacman import Game, Options, RandomAgent, load_maze, parse_maze, simulate
from parlour.pacman.grid import centre_pixel
from parlour.pacman.rules.state import Event, EventKind, Phase

SIZE = 464, 580


@given(st.integers(0, 10**6))
def test_outlines_enclose_exactly_the_walls(seed):
    rng = random.Random(seed)
    maze = parse_maze("\n".join("".join(rng.choices("%.", k=7)) for _ in range(6)))
    outlines = wall_outlines(maze, {(x, y) for x in range(7) for y in range(6)})
    for tile in ((x, y) for x in range(7) for y in range(6)):
        assert outlines.contains(QPointF(*centre_pixel(tile))) == (tile not in maze.exits)


def test_pacman_is_painted_where_he_is_and_painting_changes_nothing():
    game = Game(options=Options(start_level=13))
    before, renderer = game.state.copy(), Renderer(game.maze)
    x, y = game.state.pacman.position()
    his_back = renderer.maze_transform(QRectF(0, 0, *SIZE)).map(QPointF(x + 4, y))
    colour = renderer.image(game, *SIZE).pixelColor(his_back.toPoint())
    assert 45 < colour.hue() < 60
    assert game.state == before


def test_a_frame_does_not_depend_on_the_frames_before_it():
    game = Game()
    opening, renderer = game.state.copy(), Renderer(game.maze)
    first_frame = renderer.image(game, *SIZE)
    simulate(game, RandomAgent, max_ticks=600)
    assert renderer.image(game, *SIZE) == Renderer(game.maze).image(game, *SIZE) != first_frame
    game.restore(opening)
    assert renderer.image(game, *SIZE) == first_frame


def pixels(image):
    return np.frombuffer(image.constBits(), np.uint8).astype(int)


def test_patches_join_without_seams(monkeypatch):
    game = Game()
    patched = Renderer(game.maze).image(game, *SIZE)
    monkeypatch.setattr(backdrop, "PATCH_DEVICE_PIXELS", 1024)
    whole = Renderer(game.maze).image(game, *SIZE)
    assert np.abs(pixels(patched) - pixels(whole)).max() < 24


def test_the_camera_keeps_pacman_in_view_and_large_in_a_huge_maze():
    game, area = Game(load_maze("random:1,200x200")), QRectF(0, 0, *SIZE)
    renderer = Renderer(game.maze)
    for tile in (min(game.maze.dots), game.maze.pacman_start, max(game.maze.dots)):
        game.state.pacman.tile = tile
        image = renderer.image(game, *SIZE)
        shot, (x, y) = renderer.shot(area), game.state.pacman.position()
        his_back = shot.to_area.map(QPointF(x + 4, y))
        assert shot.to_area.m11() >= 1.5
        assert area.contains(shot.view)
        assert 45 < image.pixelColor(his_back.toPoint()).hue() < 60


@pytest.mark.parametrize(("reduced", "changes"), [(False, 7), (True, 1)])
def test_reduced_flashing_lights_a_cleared_maze_only_once(reduced, changes):
    game = Game(parse_maze("%%%%\n%.P%\n%%%%"))
    renderer, looks = Renderer(game.maze, choose_palette(False, reduced)), []
    while game.state.level == 1:
        if game.state.phase is Phase.CLEARED:
            looks.append(pixels(renderer.image(game, 58, 72)).sum())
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
        shown.append(watching.image(game, *SIZE) != Renderer(game.maze).image(game, *SIZE))
        game.state.ticks += 120
    assert shown == [True, False]


def test_points_float_only_over_the_game_that_earned_them():
    game, demo = Game(), Game()
    watching = Renderer(game.maze)
    game.events = (Event(EventKind.FRUIT_EATEN, game.maze.fruit_tile, 100),)
    watching.observe(game)
    assert watching.image(game, *SIZE) != Renderer(game.maze).image(game, *SIZE)
    assert watching.image(demo, *SIZE) == Renderer(game.maze).image(demo, *SIZE)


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
    ready = renderer.image(game, *SIZE)
    game.state.phase = Phase.PLAYING
    playing = renderer.image(game, *SIZE)
    maze = renderer.shot(QRectF(0, 0, *SIZE)).view.toRect()
    assert ready != playing
    assert ready.copy(maze) == playing.copy(maze)
