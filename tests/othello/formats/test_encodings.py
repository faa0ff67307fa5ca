import codecs
import random

import pytest

from parlour.othello.formats import read_file, write_file
from parlour.othello.record import GameRecord
from parlour.support.reading import decode

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_short_western_names(encoding):
    for name in ("Zoë", "É", "Müller", "Åsa", "Šimon", "\u201cAce\u201d", "François", "Ñuño"):
        text = f'[Black "{name}"] 1. f5 *'
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "content"),
    [
        ("Zoë f5", codecs.BOM_UTF8 + b"Zo\xeb f5"),
        ("Zoë f5", codecs.BOM_UTF16_BE + "Zoë f5".encode("utf-16-be")),
        ("Zoë f5", codecs.BOM_UTF32_BE + "Zoë f5".encode("utf-32-be")),
        ("山田さんの対局です f5", "山田さんの対局です f5".encode("cp932")),
        ("f5 " * 100_000 + "Zoë", b"f5 " * 100_000 + b"Zo\xeb"),
        ("", b""),
    ],
    ids=range(6),
)
def test_other_ways_to_save_text(text, content):
    assert decode(content) == text


@pytest.mark.parametrize("suffix", ["pgn", "sgf", "ggf"])
def test_whatever_is_written_reads_back(tmp_path, suffix):
    chance = random.Random(3)
    for number in range(100):
        name = "".join(chance.choices("éÃ©ß山田表ソЖ😀\x1b\x01a", k=chance.randint(1, 4)))
        write_file(path := tmp_path / f"{number}.{suffix}", [GameRecord(black=name)])
        assert read_file(path).records[0].black == name


@pytest.mark.parametrize(
    ("declared", "actual", "name", "notices"),
    [
        ("Shift_JIS", "cp932", "髙ソ", 0),
        ("KOI8-R", "koi8-r", "Иван", 0),
        ("ISO-8859-1", "cp1252", "Šimon", 0),
        ("Shift_JIS", "utf-8-sig", "山田", 0),
        ("UTF-8", "utf-16", "Zoë", 0),
        ("UTF-8", "cp1252", "Zoë", 1),
        ("base64", "utf-8", "Zoë", 1),
    ],
)
def test_sgf_is_read_as_it_declares_unless_saved_again(tmp_path, declared, actual, name, notices):
    (path := tmp_path / "a.sgf").write_text(f"(;GM[2]PB[{name}]CA[{declared}];B[fe])", actual)
    reading = read_file(path)
    assert (reading.records[0].black, len(reading.notices)) == (name, notices)


def test_a_byte_that_is_no_character_is_mentioned(tmp_path):
    (path := tmp_path / "a.pgn").write_bytes(b'[Black "\x81 \x81 "] 1. f5 *')
    assert "could not be read" in read_file(path).notices[0]


@pytest.mark.parametrize("padding", ["\x1a", "\0", "\0" * 3, "\x1a" + "\0" * 100])
@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("text", ["Black: Zoë\nf5d6", '[Black "Zoë"] 1. f5 d6 *\n'])
def test_a_file_may_end_in_padding(tmp_path, text, encoding, padding):
    (path := tmp_path / "game").write_text(text + padding, encoding)
    reading = read_file(path)
    [record] = reading.records
    assert (record.black, record.game.transcript(), reading.notices) == ("Zoë", "f5d6", [])
