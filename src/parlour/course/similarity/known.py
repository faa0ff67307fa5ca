"""Code that a whole class could have read."""

import json
import runpy
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

from parlour.course.similarity.pairs import Author
from parlour.course.similarity.shapes import Shape
from parlour.errors import ParlourError
from parlour.support.class_downloads.copies import meant_name, source_of
from parlour.support.class_downloads.files import open_files

_SOLUTIONS = "tests/course/solutions"
_PACKAGE = Path(__file__).resolve().parents[2]
_OWN_CODE = (
    "course/exercises/*.py",
    "pacman/pathfinding.py",
    "pacman/astar.py",
    "othello/classic.py",
)


def known_code(
    paths: Sequence[Path], exercises: Sequence[str], notify: Callable[[str], None]
) -> Iterator[Author]:
    """The public solutions if they are at hand, these files, and the judges."""
    public = _public_solutions(paths)
    if public:
        answers = {name: _solutions(public / f"{name}.py") for name in exercises}
        yield Author("the public solutions", answers, is_known=True)
    files = [
        (f"{path.resolve().name}: {name}", name, code)
        for path in paths
        if path.resolve() != public
        for name, code in _files(path, notify)
    ]
    for path in (each for pattern in _OWN_CODE for each in sorted(_PACKAGE.glob(pattern))):
        files.append((f"Parlour's own {path.name}", path.name, path.read_text("utf-8")))
    for label, name, code in files:
        yield Author(label, dict.fromkeys(exercises, Shape({name: code})), is_known=True)


def omission(paths: Sequence[Path]) -> str:
    if _public_solutions(paths):
        return ""
    return f"The public solutions were not compared: add --known with a clone's {_SOLUTIONS}."


def _public_solutions(paths: Sequence[Path]) -> Path | None:
    """A wheel has none, but the clone that Parlour runs in, or was installed from, has."""
    folders = [*paths, _PACKAGE.parents[1] / _SOLUTIONS]
    with suppress(metadata.PackageNotFoundError):
        origin = json.loads(metadata.distribution("parlour").read_text("direct_url.json") or "{}")
        if "dir_info" in origin:
            folders.append(Path(url2pathname(urlparse(origin["url"]).path), _SOLUTIONS))
    return next(
        (it for it in map(Path.resolve, folders) if it.match(_SOLUTIONS) and it.is_dir()), None
    )


def _solutions(path: Path) -> Shape:
    """The repository's file puts them together as it runs. No other known code is run."""
    try:
        codes = runpy.run_path(str(path))["RIGHT"] if path.is_file() else ()
    except Exception as error:
        raise ParlourError(f"{path} is not a file of Parlour's solutions: {error!r}.") from error
    return Shape({f"{path.name}, solution {n}": code for n, code in enumerate(codes, 1)})


def _files(path: Path, notify: Callable[[str], None]) -> Iterator[tuple[str, str]]:
    with open_files(path) as files:
        if not (codes := [each for each in files if meant_name(each.name).endswith(".py")]):
            raise ParlourError(f"{path} holds no Python file to compare with.")
        for file in codes:
            try:
                yield file.path, source_of(file)
            except ParlourError as error:
                notify(f"Not compared: {file.path}. {error}")
