"""The maze editor, used through the pointer and the keys as a front end would."""

import random
from dataclasses import replace

import pytest

from parlour.app.links import MAX_LINK_CHARACTERS
from parlour.app.pacman.art.buttons import units_of
from parlour.app.pacman.art.cabinet_view import CabinetView
from parlour.app.pacman.editor import shelf
from parlour.app.pacman.editor.editor import TOOLS
from parlour.app.pacman.editor.layout import Layout
from parlour.app.pacman.play.games import Choices, Host
from parlour.app.pacman.play.links import pacman_fragment, read_pacman
from parlour.errors import ParlourError
from parlour.pacman import load_maze
from parlour.pacman.maze.text import built_in_mazes, parse_maze
from parlour.pacman.pathfinding import reachable
from parlour.support.pictures.drawing import Box, Drawing

PHONE = Box(0, 0, 360, 610)


class Artist:
    def __init__(self, player, area=PHONE):
        self.player, self.cabinet, self.menu, self.area = player, player.cabinet, player.menu, area
        self.pointer = self.cabinet.pointer

    @property
    def editor(self):
        return self.menu.screen.editor

    @property
    def rows(self):
        return self.editor.sheet.rows

    @property
    def buttons(self):
        return {button.label: box for button, box in self.menu.screen.buttons(self.area)}

    def place(self, target):
        """Of a button's label, or of a tile."""
        if isinstance(target, str):
            return units_of(self.area)[0].outer(*self.buttons[target].centre)
        return self.menu.screen.tiles(self.area).outer(target[0] + 0.5, target[1] + 0.5)

    def stroke(self, *targets):
        points = [self.place(target) for target in targets]
        self.pointer.press(points[0], self.area)
        for point in points[1:]:
            self.pointer.drag(point, self.area)
        self.pointer.release(points[-1], self.area)

    def tap(self, *targets):
        for target in targets:
            self.stroke(target)

    def save(self, name):
        self.tap("Save")
        self.player.answer("ask_text", name)


@pytest.fixture
def draw(sit_down):
    def begin(start="Blank", area=PHONE):
        artist = Artist(sit_down(), area)
        artist.player.choose("Maze editor", start)
        return artist

    return begin


def tiles_of(rows, symbol):
    return {(x, y) for y, row in enumerate(rows) for x, each in enumerate(row) if each == symbol}


@pytest.mark.parametrize("end", [(17, 19), (1, 2), (16, 1), (2, 18), (9, 1), (17, 10)])
def test_a_quick_drag_leaves_a_corridor_with_no_gap(draw, end):
    artist = draw()
    artist.tap("Tunnel")
    artist.stroke((8, 10), end)
    line = tiles_of(artist.rows, "T")
    exits = parse_maze(artist.editor.sheet.text).exits
    along = {at: {way: to for way, to in exits[at].items() if to in line} for at in line}
    assert end in line == set(reachable(along, (8, 10)))
    assert len(line) == abs(end[0] - 8) + abs(end[1] - 10) + 1


def test_a_mirrored_stroke_is_undone_and_redone_whole(draw):
    artist = draw()
    artist.tap("Mirror")
    artist.stroke((2, 5), (3, 5), (4, 5))
    assert artist.rows[5] == "%.%%%.........%%%.%"
    artist.tap("Undo")
    assert (artist.editor.sheet, artist.cabinet.shelf.drafts) == (Layout.blank(), ())
    artist.tap("Redo")
    assert artist.rows[5] == "%.%%%.........%%%.%"


def test_actors_are_carried_and_leave_no_trail(draw):
    artist = draw()
    artist.tap("Mirror", "Pac-Man")
    artist.stroke((1, 1), (3, 3), (5, 5))
    artist.tap("Ghost")
    artist.stroke((1, 8), (4, 8))
    artist.tap((9, 3))
    found = [tiles_of(artist.rows, symbol) for symbol in "PG2 "]
    assert found == [{(5, 5)}, {(4, 8), (14, 8)}, {(9, 3)}, {(9, 17)}]


def test_findings_are_marked_before_the_finger_lifts(draw):
    artist = draw()
    assert artist.menu.screen.report == "No problems found."
    artist.pointer.press(artist.place((2, 0)), PHONE)
    for tile in (2, 2), (0, 2):
        artist.pointer.drag(artist.place(tile), PHONE)
    assert "cannot reach this dot" in artist.menu.screen.report
    assert [finding.tiles for finding in artist.editor.findings] == [[(1, 1)]]
    drawing = Drawing()
    CabinetView(artist.cabinet).draw(drawing, PHONE)
    assert (
        len([step for step in drawing.steps if step[0] == "stamp" and step[2:] == (1.5, 1.5)]) == 2
    )


def test_an_error_marks_its_cause_and_stops_playing_and_saving(draw):
    artist = draw("classic")
    artist.tap("Door", (12, 8))
    assert [finding.tiles for finding in artist.editor.findings] == [[(12, 8)]]
    for label in "Try it", "Save":
        artist.cabinet.notices.dismiss()
        artist.tap(label)
        assert "needs one door" in artist.player.notice
    assert not (artist.cabinet.session)
    assert not (artist.cabinet.dialogs.ask_text.called)


def test_a_button_is_not_pressed_by_sliding_off_it_or_onto_it(draw):
    artist = draw()
    artist.stroke("Mirror", "Zoom")
    artist.stroke((0, 0), "Try it")
    assert not (artist.cabinet.session)
    assert not (artist.editor.mirrored)


def test_a_trial_leads_back_and_disturbs_no_score_or_unfinished_game(draw):
    artist = draw()
    player, cabinet = artist.player, artist.cabinet
    cabinet.start(cabinet.chosen_setup)
    player.wait(6)
    cabinet.pages.show_title()
    unfinished = cabinet.bookmark.summary
    player.choose("Maze editor", "Blank")
    artist.tap((2, 2), "Try it")
    player.wait(6)
    table = player.session.setup.table_name
    assert player.state.score
    assert (2, 2) not in cabinet.game.maze.exits
    player.press("Esc", "Return")
    assert "classic" in unfinished == cabinet.bookmark.summary
    assert not cabinet.scores.table(table)
    artist.tap("Undo")
    assert artist.editor.sheet == Layout.blank()


def test_an_unsaved_drawing_outlives_the_run_until_it_is_discarded(draw, sit_down):
    first, second = draw(), draw("snug")
    first.tap((2, 2))
    second.tap((1, 1))
    assert sit_down().rows["Maze editor"] == "2 unsaved"
    later = draw("Unsaved: untitled")
    assert later.rows == first.rows
    later.tap("Menu")
    later.player.choose("Discard…", "Cancel", "Leave")
    assert "is kept" in later.player.notice
    later.player.choose("Maze editor", "Unsaved: untitled")
    later.tap("Menu")
    later.player.choose("Discard…", "Discard")
    assert [draft.name for draft in later.cabinet.shelf.drafts] == ["snug copy"]


def test_a_saved_maze_is_listed_played_replaced_only_on_request_and_deleted(draw, front_end):
    artist = draw()
    artist.tap((2, 2))
    artist.save("")
    assert "needs a name" in artist.player.notice
    artist.save("den")
    assert not artist.cabinet.shelf.drafts
    in_terminal = Host(front_end, Choices(), pytest.fail)
    assert in_terminal.first_setup.maze.text == artist.editor.sheet.text

    other = draw("snug")
    other.save("den")
    other.player.choose("Cancel")
    assert other.cabinet.shelf.mazes == {"den": artist.editor.sheet.text}
    other.save("den")
    other.player.choose("Replace")
    assert other.cabinet.shelf.load("mine:den").exits == load_maze("snug").exits
    other.tap("Menu")
    other.player.choose("Delete…", "Delete")
    assert (other.cabinet.shelf.mazes, other.cabinet.settings.maze) == ({}, "classic")


def test_a_full_shelf_refuses_and_keeps_the_drawing(draw, monkeypatch):
    monkeypatch.setattr(shelf, "MAX_SAVED_CHARACTERS", 100)
    monkeypatch.setattr(shelf, "MAX_DRAFTS", 1)
    artist = draw()
    artist.tap((2, 2))
    artist.save("den")
    assert "is full" in artist.player.notice
    assert "Save or discard one" in draw().player.notice
    assert draw("Unsaved: untitled").rows == artist.rows


def test_a_link_carries_the_drawing_to_a_friend_who_can_edit_it(draw, sit_down):
    artist = draw()
    artist.tap("Floor", "Mirror", (0, 7), "Menu")
    link = pacman_fragment(artist.cabinet.shown_setup)
    friend = Artist(sit_down())
    friend.cabinet.start(read_pacman(link))
    friend.player.press("Esc")
    friend.player.choose("Edit this maze")
    assert friend.rows[7] == f" {'.' * 17} "
    for spoilt, why in (link[:-5], "cut short"), (link + "A" * MAX_LINK_CHARACTERS, "limit"):
        with pytest.raises(ParlourError, match=why):
            read_pacman(spoilt)


def test_the_largest_and_least_regular_maze_fits_in_a_link(sit_down):
    rng = random.Random(0)
    noise = Layout(tuple("".join(rng.choices("%. oT^!", k=200)) for _ in range(200)))
    text = noise.painted([(1, 1)], "P").painted([(2, 1)], ".").text
    setup = replace(sit_down().cabinet.chosen_setup, maze=parse_maze(text))
    assert read_pacman(pacman_fragment(setup)).maze.text == text


def test_keys_alone_paint_resize_and_write_a_file(draw):
    artist = draw()
    player = artist.player
    player.press("Up", "Up", "Left", "Return", "Esc")
    player.choose("Width", "Height", "Save as a file…")
    name, text = artist.cabinet.dialogs.save_maze.call_args.args
    maze = parse_maze(text)
    assert (name, maze.width, maze.height) == ("untitled.lay", 20, 22)
    assert (8, 9) not in maze.exits
    assert (9, 9) in maze.exits


def test_a_zoomed_maze_is_moved_and_never_painted_out_of_sight(draw):
    artist = draw()
    artist.tap("Zoom")
    artist.stroke((9, 10), (18, 10))
    assert artist.rows[10] == "%........%%%%%%...%"
    before, held = artist.rows, artist.place((7, 10))
    artist.tap("Move")
    artist.stroke((10, 10), (7, 10))
    assert (artist.rows, artist.place((10, 10))) == (before, pytest.approx(held))


def test_a_file_with_strange_symbols_opens_with_a_notice_and_can_grow(draw, tmp_path):
    (path := tmp_path / "odd.lay").write_text("x\n")
    artist = draw("From a file…")
    artist.player.answer("ask_drawing", path)
    assert "became floor: 'x'" in artist.player.notice
    artist.tap("Size", "Wider", "Taller", "Narrower")
    assert (artist.rows, "3 to 200" in artist.player.notice) == (("  ", "  "), True)


def test_the_list_of_mazes_turns_its_pages_and_chooses(sit_down):
    artist = Artist(sit_down())
    for number in range(10):
        artist.cabinet.shelf.put(f"no. {number}", Layout.blank().text)
    artist.player.choose("Maze and ghosts", "Maze")
    assert {*built_in_mazes()} < artist.buttons.keys()
    assert "no. 9" not in artist.buttons
    artist.tap("Next (1/2)", "no. 9")
    assert artist.player.rows["Maze"] == "mine:no. 9"


@pytest.mark.parametrize("area", [PHONE, Box(0, 0, 548, 320), Box(0, 30, 1400, 900)])
def test_every_button_is_in_view_and_fits_a_finger(draw, area):
    units, room = units_of(area)
    for label, box in draw(area=area).buttons.items():
        assert box.within(room) == pytest.approx(box), label
        assert min(box.width, box.height) * units.scale >= 43, label


def test_whatever_is_drawn_is_read_back_from_its_text():
    rng, symbols = random.Random(1), [tool.symbol for tool in TOOLS]
    sheets = [Layout((symbol * 4,) * 3) for symbol in symbols]
    sheets += [
        Layout(tuple("".join(rng.choices(symbols, k=4)) for _ in range(3))) for _ in range(99)
    ]
    for sheet in sheets:
        assert Layout.read(sheet.text) == sheet
