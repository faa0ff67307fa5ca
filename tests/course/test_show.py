from dataclasses import replace
from itertools import repeat
from pathlib import Path
from runpy import run_path
from xml.etree.ElementTree import fromstring

import pytest

from parlour.course.exercise import Frame, Picture
from parlour.course.exercises import built_in_exercises
from parlour.course.learner import local_learner
from parlour.course.show.drawing import draw, svg_text
from parlour.course.show.film import MAX_FRAMES, Projector, record
from parlour.course.show.page import html_page
from parlour.othello.pictures import SIDE_COLOURS

EXERCISES = built_in_exercises()
DFS = EXERCISES["dfs"]
RIGHT = run_path(Path(__file__).parents[1] / "course" / "solutions" / "dfs.py")["RECURSIVE"]
BACKWARDS = RIGHT.replace("[start, *rest]", "[*rest, start]")


def filmed(source, exercise=DFS, **options):
    name = exercise.file_name
    return record(exercise, lambda: local_learner({name: source}, name), **options)


def test_the_frames_follow_the_learners_own_order():
    other = RIGHT.replace("in neighbours(start)", "in neighbours(start)[::-1]")
    films = [filmed(source, case=30) for source in (RIGHT, other)]
    assert all(film.verdict.passed and not film.findings for film in films)
    assert films[0].frames[0] == films[1].frames[0]
    assert films[0].frames != films[1].frames


def test_a_failure_shows_its_smallest_case_unless_another_is_asked_for():
    film = filmed(BACKWARDS)
    assert film.headline == "0 of 3 points. This is case 1, the smallest that fails."
    assert ("Note", "The path is backwards.") in film.findings
    assert film.frames[-1].picture == film.verdict.picture
    assert not filmed(BACKWARDS, case=20).findings


@pytest.mark.parametrize("name", EXERCISES)
def test_every_stub_is_filmed_and_drawn(name):
    film = filmed(EXERCISES[name].stub, EXERCISES[name])
    assert film.findings
    assert not any("Traceback" in frame.caption for frame in film.frames)
    assert html_page(film).count(b"<figure>") == len(film.frames) > 0


def test_an_endless_film_is_cut_and_says_so():
    endless = replace(DFS, frames=lambda *_: repeat(Frame(Picture("x"), "again")))
    frames = filmed(RIGHT, endless).frames
    assert len(frames) == MAX_FRAMES + 1
    assert frames[-1].caption.startswith("Only the first")


def test_a_learners_text_stays_text():
    page = html_page(filmed("raise ValueError('<b>\\ud800')")).decode()
    assert "<b>" not in page
    assert "&lt;b&gt;" in page
    svg = fromstring(svg_text(Picture("<b>\x00\ud800", legend="&")))
    assert list(svg.itertext()) == ["<b>\\x00?", "&"]


def test_a_board_has_a_disc_for_each_letter_and_keeps_other_lines():
    svg = draw(Picture("  a b c\n1 X X .\n2 . O X\nPass", "board"))
    fills = [path.get("fill") for path in svg.iter("path")]
    assert [fills.count(shade) for shade in SIDE_COLOURS.values()] == [3, 1]
    assert "".join(svg.itertext()) == "abc12Pass"


@pytest.mark.parametrize("name", ["ucs", "targets"])
def test_hills_and_open_rooms_are_drawn_as_mazes(name):
    svg = draw(EXERCISES[name].picture(next(iter(EXERCISES[name].cases_for(1)))))
    assert svg.find(".//path") is not None
    assert not any(text.startswith(("%", "--", "P ")) for text in svg.itertext())


def test_a_projector_plays_to_the_end_and_then_again():
    projector = Projector(filmed(RIGHT))
    changes = [projector.advance(now) for now in range(MAX_FRAMES)]
    assert sum(changes) == projector.index == projector.last > 5
    assert not projector.is_playing
    projector.toggle()
    assert (projector.index, projector.is_playing) == (0, True)
    projector.step(-1)
    assert (projector.index, projector.is_playing) == (0, False)


def test_the_command_prints_frames_or_writes_a_page(parlour, tmp_path):
    (tmp_path / "dfs.py").write_text(f"print('hello')\n{BACKWARDS}")
    done = parlour("course", "show", tmp_path, "dfs", "--terminal")
    assert "1: expands" in done.stdout
    assert "Note: The path is backwards." in done.stdout
    assert "hello" in done.stderr

    (tmp_path / "dfs.py").write_text("import os\nos._exit(0)")
    done = parlour("course", "show", tmp_path, "dfs", "--html", tmp_path / "film.html")
    assert done.returncode == 0
    assert "0 of 3 points" in (tmp_path / "film.html").read_text("utf-8")

    done = parlour("course", "show", tmp_path, "dfs", "--case", 999)
    assert (done.returncode, "dfs has cases 1 to" in done.stderr) == (1, True)


def test_a_heat_map_shades_gains_and_losses_apart_and_turns_its_arrows():
    svg = draw(Picture(">8.0  v-8.0 G      0.0  ", "heat"))
    gain, loss, nothing = [bytes.fromhex(it.get("fill")[1:]) for it in svg.iterfind("g/g/rect")]
    assert gain[1] > nothing[1] > gain[0]
    assert loss[0] > loss[1] > nothing[1]
    assert list(svg.itertext()) == ["8.0", "-8.0", "0.0"]
    assert [it.get("transform").split()[-1] for it in svg.iterfind("g/g/path[@transform]")] == [
        "rotate(90)",
        "rotate(180)",
    ]


def test_a_tree_has_each_node_below_its_parent():
    svg = draw(Picture("start  1/3\n|  Xa1  1/2\n|  |  Ob2  0/1\n|  Xc3  0.5/1", "tree"))
    root, left, below, right = [(float(n.get("cx")), int(n.get("cy"))) for n in svg.iter("circle")]
    assert below[0] == left[0] < root[0] < right[0]
    assert root[1] < left[1] == right[1] < below[1]
    assert "0.5/1" in svg.itertext()
