from functools import partial
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from parlour.app.drawing import Box
from parlour.app.pacman.art.overlay import Layer, Overlay
from parlour.app.pacman.art.renderer import Renderer
from parlour.app.pacman.art.rule_marks import RuleMarks
from parlour.app.pacman.palette import Palette
from parlour.gui.pacman.painting import image_of
from parlour.pacman import PRESETS, Game, Options, RandomAgent, load_maze, parse_maze
from parlour.pacman.agents.agent import Pilot
from parlour.pacman.grid import centre_pixel
from parlour.pacman.insight import read_minds
from parlour.pacman.maze.generator import generate_maze_text
from parlour.pacman.rules.state import PINKY

AREA = Box(0, 0, 696, 870)


def picture(game, layers, ghosts=range(4)):
    overlay = Overlay(Renderer(game.maze))
    overlay.layers, overlay.ghosts = set(layers), set(ghosts)
    return image_of(partial(overlay.draw_with_game, game=game), AREA.width, AREA.height)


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
    plain = picture(game, [])
    assert picture(game, [layer]) != plain
    is_general = layer in (Layer.MODE, Layer.NO_UP, Layer.TUNNELS)
    assert (picture(game, [layer], ghosts=[]) != plain) == is_general


def test_no_up_tiles_are_not_marked_for_ghosts_that_ignore_them(game):
    assert picture(game, [Layer.NO_UP]) == picture(game, [])


def test_a_route_runs_beside_its_tiles_in_the_ghosts_colour(game):
    renderer, image = Renderer(game.maze), picture(game, [Layer.ROUTES], [PINKY])
    to_area, pink = renderer.shot(AREA).maze, QColor(renderer.palette.ghosts[PINKY])
    route = read_minds(game)[PINKY].route[2:]
    assert len(route) > 5
    for tile in route:
        centre = QPointF(*to_area.outer(*centre_pixel(tile))).toPoint()
        near = [(centre.x() + x, centre.y() + y) for x in range(-8, 9) for y in range(-8, 9)]
        assert any(image.pixelColor(x, y) == pink for x, y in near)


def test_no_mark_hides_an_actor(game):
    plain, marked = picture(game, []), picture(game, Layer)
    to_area = Renderer(game.maze).shot(AREA).maze
    for ghost in game.state.ghosts:
        x, y = ghost.position(game.maze)
        body = QRectF(*Box.around(*to_area.outer(x, y), 21, 21)).toRect()
        assert plain.copy(body) == marked.copy(body)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(
    "text",
    [load_maze().text, generate_maze_text(1, (70, 70)), "Po.G\n.%G%", "%%%%%%\n%P.%G%\n%%%%%%"],
    ids=["classic", "scrolling", "wrapping", "walled in"],
)
def test_painting_any_maze_changes_nothing_in_the_game(preset, text):
    game, pilot = Game(parse_maze(text), PRESETS[preset]), Pilot(RandomAgent, 0)
    overlay = Overlay(Renderer(game.maze))
    for tick in range(900):
        game.tick(pilot.wish(game))
        if tick % 45 == 0:
            before = game.state.copy()
            image_of(partial(overlay.draw_with_game, game=game), 232, 290)
            assert (game.state, game.state.dice) == (before, before.dice)


def test_elroys_label_moves_away_from_what_it_would_cover(game):
    def place(obstacles):
        drawing, seen = Mock(), Box(0, 0, *game.maze.size_pixels)
        RuleMarks(drawing, game, Palette(), seen, range(4)).elroy(obstacles)
        return drawing.stamp.call_args.args[1:]

    usual = place([])
    assert abs(place([Box.around(*usual, 4, 4)])[1] - usual[1]) > 10
