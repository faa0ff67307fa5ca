import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from parlour.support.documents import Document, expect


def counter(notices):
    return Document(
        "count.json",
        1,
        lambda fields: expect(int, fields.get("count", 0)),
        lambda count: {"count": count},
        notices.append,
    )


def add_one(count):
    return count + 1


@pytest.fixture
def path(data_folder):
    data_folder.mkdir()
    return data_folder / "count.json"


def test_a_value_is_saved_with_its_version_and_reading_creates_nothing(data_folder):
    notices = []
    assert counter(notices).load() == 0
    assert not data_folder.exists()
    counter(notices).update(add_one)
    assert json.loads((data_folder / "count.json").read_text()) == {"version": 1, "count": 1}
    assert (counter(notices).load(), notices) == (1, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_is_read(path, encoding):
    path.write_text('{"version": 1,\r\n"count": 4}', encoding)
    assert counter([]).load() == 4


def test_each_damaged_file_is_set_aside_whole(path):
    wrecks = [b"", b"{", b"[]", b"{}", b'{"version": 1, "count": true}', b"\xff\0", b"[" * 10**5]
    for number, wreck in enumerate(wrecks, 1):
        path.write_bytes(wreck)
        notices = []
        assert counter(notices).load() == 0
        assert [f"damaged-{number}" in notice for notice in notices] == [True]
    assert [each.read_bytes() for each in sorted(path.parent.glob("*.damaged-*"))] == wrecks


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "empty"), ('{\n"version": 1,}', "line 2"), ("{}", "missing required field `version`")],
)
def test_the_notice_says_what_was_wrong(path, text, cause):
    path.write_text(text)
    counter(notices := []).load()
    assert cause in notices[0].removeprefix(str(path))


def test_a_newer_file_is_left_alone(path):
    path.write_text(newer := '{"version": 2, "count": "many"}')
    document = counter(notices := [])
    assert (document.load(), document.update(add_one), document.update(add_one)) == (0, 1, 2)
    assert path.read_text() == newer
    assert ["newer" in notice for notice in notices] == [True]


def test_changes_wait_in_memory_until_the_folder_can_be_written(data_folder):
    data_folder.write_text("a file in the way")
    document = counter(notices := [])
    assert (document.update(add_one), document.update(add_one), document.load()) == (1, 2, 2)
    assert ["Cannot write" in notice for notice in notices] == [True]
    data_folder.unlink()
    document.update(add_one)
    assert counter([]).load() == 3


def test_copies_running_at_once_lose_nothing():
    notices = []
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: counter(notices).update(add_one), range(20)))
    assert (counter(notices).load(), notices) == (20, [])
