import random

from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRectF

from parlour.gui.pacman.renderer import Renderer
from parlour.gui.pacman.walls import wall_outlines
from parlour.pacman import Game, Options, RandomAgent, parse_maze, simulate
from parlour.pacman.grid import centre_pixel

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
