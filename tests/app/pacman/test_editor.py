import random
from dataclasses import replace

import pytest

from parlour.app.pacman import saved_mazes
from parlour.app.pacman.editor.editor import TOOLS
from parlour.app.pacman.editor.layout import Layout
from parlour.app.pacman.editor.opening import DRAFT, edit_address, open_editor
from parlour.app.pacman.editor.viewport import Viewport
from parlour.app.pacman.play.links import pacman_fragment, read_pacman
from parlour.errors import ParlourError
from parlour.pacman.maze.text import parse_maze
from parlour.pacman.pathfinding import reachable
from parlour.support.pictures.drawing import Box


@pytest.fixture
def mazes(store):
    return saved_mazes.SavedMazes(store, pytest.fail)


@pytest.fixture
def editor(mazes):
    return open_editor(mazes, edit_address(""))


def stroke(editor, tool, first, *tiles):
    editor.tool = next(each for each in TOOLS if each.name == tool)
    editor.press(first)
    for tile in tiles:
        editor.drag(tile)
    editor.release()


def tiles_of(editor, symbol):
    rows = editor.layout.rows
    return {(x, y) for y, row in enumerate(rows) for x, each in enumerate(row) if each == symbol}


@pytest.mark.parametrize("end", [(17, 19), (1, 2), (16, 1), (2, 18), (9, 1), (17, 10)])
def test_a_quick_drag_leaves_a_corridor_with_no_gap(editor, end):
    stroke(editor, "Tunnel", (8, 10), end)
    line, exits = tiles_of(editor, "T"), parse_maze(editor.layout.text).exits
    along = {at: {way: to for way, to in exits[at].items() if to in line} for at in line}
    assert end in line == set(reachable(along, (8, 10)))
    assert len(line) == abs(end[0] - 8) + abs(end[1] - 10) + 1


def test_a_mirrored_stroke_is_undone_and_redone_whole(editor, mazes):
    editor.mirrored = True
    stroke(editor, "Wall", (2, 5), (4, 5))
    editor.undo()
    assert (editor.layout, mazes.drafts) == (Layout.blank(), ())
    editor.redo()
    assert editor.layout.rows[5] == "%.%%%.........%%%.%"


def test_actors_are_carried_and_leave_no_trail(editor):
    editor.mirrored = True
    stroke(editor, "Pac-Man", (1, 1), (3, 3), (5, 5))
    stroke(editor, "Ghost", (1, 8), (4, 8))
    stroke(editor, "Ghost", (9, 3))
    found = [tiles_of(editor, symbol) for symbol in "PG2 "]
    assert found == [{(5, 5)}, {(4, 8), (14, 8)}, {(9, 3)}, {(9, 17)}]


def test_findings_are_marked_before_the_finger_lifts(editor):
    editor.press((2, 0))
    for tile in (2, 2), (0, 2):
        editor.drag(tile)
    assert [finding.tiles for finding in editor.findings] == [[(1, 1)]]


@pytest.mark.parametrize(
    ("tool", "tiles", "advice", "is_error"),
    [
        ("Door", [(5, 5)], "House needs one Door", True),
        ("Floor", [(9, 17)], "Pac-Man tool", True),
        ("Wall", [(8, 16), (10, 16), (10, 18), (8, 18), (8, 16)], "Dot tool", True),
        ("Floor", [(9, 3)], "Ghost tool", False),
    ],
)
def test_findings_name_tools_and_an_error_stops_saving(editor, tool, tiles, advice, is_error):
    stroke(editor, tool, *tiles)
    assert advice in editor.findings[0].advice
    if is_error:
        with pytest.raises(ParlourError, match=advice):
            editor.save("den")


def test_two_tabs_on_one_draft_each_keep_their_own(editor, mazes):
    stroke(editor, "Wall", (2, 2))
    other = open_editor(mazes, DRAFT + editor.draft.key)
    stroke(editor, "Wall", (3, 3))
    stroke(other, "Wall", (4, 4))
    reopened = [open_editor(mazes, DRAFT + each.draft.key).layout for each in (editor, other)]
    assert reopened == [editor.layout, other.layout]


def test_a_full_list_refuses_and_keeps_the_drawing(editor, mazes, monkeypatch):
    monkeypatch.setattr(saved_mazes, "MAX_SAVED_CHARACTERS", 100)
    monkeypatch.setattr(saved_mazes, "MAX_DRAFTS", 1)
    stroke(editor, "Wall", (2, 2))
    with pytest.raises(ParlourError, match="is full"):
        editor.save("den")
    with pytest.raises(ParlourError, match="Save or discard one"):
        open_editor(mazes, edit_address(""))
    assert mazes.drafts[0].rows == editor.layout.rows


def test_an_address_names_no_file(mazes, trap):
    with pytest.raises(ParlourError, match="must be one of"):
        open_editor(mazes, edit_address(trap))


def test_a_pinch_keeps_the_tile_under_the_fingers_and_nothing_is_painted_out_of_sight(editor):
    viewport = Viewport(editor)
    viewport.area = Box(0, 0, 380, 420)
    held = viewport.tiles.inner(150, 200)
    viewport.pinch((150, 200), (170, 190), 3)
    assert (viewport.tiles.scale, viewport.tiles.inner(170, 190)) == (60, pytest.approx(held))
    assert viewport.tile_at(9999, 190) == viewport.tile_at(379, 190) == (10, 10)
    viewport.pinch((0, 0), (99, 99), 0.01)
    assert viewport.tiles == (0, 0, 20)


def test_the_largest_and_least_regular_maze_fits_in_a_link(sit_down):
    rng = random.Random(0)
    noise = Layout(tuple("".join(rng.choices("%. oT^!", k=200)) for _ in range(200)))
    text = noise.painted([(1, 1)], "P").painted([(2, 1)], ".").text
    setup = replace(sit_down().games.chosen_setup, maze=parse_maze(text))
    assert read_pacman(pacman_fragment(setup)).maze.text == text


def test_whatever_is_drawn_is_read_back_from_its_text():
    rng, symbols = random.Random(1), [tool.symbol for tool in TOOLS]
    sheets = [Layout((symbol * 4,) * 3) for symbol in symbols]
    sheets += [
        Layout(tuple("".join(rng.choices(symbols, k=4)) for _ in range(3))) for _ in range(99)
    ]
    for sheet in sheets:
        assert Layout.read(sheet.text) == sheet
