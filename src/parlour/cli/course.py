"""The `parlour course` commands."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from parlour.cli.output import JsonFlag, notice, progress_bar, result, say
from parlour.cli.workers import SchedulerOption, WorkersOption

if TYPE_CHECKING:
    from parlour.course.marking import Marks

START_EXAMPLES = """Examples:

parlour course start mine

parlour course start week1 --only search --extra manhattan.py"""

MARK_EXAMPLES = """Examples:

parlour course mark mine --only dfs

parlour course mark submissions.zip --out marks"""

ExtraOption = Annotated[
    list[Path] | None,
    typer.Option("--extra", metavar="FILE", help="Add the exercise in this file; may be repeated."),
]
OnlyOption = Annotated[
    list[str] | None,
    typer.Option(
        "--only", metavar="NAMES", help="Just these exercises or projects, with commas between."
    ),
]

app = typer.Typer(
    help="Write the algorithms yourself, and have them marked.",
    epilog="Examples:\n\nparlour course start mine\n\nparlour course mark mine",
    no_args_is_help=True,
)


@app.command(epilog=START_EXAMPLES)
def start(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to put them.")],
    only: OnlyOption = None,
    extra: ExtraOption = None,
) -> None:
    """Write each exercise's page and stub. Files that are already there are left alone."""
    from parlour.course import syllabus

    exercises = syllabus.Syllabus.read(extra or (), only or ()).exercises()
    written = [is_new for _, is_new in syllabus.start(folder, exercises)]
    kept = f", and left {written.count(False)} as they were" if not all(written) else ""
    say(f"Wrote {sum(written)} files in {folder}{kept}. Begin with {folder / 'README.md'}.")


@app.command(epilog=MARK_EXAMPLES)
def mark(
    folders: Annotated[
        list[Path],
        typer.Argument(metavar="FOLDER...", help="A folder or zip: one learner's, or a class's."),
    ],
    seed: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="Chooses the cases: 1, or a private one for a class or with --out."
        ),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FOLDER", help="Add to the gradebook, feedback and results.json here."
        ),
    ] = None,
    layout: Annotated[
        Literal["auto", "one", "folders"],
        typer.Option(help="Whose work it is: one learner's, or a learner's for each folder."),
    ] = "auto",
    only: OnlyOption = None,
    extra: ExtraOption = None,
    known: Annotated[
        list[Path] | None,
        typer.Option(metavar="FOLDER", help="Look for copies of this code too; may be repeated."),
    ] = None,
    seconds: Annotated[
        int, typer.Option(min=1, max=3600, metavar="N", help="Processor time for each exercise.")
    ] = 10,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Mark one learner or a class. This runs their code, and is no security sandbox."""
    from parlour.course.gradebook import Gradebook, own_seed
    from parlour.course.marking import Marker
    from parlour.course.similarity.comparison import Comparison
    from parlour.course.submissions import Submission, open_learners, read_submission
    from parlour.course.syllabus import Syllabus
    from parlour.course.verdict import DEFAULT_SEED
    from parlour.support.class_downloads.learners import ONE, describe
    from parlour.support.parallel import Workers

    syllabus = Syllabus.read(extra or (), only or ())
    exercises = syllabus.exercises()
    stubs, done = syllabus.stubs(), []
    gradebook = Gradebook(out, syllabus.offered(), notice) if out else None
    with open_learners(folders, stubs, notice, layout) as learners:
        notice(describe(learners))
        if gradebook:
            seed = gradebook.settle_seed(seed)
        elif seed is None:
            is_class = len(learners) > 1 or learners[0].layout != ONE
            seed = own_seed(notice) if is_class else DEFAULT_SEED
        submissions: Iterable[Submission] = (read_submission(each, stubs) for each in learners)
        comparison = Comparison(exercises, known or (), notice) if known or learners[1:] else None
        submissions = map(comparison.add, submissions) if comparison else submissions
        marking = Marker(syllabus, seed, seconds).mark_all(submissions, Workers(workers, scheduler))
        with closing(marking), progress_bar("Marking") as progress:
            for marks in marking:
                done.append(marks)
                _print(marks, as_json, in_full=len(learners) == 1)
                progress(len(done), len(learners))
    if gradebook:
        gradebook.add(done)
    if comparison:
        comparison.report(out)
    if out:
        notice(f"The gradebook and the feedback are in {out}.")
    elif len(done) > 1 and not as_json:
        notice("For a gradebook, each learner's feedback and matching lines, add --out FOLDER.")


def _print(marks: "Marks", as_json: bool, in_full: bool) -> None:
    from parlour.course.reports import details, feedback, source_note

    for note in filter(None, [*(source_note(marks, it) for it in marks.verdicts), *marks.notes]):
        notice(f"{marks.submission}: {note}")
    for verdict in marks.verdicts if as_json or in_full else ():
        fields = {
            "submission": marks.submission,
            "exercise": verdict.exercise,
            "points": verdict.points,
            "out_of": verdict.out_of,
            "feedback": feedback(marks, verdict),
        }
        line = f"{verdict.exercise:<16} {verdict.points:>4g} of {verdict.out_of}  {verdict.slip}"
        shown = details(marks, verdict)
        result(fields, line.rstrip() + (f"\n\n{indent(shown, '    ')}\n" if shown else ""), as_json)
    if not as_json:
        say(f"{marks.submission}: {marks.points:g} of {marks.out_of}")
