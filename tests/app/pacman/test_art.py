from unittest.mock import Mock

import numpy as np
import pytest

from parlour.app.pacman.art import backdrop
from parlour.app.pacman.art.layers import Layer
from parlour.app.pacman.art.overlay import Overlay
from parlour.app.pacman.art.renderer import Renderer
from parlour.app.pacman.art.rule_marks import RuleMarks
from parlour.pacman import PRESETS, Game, Options, RandomAgent, load_maze, parse_maze, simulate
from parlour.pacman.agents.agent import Pilot
from parlour.pacman.grid import centre_pixel
from parlour.pacman.insight import read_minds
from parlour.pacman.maze.generator import generate_maze_text
from parlour.pacman.pictures.palette import Palette, choose_palette
from parlour.pacman.rules.state import PINKY, Event, EventKind, Phase
from parlour.support.pictures.drawing import Box, Drawing, Picture
from parlour.support.pictures.pixels import image_of

AREA = Box(0, 0, 464, 580)


def steps(game, layers, ghosts=range(4)):
    overlay, drawing = Overlay(Renderer(game.maze)), Drawing()
    overlay.layers, overlay.ghosts = set(layers), set(ghosts)
    overlay.draw(drawing, AREA, game)
    return [step for step in drawing.steps if step[0] not in ("clipped", "placed", "restore")]


def pixels(draw, game, area=AREA):
    return np.asarray(image_of(Picture(area, draw, area, game)), int)[..., :3]


def is_yellow(image, renderer, game):
    x, y = game.state.pacman.position()
    x, y = renderer.shot(AREA).maze.outer(x + 4, y)
    red, green, blue = image[round(y), round(x)]
    return min(red, green) > 150 > blue


@pytest.fixture(scope="module")
def game():
    game = Game(options=Options(start_level=3))
    for _ in range(240):
        game.tick()
    return game


@pytest.mark.parametrize("layer", Layer)
def test_each_layer_shows_and_only_for_the_ghosts_chosen(game, layer):
    if layer in (Layer.NO_UP, Layer.HOUSE):
        game = Game(ghosts=PRESETS["arcade"])
    plain = steps(game, [])
    assert steps(game, [layer]) != plain
    is_general = layer in (Layer.MODE, Layer.NO_UP, Layer.TUNNELS)
    assert (steps(game, [layer], ghosts=[]) != plain) == is_general


def test_no_up_tiles_are_not_marked_for_ghosts_that_ignore_them(game):
    assert steps(game, [Layer.NO_UP]) == steps(game, [])


def test_a_route_runs_beside_its_tiles_and_no_mark_hides_an_actor(game):
    overlay = Overlay(Renderer(game.maze))
    plain, marked = pixels(overlay.renderer.draw, game), pixels(overlay.draw_with_game, game)
    overlay.layers, overlay.ghosts = {Layer.ROUTES}, {PINKY}
    routed, to_area = pixels(overlay.draw_with_game, game), overlay.renderer.shot(AREA).maze

    def changes(image, point, reach):
        x, y = map(round, to_area.outer(*point))
        return (image != plain)[y - reach : y + reach, x - reach : x + reach].any()

    route = read_minds(game)[PINKY].route[2:]
    assert len(route) > 5
    assert all(changes(routed, centre_pixel(tile), 6) for tile in route)
    assert not any(changes(marked, ghost.position(game.maze), 6) for ghost in game.state.ghosts)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(
    "text",
    [load_maze().text, generate_maze_text(1, (70, 70)), "Po.G\n.%G%", "%%%%%%\n%P.%G%\n%%%%%%"],
    ids=["classic", "scrolling", "wrapping", "walled in"],
)
def test_painting_any_maze_changes_nothing_in_the_game(preset, text):
    game, pilot = Game(parse_maze(text), PRESETS[preset]), Pilot(RandomAgent, 0)
    overlay = Overlay(Renderer(game.maze))
    for tick in range(500):
        game.tick(pilot.wish(game))
        if tick % 45 == 0:
            before = game.state.copy()
            overlay.draw_with_game(Drawing(), AREA, game)
            assert (game.state, game.state.dice) == (before, before.dice)


def test_elroys_label_moves_away_from_what_it_would_cover(game):
    def place(obstacles):
        drawing, seen = Mock(), Box(0, 0, *game.maze.size_pixels)
        RuleMarks(drawing, game, Palette(), seen, range(4)).elroy(obstacles)
        return drawing.stamp.call_args.args[1:]

    usual = place([])
    assert abs(place([Box.around(*usual, 4, 4)])[1] - usual[1]) > 10


def test_a_frame_depends_neither_on_those_before_it_nor_on_its_patches(monkeypatch):
    game = Game()
    renderer = Renderer(game.maze)
    assert is_yellow(pixels(renderer.draw, game), renderer, game)
    simulate(game, RandomAgent, max_ticks=600)
    later = pixels(renderer.draw, game)
    monkeypatch.setattr(backdrop, "PATCH_DEVICE_PIXELS", 1024)
    assert np.abs(later - pixels(Renderer(game.maze).draw, game)).max() < 48


def test_the_camera_keeps_pacman_in_view_and_large_in_a_huge_maze():
    game = Game(load_maze("random:1,100x100"))
    renderer = Renderer(game.maze)
    for tile in min(game.maze.dots), max(game.maze.dots):
        game.state.pacman.tile = tile
        assert is_yellow(pixels(renderer.draw, game), renderer, game)
        assert renderer.shot(AREA).maze.scale >= 1.5


@pytest.mark.parametrize(("reduced", "changes"), [(False, 7), (True, 1)])
def test_reduced_flashing_lights_a_cleared_maze_only_once(reduced, changes):
    game = Game(parse_maze("%%%%\n%.P%\n%%%%"))
    renderer, looks = Renderer(game.maze, choose_palette(False, reduced)), []
    while game.state.level == 1:
        if game.state.phase is Phase.CLEARED:
            looks.append(pixels(renderer.draw, game, Box(0, 0, 58, 72)).sum())
        game.tick()
    assert np.count_nonzero(np.diff(looks)) == changes


def test_points_float_for_a_while_and_only_over_the_game_that_earned_them():
    def count(game):
        renderer.draw(drawing := Drawing(), AREA, game)
        return len(drawing.steps)

    game = Game()
    renderer, plain = Renderer(game.maze), Game()
    game.events = (Event(EventKind.FRUIT_EATEN, game.maze.fruit_tile, 100),)
    renderer.observe(game)
    assert count(game) > count(plain)
    game.state.ticks += 120
    assert count(game) == count(plain)
