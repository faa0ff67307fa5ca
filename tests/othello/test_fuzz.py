"""Mangled input gives a result or one of our own errors, and nothing else.

Set PARLOUR_FUZZ_SECONDS to fuzz each parser for that long, with fresh seeds. Past five minutes,
also give pytest `-o faulthandler_timeout=0`.
"""

import io
import itertools
import json
import os
import random
import re
import struct
import sys
import time
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest

from parlour.othello import (
    ClassicPlayer,
    Game,
    Library,
    ParlourError,
    Request,
    make_player,
    parse_position,
    read_file,
    read_games,
    write_games,
)
from parlour.othello.formats import WRITERS
from parlour.othello.formats.files import content_readers, read_each
from parlour.othello.formats.position import read_problems
from parlour.othello.formats.readers import unheard
from parlour.othello.formats.wthor import Names
from parlour.othello.match.openings import read_openings
from parlour.othello.match.record import Side, Terms
from parlour.othello.match.report import report_fields, report_text
from parlour.othello.match.runner import Match
from parlour.othello.protocols.client import outside
from parlour.othello.protocols.client.gtp import GtpPlayer
from parlour.othello.protocols.client.nboard import NBoardPlayer
from parlour.othello.protocols.client.process import EngineFailure
from parlour.othello.protocols.server.gtp import serve_gtp
from parlour.othello.protocols.server.nboard import serve_nboard
from parlour.othello.review import read_review
from parlour.othello.review.report import html_report
from parlour.support.reading import decode

ROUNDS = 100
SECONDS = float(os.environ.get("PARLOUR_FUZZ_SECONDS", "0"))
FIXTURES = Path(__file__).parents[1] / "fixtures" / "othello"
BOARD = "---------------------------OX------XO--------------------------- X"
WIPEOUT = "c4c5c6c3c2d6e6b2a1"
WTHOR = struct.pack("<4BIHH4B", 20, 24, 1, 31, 2, 0, 1999, 8, 0, 24, 0) + 2 * struct.pack(
    "<HHHBB60s", 0, 1, 2, 64, 64, bytes([43, 53, 63, 33, 23, 64, 65, 22, 11])
)
SCRAPS = [
    *"()[]{};:,=\\\"'/-+.*%#\0\n\r \ufeff\u0130\u017f\u00b2\u0663\u2028\x1b",
    *("pass", "--", "f5", "(;", ";)", "-1", "0", "65", "nan", "1e308", "9" * 5000, "\\ud800"),
    *("null", "true", "[]", "{}", "AB[aa:hh]", "PL[W]", "KM[-99]", "RE[+3:r]", "DT[9999999999]"),
    *('[Result "0-1"]', '[Outcome "Draw by 7, x"]', '[ImposedMoves "99"]', "XT[Result=1-0]"),
]


def mangle(content, chance):
    for _ in range(chance.choice([1, 1, 2, 3, 8])):
        words = [it.span() for it in re.finditer(rb"\w+|\W", content)] or [(0, 0)]
        start, end = chance.choice(words)
        far = start + chance.choice([1, 2, 10, 100, len(content)])
        scrap = chance.choice(SCRAPS).encode()
        content = chance.choice(
            [
                content[:start] + scrap + content[start:],
                content[:start] + scrap + content[end:],
                content[:start] + content[far:],
                content[:far] + content[start:],
                content[:start] + chance.randbytes(1) + content[start + 1 :],
                content[:start] + content[slice(*chance.choice(words))] + content[end:],
            ]
        )
    return content


def fuzz(parse, *samples):
    samples = [it if isinstance(it, bytes) else it.encode() for it in samples]
    for sample in samples:
        parse(sample)
    deadline = time.monotonic() + SECONDS
    for seed in itertools.count(time.time_ns()) if SECONDS else range(ROUNDS):
        chance = random.Random(seed)
        content = mangle(chance.choice(samples), chance)
        try:
            with suppress(ParlourError):
                parse(content)
        except Exception as error:
            error.add_note(f"The input was {content!r}")
            raise
        if SECONDS and time.monotonic() > deadline:
            break


def sample(name):
    return (FIXTURES / name).read_bytes()


@pytest.mark.parametrize(
    "samples",
    [
        [f"Title\n1. f5 d6\n2. c3\n\n{WIPEOUT}\n{BOARD};f5", f"{BOARD}; F5:+0;\n{BOARD}"],
        [sample("review-v1.ggf"), "2 (;GM[Othello]TY[s8k]KM[-3.1]RE[-22.87]B[d3//0.01]W[c3];)"],
        [sample("review-v1.sgf"), "(;GM[2]RE[W+R]AB[ed][de]AW[dd:dd]AE[aa]PL[W];W[f4];B[f5])"],
        [sample("review-v1.pgn"), '[FEN "8/8/8/3pP3/3Pp3/8/8/8 b"]\n[Termination "time"] f5 1-0'],
        [WTHOR],
    ],
    ids=["transcript", "ggf", "sgf", "pgn", "wthor"],
)
def test_any_game_that_is_read_can_be_written_and_read_again(samples):
    def convert(content):
        for record in read_each(content_readers(content, Names, unheard), unheard, unheard):
            for name in WRITERS:
                try:
                    (again,) = read_games(write_games([record], name)).records
                except ParlourError as error:
                    raise AssertionError(name) from error
                assert again.end.board.empties == record.end.board.empties

    fuzz(convert, *samples)


def test_board_strings():
    fuzz(lambda content: read_problems(decode(content)), f"Title\n{BOARD}; F5:+0; d3:-2;\n{BOARD}")


def test_zips(tmp_path):
    packed, library = io.BytesIO(), Library()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(zipfile.ZipInfo("a/b.wtb"), WTHOR)
        archive.writestr(zipfile.ZipInfo("c.pgn"), sample("review-v1.pgn"), zipfile.ZIP_DEFLATED)

    def bring_in(content):
        (tmp_path / "games.zip").write_bytes(content)
        library.import_path(tmp_path / "games.zip")

    fuzz(bring_in, packed.getvalue())
    assert library.count() == len(list(library.records())) >= 2


def test_saved_reviews():
    (record,) = read_file(FIXTURES / "review-v1.pgn").records
    fuzz(lambda text: html_report(read_review(decode(text), record.game)), record.tags["Review"])


def test_match_files(tmp_path):
    terms = Terms(Side("random"), Side("classic:depth=1"))
    openings = [parse_position("f5d6c3"), parse_position("f5f6e6")]

    def resume(content):
        (tmp_path / "match.jsonl").write_bytes(content)
        match = Match(terms, openings, tmp_path / "match.jsonl")
        if match.pairs:
            json.dumps(report_fields(match, None), allow_nan=False)
            report_text(match, None).encode()
            "".join(game.moves for pair in match.pairs for game in pair).encode()

    fuzz(resume, sample("match-v1.jsonl"))


def test_opening_files(tmp_path):
    def read(content):
        (tmp_path / "openings.txt").write_bytes(content)
        read_openings(tmp_path / "openings.txt")

    fuzz(read, f"XOT\n---\nf5d6c3\n{BOARD};f5\n")


def test_player_specs(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    # Making a player starts no command, and with this it imports no module either.
    monkeypatch.setattr("parlour.support.plugins._import_if_present", lambda name: None)
    monkeypatch.setattr(outside.shutil, "which", {"engine": "engine"}.get)

    def make(content):
        with suppress(ParlourError):
            make_player(decode(content))

    fuzz(
        make,
        "classic:depth=3,heuristic=discs,pruning=off",
        "engine:depth=8,seconds=0.5,nodes=99,exact=4,threads=2,memory=1,weights=a.npz",
        "level:4",
        "nboard:depth=4,timeout=2.5,engine -a 'b c'",
        "gtp:~/engine",
        "~/mine.py:Mine",
        "mine.own:Mine",
        "plugin:mine",
    )


def test_the_gtp_server_answers_every_request_in_form():
    def serve(content):
        replies = []
        serve_gtp(ClassicPlayer(1), decode(content).split("\n"), replies.append)
        assert all(re.fullmatch(r"[=?]\d* (.+\n)*\n?", reply) for reply in replies)

    fuzz(
        serve,
        "1 boardsize 8\nkomi .5\ntime_settings 9 1 1\ntime_left b 5 0\nplay b f5\ngenmove w\nundo\n"
        f"reg_genmove w\nshowboard\nfinal_score\ngrhino-setup_board {BOARD}\nknown_command a\nquit",
    )


def test_the_nboard_server_stays_in_step(monkeypatch):
    monkeypatch.setattr("parlour.othello.protocols.server.nboard.SECONDS_AFTER_LAST_LINE", 0)

    def serve(content):
        replies, lines = [], decode(content).replace("quit", "").split("\n")
        serve_nboard(ClassicPlayer(1), [*lines, "ping 77"], replies.append)
        assert replies[-1] == "pong 77"

    game = sample("review-v1.ggf").decode()
    fuzz(serve, f"nboard 2\nset depth 4\nmove F5/1/2\ngo\nset game {game}hint 3\nping 1\nlearn\ngo")


class ScriptedProcess:
    """Stands in for an outside engine that says these lines and quits."""

    def __init__(self, content):
        self.lines = iter(decode(content).split("\n"))
        self.allow = self.send = self.close = self.cpu_seconds = lambda *arguments: 0
        self.last_error_line = lambda: ""

    def receive(self):
        for line in self.lines:
            return line.strip()
        raise EngineFailure("quit")


@pytest.mark.parametrize(
    ("player_class", "replies"),
    [
        (GtpPlayer, "hello\n=\n\n? no\n\n=\n\n= F5\n\n"),
        (NBoardPlayer, "set myname X\npong 1\nstatus\npong 2\n=== F5/1.5/0.1\n"),
    ],
)
def test_clients_give_a_legal_move_or_fail_clearly(monkeypatch, player_class, replies):
    scripts = []
    monkeypatch.setattr(outside, "EngineProcess", lambda command, folder: scripts.pop())

    def consult(content):
        scripts.append(ScriptedProcess(content))
        choice = player_class(["engine"]).choose(Game(), Request())
        assert choice.move in Game().board.legal_moves()
        json.dumps(choice.score, allow_nan=False)

    fuzz(consult, replies)
