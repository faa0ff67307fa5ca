"""The teacher's page of answers that are alike, with their matching lines side by side."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from html import escape
from itertools import groupby, zip_longest
from operator import attrgetter

from parlour.course.similarity.pairs import Author, Match, Pair
from parlour.course.similarity.shapes import Shape, unnamed
from parlour.support.pages import whole_page

_CONTEXT_LINES = 3
_MOST_LINES = 400
_MOST_LETTERS = 300

_INTRODUCTION = """<p><b>This changes no mark, and proves nothing.</b> Honest answers can be alike:
read the code, and talk to the learners.</p>
<p>Names, comments, layout and printing are ignored. So are the stubs, answers under about seven
lines, and ways of writing that much of the class shares. A learner is listed once for each circle
that shares an answer, so follow a name from row to row.</p>"""
_STYLE = """
:root { color-scheme: light dark }
body { font: 1rem/1.5 system-ui, sans-serif; max-width: 80rem; margin: 2rem auto; padding: 0 1rem }
p { max-width: 46rem }
h2 { margin: 2.5rem 0 0; font-size: 1.2rem }
table { border-collapse: collapse }
th, td { padding: .2rem 1rem .2rem 0; text-align: left; vertical-align: top }
.pairs tr { border-bottom: 1px solid #8884 }
.code { width: 100%; min-width: 44rem; table-layout: fixed }
.code caption { padding: .8rem 0 .2rem; font-weight: 600; text-align: left }
.code th { border-bottom: 1px solid #888 }
.code td { padding: 0 .4rem; font: .8rem/1.5 ui-monospace, monospace; white-space: pre-wrap;
  overflow-wrap: anywhere }
.code td:nth-child(odd) { opacity: .7; text-align: right }
.code col:nth-child(odd) { width: 3.2rem }
.same { background: #ffc40040 }
section { overflow-x: auto }
"""


def similarity_page(pairs: Sequence[Pair], learners: Sequence[Author], omission: str) -> str:
    unread = [
        f"{learner.name}'s {file}"
        for learner in learners
        for file in dict.fromkeys(it for shape in learner.answers.values() for it in shape.unread)
    ]
    notes = [omission, unread and f"Not compared, as Python cannot read them: {', '.join(unread)}."]
    count = f"{len(pairs) or 'no'} pair{'s' * (len(pairs) != 1)}"
    heading = f"Answers that are alike: {count} among {len(learners)} learners"
    body = [f"<h1>{heading}</h1>", _INTRODUCTION, *(f"<p>{escape(it)}</p>" for it in notes if it)]
    if pairs:
        body.append('<table class="pairs"><tr><th>Learner<th>Is like<th>Share that matches')
        for number, pair in enumerate(pairs):
            link = f'<a href="#pair{number}">{escape(pair.learner.name)}</a>'
            body.append(f"<tr><td>{link}<td>{escape(pair.other.name)}<td>{escape(pair.shares)}")
        body.append("</table>")
    for number, pair in enumerate(pairs):
        title = escape(f"{pair.learner.name} and {pair.other.name}")
        tables = (_side_by_side(pair, match) for match in pair.matches)
        body += [f'<section id="pair{number}"><h2>{title}</h2>', *tables, "</section>"]
    return whole_page(heading, _STYLE, "\n".join(body))


def _side_by_side(pair: Pair, match: Match) -> str:
    authors = pair.learner, pair.other
    left, right = (list(_rows(each.answers[match.exercise], match.runs)) for each in authors)
    matcher = SequenceMatcher(None, [it[0] for it in left], [it[0] for it in right], autojunk=False)
    rows = [
        f"<tr>{ours[1]}{theirs[1]}"
        for _, start, end, their_start, their_end in matcher.get_opcodes()
        for ours, theirs in zip_longest(
            left[start:end], right[their_start:their_end], fillvalue=(None, "<td><td>")
        )
    ]
    caption = f"<caption>{match.exercise}: {match.share:.0%}, shaded</caption><col><col><col><col>"
    names = "".join(f'<th colspan="2">{escape(each.name)}' for each in authors)
    return "\n".join([f'<table class="code">{caption}<tr>{names}', *rows, "</table>"])


def _rows(shape: Shape, runs: set[int]) -> Iterator[tuple[object, str]]:
    """The lines around those that match: what to align each by, and its cells."""
    same = {shape.nodes[node].line for node in shape.covered(runs)}
    line_of = attrgetter("line")
    words = {at: unnamed(nodes) for at, nodes in groupby(sorted(shape.nodes, key=line_of), line_of)}
    near = {at + step for at in same for step in range(-_CONTEXT_LINES, _CONTEXT_LINES + 1)}
    shown = [(at, line) for at, line in enumerate(shape.lines) if at in near and line.text.strip()]
    files = {shape.lines[at].file for at in same}
    for file, lines in groupby(shown[:_MOST_LINES], lambda it: it[1].file):
        if file not in files:
            continue
        yield "file", f"<td><td><i>{escape(file)}</i>"
        for at, line in lines:
            cell = '<td class="same">' if at in same else "<td>"
            yield (
                words.get(at, line.text),
                f"<td>{line.number}{cell}{escape(line.text[:_MOST_LETTERS])}",
            )
    if len(shown) > _MOST_LINES:
        yield "more", f"<td><td><i>Only the first {_MOST_LINES} lines are shown.</i>"
