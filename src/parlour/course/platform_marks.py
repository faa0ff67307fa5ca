"""Marks as Canvas and Moodle import them. The rules are from the source files named below."""

import re
from collections import UserString
from collections.abc import Mapping, Sequence

from parlour.course.marking import Marks
from parlour.course.projects import PROJECTS
from parlour.support.spreadsheet import csv_text

Rows = list[list[object]]
Assignments = Mapping[str, Sequence[str]]
"""The exercises of each, by its title."""


def platform_tables(class_marks: Sequence[Marks], titles: Mapping[str, str]) -> dict[str, str]:
    """By file name. Every learner has a verdict on each exercise of `titles`.

    They have no byte-order mark, since Ruby's reader may refuse one that stands before a quote.
    """
    assignments = _assignments(titles)
    is_moodle = all(each.layout == "Moodle" for each in class_marks)
    moodle = _moodle_worksheet(class_marks) if is_moodle else _moodle(class_marks, assignments)
    return {
        "canvas.csv": csv_text(_canvas(class_marks, assignments)),
        "moodle.csv": csv_text(moodle),
    }


def _assignments(titles: Mapping[str, str]) -> Assignments:
    """A project that is marked whole is one, and so is any other exercise."""
    projects = {
        name: project
        for project in PROJECTS.values()
        if titles.keys() >= set(project.exercises)
        for name in project.exercises
    }
    return dict(projects.get(name, (title, (name,))) for name, title in titles.items())


def _points(marks: Marks, assignments: Assignments) -> list[float]:
    points = {verdict.exercise: verdict.points for verdict in marks.verdicts}
    return [round(sum(points[name] for name in names), 2) for names in assignments.values()]


def _canvas(class_marks: Sequence[Marks], assignments: Assignments) -> Rows:
    """lib/gradebook_importer.rb goes by the ID, then the name, and then asks the teacher."""
    out_of = {verdict.exercise: verdict.out_of for verdict in class_marks[0].verdicts}
    possible = [sum(out_of[name] for name in names) for names in assignments.values()]
    rows: Rows = [
        ["Student", "ID", "Section", *assignments],
        ["Points Possible", "", "", *possible],
    ]
    for marks in class_marks:
        # Another platform's id could be that of somebody else in Canvas.
        canvas_id = int(marks.id) if marks.layout == "Canvas" and marks.id else ""
        rows.append([marks.submission, canvas_id, "", *_points(marks, assignments)])
    return rows


def _moodle_worksheet(class_marks: Sequence[Marks]) -> Rows:
    """mod/assign/feedback/offline/importgradeslib.php, which alone knows a download's numbers."""
    header = "Identifier", "Full name", "Grade", "Maximum Grade", "Last modified (grade)"
    rows = ([f"Participant {it.id}", it.submission, it.points, it.out_of, ""] for it in class_marks)
    return [[*header], *rows]


def _moodle(class_marks: Sequence[Marks], assignments: Assignments) -> Rows:
    """grade/import/csv needs a username, address or ID number, letter for letter."""
    rows: Rows = [["User", "Name", *assignments]]
    for marks in class_marks:
        user = (
            marks.id
            if marks.id and marks.layout in ("Blackboard", "Gradescope")
            else marks.submission
        )
        is_no_formula = re.fullmatch(r"\d[\w.@-]*", user)  # so it can do without an apostrophe
        rows.append(
            [
                UserString(user) if is_no_formula else user,
                marks.submission,
                *_points(marks, assignments),
            ]
        )
    return rows
