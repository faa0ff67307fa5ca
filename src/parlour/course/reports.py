"""Marks as text, a gradebook, a feedback page and Gradescope's results."""

import json
import re
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path

from parlour.course.marking import Marks
from parlour.course.submissions import GRADEBOOK, distinct
from parlour.course.verdict import NOT_WRITTEN, Verdict
from parlour.support.pages import whole_page
from parlour.support.printing import harmless
from parlour.support.spreadsheet import csv_text
from parlour.support.storage import write_atomically

Titles = Mapping[str, str]
"""Each exercise's title, by its name."""

_STYLE = """
:root { color-scheme: light dark }
body { font: 1rem/1.5 system-ui, sans-serif; max-width: 46rem; margin: 2rem auto; padding: 0 1rem }
section { border-left: .3rem solid #c62828; padding: .1rem 1rem; margin: .8rem 0 }
section.passed { border-color: #2e7d32 }
h2 { font-size: 1.05rem; margin: .3rem 0; display: flex; justify-content: space-between; gap: 1rem }
h2 span { white-space: nowrap }
p { margin: .3rem 0 }
pre { background: #8882; padding: .8rem; white-space: pre-wrap; overflow-wrap: anywhere }
"""


def details(marks: Marks, verdict: Verdict) -> str:
    """The failing case as a picture, with what was expected and what came."""
    if not verdict.picture or verdict.slip == NOT_WRITTEN:
        return ""
    lines = ["The smallest case that fails:", verdict.picture.text, verdict.picture.legend]
    lines += [f"Expected: {verdict.expected}", f"Got: {verdict.got}"]
    if printed := marks.printed.get(verdict.exercise):
        lines += ["Your code last printed:", printed.rstrip()]
    return harmless("\n".join(filter(None, lines)))


def feedback(marks: Marks, verdict: Verdict) -> str:
    return "\n".join(filter(None, [verdict.slip, details(marks, verdict)]))


def gradebook(class_marks: Sequence[Marks]) -> str:
    header = ["submission", *(each.exercise for each in class_marks[0].verdicts), "total", "out_of"]
    rows = [
        [marks.submission, *(each.points for each in marks.verdicts), marks.points, marks.out_of]
        for marks in class_marks
    ]
    return csv_text([header, *rows])


def feedback_page(marks: Marks, titles: Titles) -> str:
    sections = []
    for verdict in marks.verdicts:
        shown = details(marks, verdict)
        sections += [
            f'<section class="{"passed" if verdict.passed else "failed"}">',
            f"<h2>{escape(titles[verdict.exercise])}",
            f"<span>{verdict.points:g} of {verdict.out_of}</span></h2>",
            f"<p>{escape(verdict.slip)}</p>" if verdict.slip else "",
            f"<pre>{escape(shown)}</pre>" if shown else "",
            "</section>",
        ]
    heading = f"{marks.submission}: {marks.points:g} of {marks.out_of}"
    body = "\n".join([f"<h1>{escape(heading)}</h1>", *filter(None, sections)])
    return whole_page(heading, _STYLE, body)


def gradescope_results(marks: Marks, titles: Titles) -> str:
    tests = [
        {
            "name": titles[verdict.exercise],
            "score": verdict.points,
            "max_score": verdict.out_of,
            "status": "passed" if verdict.passed else "failed",
            "output": feedback(marks, verdict),
            "output_format": "text",
        }
        for verdict in marks.verdicts
    ]
    return json.dumps({"score": marks.points, "tests": tests}, indent=2) + "\n"


def write_reports(folder: Path, class_marks: Sequence[Marks], titles: Titles) -> None:
    """In a class, each learner's two files go in a folder of their own."""
    # Without the byte-order mark, Excel misreads names that are not ASCII.
    files = {folder / GRADEBOOK: "\ufeff" + gradebook(class_marks)}
    names = distinct([re.sub(r"[^\w ()-]", "_", m.submission)[:60].strip() for m in class_marks])
    for marks, name in zip(class_marks, names, strict=True):
        own = folder / (name or "_") if len(class_marks) > 1 else folder
        files[own / "feedback.html"] = feedback_page(marks, titles)
        files[own / "results.json"] = gradescope_results(marks, titles)
    for path, text in files.items():
        write_atomically(path, text.encode(errors="replace"))
