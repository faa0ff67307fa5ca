import math
from xml.etree import ElementTree

import pytest

from parlour.support.pictures.drawing import (
    Box,
    Glow,
    Picture,
    disc,
    polyline,
    rounded_box,
    sprite,
)
from parlour.support.pictures.pixels import image_of
from parlour.support.pictures.svg import markup, svg_of

AREA = Box(-10, -10, 20, 20)
WHITE = "#ffffff"
SHAPES = {
    "disc": (lambda it: it.fill(disc(0.3, 0, 8), WHITE), math.pi * 64),
    "ring": (lambda it: it.fill([*disc(0, 0, 8), *disc(0, 0, 4)], WHITE), math.pi * 48),
    "slice": (lambda it: it.fill([("move", 0, 0), ("arc", 0, 0, 8, 0, 270)], WHITE), math.pi * 48),
    "rounded": (lambda it: it.fill(rounded_box(Box(-5, -5, 10, 8), 2), WHITE), 64 + 4 * math.pi),
    "curve": (lambda it: it.fill([("move", -6, 0), ("curve", 0, 16, 6, 0)], WHITE), 64),
    "stroke": (lambda it: it.stroke(polyline([(-3, -4), (3, 4)]), WHITE, 2), 20 + math.pi),
    "lines": (lambda it: it.lines([(-3, -4, 3, 4)], WHITE, 2), 24),
    "faded": (lambda it: it.boxes([Box(0.13, 0, 5, 4)], "#ffffff80"), 10),
    "past the edge": (lambda it: it.fill(disc(10, 10, 8), WHITE), math.pi * 16),
}


def ink(picture, scale=10):
    """The area that is covered, in the picture's units."""
    return sum(image_of(picture, scale).getchannel("A").tobytes()) / 255 / scale**2


@pytest.mark.parametrize("name", SHAPES)
def test_a_shape_covers_the_area_that_geometry_gives_it(name):
    draw, area = SHAPES[name]
    assert ink(Picture(AREA, draw)) == pytest.approx(area, rel=0.02)


def test_a_clip_keeps_its_holes_clear_and_ends_with_its_block():
    def draw(drawing):
        with drawing.clipped(Box(0, 0, 10, 10), [(5, 5)], 2), drawing.placed(0, 0, 2, 0.5):
            drawing.boxes([AREA], WHITE)
        drawing.boxes([Box(-10, -10, 1, 1)], WHITE)

    assert ink(Picture(AREA, draw)) == pytest.approx((100 - 4 * math.pi) / 2 + 1, rel=0.02)


def test_a_stamp_lands_where_it_is_put_and_a_glow_changes_with_distance():
    glow = Glow(0, 0, 4, ((0, "#ff0000"), (1, "#0000ff")))
    ball = sprite(5, lambda it: it.fill(disc(0, 0, 5), glow))
    image = image_of(Picture(AREA, lambda it: it.stamp(ball, 5, -5)), 10)
    reds = [image.getpixel((150 + away, 50))[0] for away in (0, 20, 45)]
    assert reds == pytest.approx([255, 127, 0], abs=8)
    assert image.getbbox() == (100, 0, 200, 100)


def test_cells_are_stretched_over_their_box():
    image = image_of(Picture(AREA, lambda it: it.cells(b"\0\1", 2, ["#ff0000", WHITE], AREA)))
    assert [image.getpixel((x, 10))[1] for x in (2, 18)] == [0, 255]


def test_a_sentence_is_wrapped_and_stays_text():
    picture = Picture(AREA, lambda it: it.sentence("<b>Zoë & company", AREA, 4, WHITE))
    svg = ElementTree.fromstring(markup(svg_of(picture, '"<i>')))
    assert (list(svg.itertext()), svg.get("aria-label")) == (["<b>Zoë &", "company"], '"<i>')
    left, top, right, bottom = image_of(picture, 10).getbbox()
    assert (left + right) / 2 == pytest.approx(100, abs=3)
    assert bottom - top > 80
