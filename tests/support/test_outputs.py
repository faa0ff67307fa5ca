import os
import threading
from pathlib import Path

import pytest

from parlour.errors import ParlourError
from parlour.support.outputs import check_outputs, sole_writer, write_output, write_report


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PARLOUR_CACHE", str(tmp_path / "cache"))
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "work"


def held(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


def test_each_thing_replaced_is_kept_once_with_a_notice(folder):
    notices = []
    for text in ("one", "two", "one", "three"):
        write_output(Path("a"), text, notices.append)
    assert held(folder) == {"a": "three", "a.original-1": "one", "a.original-2": "two"}
    assert [each.split()[-1] for each in notices] == [f"a.original-{n}." for n in (1, 2, 1)]


@pytest.mark.parametrize(("old", "is_kept"), [("", 0), ("f5d6\nc4\n", 0), ("f5d6\n", 0), ("f5", 1)])
def test_nothing_is_kept_when_nothing_is_lost(folder, old, is_kept):
    Path("a").write_text(old)
    write_output(Path("a"), "f5d6\nc4\n")
    assert len(held(folder)) == 1 + is_kept


def test_a_report_replaces_only_an_untouched_one_of_its_kind(folder):
    page = Path("a")
    write_report(page, "first", "review")
    write_report(page, "second", "review")
    assert held(folder) == {"a": "second"}
    write_report(page, "table", "tournament")
    page.write_text("table, with my notes")
    write_report(page, "new table", "tournament")
    assert held(folder) == {
        "a": "new table",
        "a.original-1": "second",
        "a.original-2": "table, with my notes",
    }


def test_a_report_is_written_though_the_cache_cannot_be(folder, monkeypatch):
    monkeypatch.setenv("PARLOUR_CACHE", os.devnull)
    write_report(Path("a"), "first", "review")
    write_report(Path("a"), "second", "review")
    assert held(folder) == {"a": "second", "a.original-1": "first"}


def test_the_copy_of_a_private_file_is_private_and_lies_beside_the_file_not_its_link(folder):
    Path("secret").write_text("marks")
    Path("secret").chmod(0o600)
    Path("link").symlink_to("secret")
    write_output(Path("link"), "new")
    assert held(folder) == {"link": "new", "secret": "new", "secret.original-1": "marks"}
    assert Path("secret.original-1").stat().st_mode & 0o777 == 0o600


def test_a_file_that_cannot_be_kept_is_left_alone(folder):
    name = "n" * 250
    Path(name).write_text("mine")
    with pytest.raises(ParlourError, match="left alone"):
        write_output(Path(name), "new")
    assert held(folder) == {name: "mine"}


@pytest.mark.parametrize("name", [".", "file/a", "file/deeper/a", "n" * 300, "loop"])
def test_an_unwritable_output_is_refused(folder, name):
    Path("file").touch()
    Path("loop").symlink_to("loop")
    with pytest.raises(ParlourError, match="Cannot write"):
        check_outputs(None, Path(name))


def test_a_read_only_file_is_refused(folder):
    Path("a").touch(0o444)
    if os.access("a", os.W_OK):
        pytest.skip("This user may write anything.")
    with pytest.raises(ParlourError, match="Permission denied"):
        check_outputs(Path("a"))


def test_an_input_or_a_repeated_name_is_refused_under_any_spelling(folder):
    Path("maze").touch()
    Path("link").symlink_to("maze")
    with pytest.raises(ParlourError, match="being read"):
        check_outputs(Path("link"), inputs=[None, "maze"])
    with pytest.raises(ParlourError, match="a file of its own"):
        check_outputs(Path("new"), folder / "new")


def test_checking_makes_nothing(folder):
    check_outputs(Path("a/b/c"), Path("classic"), inputs=["classic", "f5d6" * 200])
    check_outputs(Path(os.devnull), Path(os.devnull))
    assert held(folder) == {}


def test_a_second_writer_waits_for_the_first_and_loses_nothing(folder):
    path, waiting = Path("book"), threading.Event()

    def add_a_line():
        with sole_writer(path, lambda notice: waiting.set()):
            path.write_text(f"{path.read_text()}second\n")

    with sole_writer(path):
        (second := threading.Thread(target=add_a_line)).start()
        assert waiting.wait(30)
        path.write_text("first\n")
    second.join()
    assert path.read_text() == "first\nsecond\n"
