"""`parlour course show`."""

from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.cli.course import ExtraOption
from parlour.cli.output import notice, say
from parlour.cli.page import NoOpenFlag, PortOption, Serving, show_page
from parlour.errors import ParlourError

if TYPE_CHECKING:
    from parlour.course.show.film import Film

EXAMPLES = """Examples:

parlour course show mine dfs

parlour course show mine minimax --case 3 --html minimax.html"""


def show(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="One learner's folder or zip.")],
    name: Annotated[str, typer.Argument(metavar="EXERCISE", help="Such as dfs.")],
    case: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="This case. They grow from 1.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Another seed gives other cases.")] = 1,
    html: Annotated[
        Path | None,
        typer.Option(metavar="FILE", dir_okay=False, help="Write the animation as a page."),
    ] = None,
    terminal: Annotated[
        bool, typer.Option("--terminal", help="Play it here, even if there is a display.")
    ] = False,
    extra: ExtraOption = None,
    port: PortOption = None,
    no_open: NoOpenFlag = False,
) -> None:
    """Watch your code at work on one case: the smallest that fails, if any does."""
    from parlour.course.show.page import html_page
    from parlour.support.outputs import check_outputs, write_report
    from parlour.terminal.film import play

    serving = Serving(port, no_open)
    check_outputs(html, inputs=[folder, *(extra or []), *folder.rglob("*.py")])
    film = _record(folder, name, extra or [], seed, case and case - 1)
    if html:
        write_report(html, html_page(film), "film")
        say(f"{film.headline} Open {html} to watch it.")
    if terminal or not (html or serving.is_wanted):
        play(film)
    elif not html:
        show_page(serving, "film", film=film)


def _record(folder: Path, name: str, extra: list[Path], seed: int, case: int | None) -> "Film":
    from parlour.course.isolated_learner import LearnerProcess
    from parlour.course.show.film import record
    from parlour.course.submissions import open_learners, read_submission
    from parlour.course.syllabus import Syllabus

    syllabus = Syllabus.read(extra, [name])
    exercise, *more = syllabus.exercises()
    if more:
        raise ParlourError("Name one exercise.")
    with open_learners([folder], syllabus.stubs(), notice) as (learner, *others):
        if others:
            raise ParlourError(f"{folder} holds a class's work. Name one learner's folder or zip.")
        work = read_submission(learner, syllabus.stubs())
    if exercise.file_name not in work.places:
        raise ParlourError(" ".join([work.why_missing(exercise.file_name), *work.notes]))
    with closing(LearnerProcess(work.files)) as process:
        open_learner = partial(process.learner, work.places[exercise.file_name])
        film = record(exercise, open_learner, seed, case)
    if printed := process.close().rstrip():
        notice(f"Your code last printed:\n{printed}")
    return film
