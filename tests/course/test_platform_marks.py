"""The rules asserted here are those of Canvas's and Moodle's importers."""

import csv

from parlour.course.exercises import built_in_exercises
from parlour.course.gradebook import Gradebook
from parlour.course.marking import Marks
from parlour.course.projects import PROJECTS
from parlour.course.verdict import Verdict

EXERCISES = built_in_exercises()
SEARCH = PROJECTS["search"].exercises


def tables(folder, layout, people, names=SEARCH):
    verdicts = [Verdict(name, 2.4, EXERCISES[name].points) for name in names]
    sources = {name: f"{name}.py" for name in names}
    marks = [Marks(name, layout, id, verdicts, sources=sources) for name, id in people.items()]
    Gradebook(folder, EXERCISES, lambda text: None).add(marks)
    texts = ((folder / name).read_text("utf-8") for name in ("canvas.csv", "moodle.csv"))
    return [list(csv.reader(text.splitlines())) for text in texts]


def test_canvas_gets_its_ids_and_a_column_for_each_whole_project(tmp_path):
    canvas, _ = tables(tmp_path, "Canvas", {"leeann": "101", "=1+1": "102"}, [*SEARCH, "minimax"])
    assert canvas == [
        ["Student", "ID", "Section", "Search", "Minimax"],
        ["Points Possible", "", "", "12", "4"],
        ["leeann", "101", "", "9.6", "2.4"],
        ["'=1+1", "102", "", "9.6", "2.4"],
    ]


def test_moodle_gets_this_weeks_worksheet_and_canvas_none_of_its_numbers(tmp_path):
    tables(tmp_path, "Moodle", {"Zoë Lee": "11", "Bo Li": "12"})
    canvas, moodle = tables(tmp_path, "Moodle", {"Zoë Lee": "31"}, ["minimax"])
    assert moodle == [
        ["Identifier", "Full name", "Grade", "Maximum Grade", "Last modified (grade)"],
        ["Participant 31", "Zoë Lee", "2.4", "4", ""],
    ]
    assert canvas[2:] == [["Zoë Lee", "", "", "2.4"]]


def test_moodle_gets_users_letter_for_letter_unless_one_could_be_a_formula(tmp_path):
    _, moodle = tables(tmp_path, "folders", {"007": "", "ann@example.org": "", "@SUM(1)": ""})
    assert moodle == [
        ["User", "Name", "Search"],
        ["007", "'007", "9.6"],
        ["ann@example.org", "ann@example.org", "9.6"],
        ["'@SUM(1)", "'@SUM(1)", "9.6"],
    ]
