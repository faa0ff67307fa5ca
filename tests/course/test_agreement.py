"""The page and the command give the same marks, for the same reasons."""

import runpy
import sys
from pathlib import Path

import pytest

from parlour.course.exercises import built_in_exercises
from parlour.course.marking import Marker
from parlour.course.rules import MAX_PRINTED_BYTES
from parlour.course.show.film import film_here
from parlour.course.submissions import Submission
from parlour.course.syllabus import Syllabus

RIGHT = runpy.run_path(str(Path(__file__).parent / "solutions" / "dfs.py"))["STACK"]
DFS = built_in_exercises()["dfs"]
OTHERS = {
    "helpers/__init__.py": "from .walk import depth_first",
    "helpers/walk.py": RIGHT,
    "psutil.py": "MINE = True",
    "data.txt": b"7",
}


def both(source):
    files = OTHERS | {"dfs.py": source}
    command = Marker(Syllabus(only=("dfs",))).mark(Submission("", files, {"dfs.py": "dfs.py"}))
    before = Path.cwd(), [*sys.path], sys.getrecursionlimit()
    page = film_here(DFS, files, is_shown=False).verdict
    assert (Path.cwd(), sys.path, sys.getrecursionlimit()) == before
    assert page == command.verdicts[0]
    return page


@pytest.mark.parametrize(
    "source",
    [
        f"for _ in range(30_000): print('x' * 100)\n{RIGHT}",
        f"with open('debug.txt', 'w') as log: log.write('x')\n{RIGHT}",
        f"import random\nassert random.random() == random.Random(0).random()\n{RIGHT}",
        f"class Node:\n    def parent(self) -> Node: ...\n{RIGHT}",
        f"import sys, psutil\nsys.setrecursionlimit(9000)\npsutil.MINE\n{RIGHT}",
        f"import os\nos.path.samefile('data.txt', __file__[:-6] + 'data.txt')\n{RIGHT}",
        f"import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint(1)\n{RIGHT}",
        "from helpers import depth_first",
        "f'''{\"a\"}\n{f\"{1:>{2}}\"}\\n'''\nf'it\\'s {1}'" + RIGHT,
    ],
)
def test_what_passes(source, capsys):
    assert both(source).passed
    assert len(capsys.readouterr().out) < MAX_PRINTED_BYTES + 100


@pytest.mark.parametrize(
    ("start", "words"),
    [
        ('f"{", ".join([])}"', "f-string"),
        ("f\"{'\\n'.join([])}\"", "f-string"),
        ('f"{1 +\n2}"', "SyntaxError"),
        ("type Tile = tuple", "SyntaxError"),
        ("open('../debug.txt', 'w')", "outside its own folder"),
        ("from itertools import batched", "Python 3.11 has no itertools.batched"),
        ("import msgspec", "standard library"),
        ("from helpers import renamed", "cannot import name"),
        ("input()", "EOFError"),
    ],
)
def test_what_fails(start, words):
    verdict = both(f"{start}\n{RIGHT}")
    assert verdict.points == 0
    assert words in verdict.got
