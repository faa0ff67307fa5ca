import io
import zipfile
from pathlib import Path

import pytest

from parlour.app.workshop.progress import Progress, Work
from parlour.course.exercises import built_in_exercises
from parlour.support.store import MemoryStore

EXERCISES = built_in_exercises()
FIXTURE = Path(__file__).parents[1] / "fixtures" / "course" / "progress-v1.json"


def opened(store):
    return Progress(store, EXERCISES, pytest.fail)


def test_version_1_opens_whole_and_keeps_work_on_an_unknown_exercise():
    store = MemoryStore()
    store.write("course.json", FIXTURE.read_bytes())
    progress = opened(store)
    assert progress.current.name == "dfs"
    assert (progress["dfs"].points, progress["dfs"].is_edited) == (1.5, True)
    assert progress["dfs"].code.endswith("# é\n")
    progress.edit("dfs", "")
    assert b"kept = True" in store.read("course.json")


def test_points_belong_to_the_code_that_was_marked():
    store = MemoryStore()
    progress = opened(store)
    progress.edit("dfs", "first")
    marked = progress.folder()
    progress.score("dfs", marked, 3)
    assert opened(store)["dfs"] == Work("first", 3, is_edited=False)
    progress.edit("dfs", "second")
    progress.score("dfs", marked, 2)
    assert opened(store)["dfs"] == Work("second", 2, is_edited=True)


def test_a_change_to_an_imported_file_outdates_the_points_of_all_that_need_it():
    progress = opened(MemoryStore())
    progress.edit("ucs", "from bfs import search")
    progress.edit("astar", "import ucs")
    marked = progress.folder()
    for name in ("dfs", "ucs", "astar"):
        progress.score(name, marked, 1)
    assert progress.outdated() == []
    progress.edit("bfs", "def renamed(): ...")
    progress.score("astar", marked, 1)
    assert progress.outdated() == ["ucs", "astar"]


@pytest.mark.parametrize("points", [-1, 1000, float("nan")])
def test_impossible_points_are_ignored(points):
    progress = opened(MemoryStore())
    progress.score("dfs", progress.folder(), points)
    assert progress["dfs"].points is None


def test_the_zip_has_each_file_as_written_or_else_its_stub():
    progress = opened(MemoryStore())
    progress.edit("dfs", "# é")
    archive = zipfile.ZipFile(io.BytesIO(progress.as_zip()))
    files = {name: archive.read(name).decode() for name in archive.namelist()}
    assert files == {each.file_name: each.stub for each in EXERCISES.values()} | {"dfs.py": "# é"}
