"""One learner's marks as text, as a feedback page and as Gradescope's results."""

import json
from collections.abc import Mapping
from html import escape

from parlour.course.marking import Marks
from parlour.course.verdict import NOT_WRITTEN, Verdict
from parlour.support.pages import whole_page
from parlour.support.printing import harmless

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


def source_note(marks: Marks, verdict: Verdict) -> str:
    """Which file was marked, unless that goes without saying."""
    usual = f"{verdict.exercise}.py"
    source = marks.sources.get(verdict.exercise, usual)
    has_rival = "/" in source and any(usual in note for note in marks.notes)
    return f"Marked from {source}." if has_rival or source.rpartition("/")[2] != usual else ""


def feedback(marks: Marks, verdict: Verdict) -> str:
    """For an exercise that was not found, it also says which files were not marked."""
    notes = () if verdict.exercise in marks.sources else marks.notes
    parts = [source_note(marks, verdict), verdict.slip, *notes, details(marks, verdict)]
    return "\n".join(filter(None, parts))


def feedback_page(marks: Marks, titles: Titles) -> str:
    sections = [f"<p>{escape(note)}</p>" for note in marks.notes]
    for verdict in marks.verdicts:
        shown = details(marks, verdict)
        sections += [
            f'<section class="{"passed" if verdict.passed else "failed"}">',
            f"<h2>{escape(titles[verdict.exercise])}",
            f"<span>{verdict.points:g} of {verdict.out_of}</span></h2>",
            *(f"<p>{escape(it)}</p>" for it in (source_note(marks, verdict), verdict.slip) if it),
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
            "score": float(verdict.points),
            "max_score": verdict.out_of,
            "status": "passed" if verdict.passed else "failed",
            "output": feedback(marks, verdict),
            "output_format": "text",
        }
        for verdict in marks.verdicts
    ]
    notes = {"output": "\n".join(marks.notes), "output_format": "text"} if marks.notes else {}
    return json.dumps({"score": float(marks.points), **notes, "tests": tests}, indent=2) + "\n"
