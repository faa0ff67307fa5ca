from dataclasses import dataclass
from typing import Literal

import pytest

from parlour.support import versioned


@dataclass
class Entry:
    name: str
    seed: int = 0
    side: Literal["a", "b"] = "a"


@pytest.mark.parametrize("entry", [Entry("Zoë 高梨"), Entry("odd\udcff.lay", 10**30)])
def test_what_is_dumped_is_loaded(entry):
    assert versioned.load(versioned.dump(entry, 1, "entry"), Entry, 2, "entry") == entry


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_that_an_editor_saved_is_read(encoding):
    content = '{"version": 1,\r\n"name": "Zoë Lefèvre"}'.encode(encoding)
    assert versioned.load(content, Entry, 1) == Entry("Zoë Lefèvre")


def test_a_newer_version_is_refused_whatever_its_fields():
    with pytest.raises(versioned.NewerError):
        versioned.load(b'{"version": 2, "name": []}', Entry, 1)


@pytest.mark.parametrize("content", [b"[]", b'{"format": "other", "version": 9}'])
def test_another_format_is_told_from_a_newer_version(content):
    with pytest.raises(versioned.ForeignError):
        versioned.load(content, Entry, 1, "entry")


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({}, "`name`"),
        ({"name": "", "seed": True}, "`seed`"),
        ({"name": "", "side": "\x1b" * 9999}, "`side`"),
        ({"name": "", "\x1b[2J": 1}, "unknown field"),
    ],
)
def test_a_bad_field_is_named_briefly_and_harmlessly(fields, named):
    with pytest.raises(versioned.DamagedError, match=named) as caught:
        versioned.check(fields, Entry, allow_unknown=False)
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 250
