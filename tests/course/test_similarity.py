import inspect
import runpy
from html import escape
from importlib import metadata
from pathlib import Path

import pytest

from parlour.course.exercises import built_in_exercises, flips
from parlour.course.similarity import known
from parlour.course.similarity.pairs import LEAST_NODES, alike_pairs, author_of
from parlour.course.similarity.report import similarity_page
from parlour.course.similarity.shapes import Shape
from parlour.course.submissions import Submission
from parlour.errors import ParlourError

EXERCISES = built_in_exercises()
RIGHT = {
    path.stem: runpy.run_path(str(path))["RIGHT"]
    for path in (Path(__file__).parent / "solutions").glob("[a-z]*.py")
}
ORIGINAL = """from collections import deque
def nearest_dot(start, dots, exits):
    parents = {start: None}
    queue = deque([start])
    while len(queue) > 0:
        tile = queue.popleft()
        if tile in dots:
            route = []
            while parents[tile] is not None:
                tile, move = parents[tile]
                route.insert(0, move)
            return route
        ways = exits(tile)
        for move in ways:
            if ways[move] not in parents:
                parents[ways[move]] = (tile, move)
                queue.append(ways[move])
"""
RENAMED = ORIGINAL.replace("tile", "c").replace("parents", "map").replace("queue", "todo")
FIRST, SECOND = ORIGINAL.splitlines(keepends=True)[2:4]
DISGUISES = {
    "renamed": RENAMED,
    "commented": RENAMED.replace(":\n", ":  # </td><b>mine\n\n").replace("    ", "\t"),
    "annotated": RENAMED.replace("exits):", 'exits: object) -> list:\n    """Mine."""'),
    "printing": RENAMED.replace("        if c in", "        print(c)\n        if c in"),
    "reordered": ORIGINAL.replace(FIRST + SECOND, SECOND + FIRST),
    "reworded": RENAMED.replace("len(todo) > 0", "todo").replace(" is not None", ""),
    "padded": RENAMED + RIGHT["flips"][0],
}


def learner(name, filed_as="", **codes):
    files = {f"{key}.py": code for key, code in codes.items()}
    places = {each: each for each in files if each[:-3] in EXERCISES}
    return author_of(Submission(name, files, places, filed_as=filed_as), [*EXERCISES.values()])


def pairs_of(*learners):
    return alike_pairs(learners, [], [*EXERCISES.values()])


def names(pairs):
    return [(each.learner.name, each.other.name) for each in pairs]


@pytest.mark.parametrize("disguise", DISGUISES)
def test_a_disguised_copy_is_found_among_honest_answers(disguise):
    honest = (learner(f"honest {n}", bfs=code) for n, code in enumerate(RIGHT["bfs"]))
    pairs = pairs_of(learner("ann", bfs=ORIGINAL), *honest, learner("bo", bfs=DISGUISES[disguise]))
    assert names(pairs) == [("ann", "bo")]


def test_a_copy_is_found_in_a_helper():
    hidden = learner("bo", bfs="from tools import nearest_dot", tools=RENAMED)
    assert names(pairs_of(learner("ann", bfs=ORIGINAL), hidden)) == [("ann", "bo")]


def test_other_ways_stubs_short_answers_and_a_groups_upload_are_not_alike():
    two_ways = [learner(str(n), **{name: it[n] for name, it in RIGHT.items()}) for n in (0, 1)]
    stubs = {name: each.stub + "# to do\n" for name, each in EXERCISES.items()}
    others = [
        *(learner(f"stubs {n}", **stubs) for n in range(2)),
        *(learner(f"short {n}", ordering=RIGHT["ordering"][0]) for n in range(2)),
        *(learner(f"member {n}", "submission_1", bfs=ORIGINAL) for n in range(2)),
    ]
    assert names(pairs_of(*two_ways, *others)) == []


def test_what_much_of_the_class_has_is_discounted_unless_it_is_all_one_copy():
    ending = "\n".join(["def mine(x):", "    return [x, x + {}, x]"])
    taught = [learner(f"{n}", bfs=ORIGINAL + ending.format(n)) for n in range(12)]
    assert pairs_of(*taught) == []
    ring = pairs_of(*(learner(f"{n}", bfs=ORIGINAL) for n in range(12)))
    assert len(ring) == 11
    assert len({name for pair in names(ring) for name in pair}) == 12


def test_every_public_solution_that_is_not_short_is_known():
    sources = [*known.known_code([], EXERCISES, pytest.fail)]
    for name, codes in RIGHT.items():
        for code in (it for it in codes if len(Shape({"": it}).nodes) > 1.5 * LEAST_NODES):
            pairs = alike_pairs([learner("ann", **{name: code})], sources, [EXERCISES[name]])
            assert ("ann", "the public solutions") in names(pairs), code


def test_a_wheel_compares_with_what_it_is_given_and_says_what_it_lacks(monkeypatch, tmp_path):
    monkeypatch.setattr(known, "_PACKAGE", tmp_path / "lib" / "packages" / "parlour")
    monkeypatch.setattr(
        known.metadata, "distribution", lambda _: metadata.Distribution.at(tmp_path)
    )
    assert "were not compared" in known.omission([])
    with pytest.raises(ParlourError, match="no Python file"):
        list(known.known_code([tmp_path], ["bfs"], pytest.fail))

    (tmp_path / "old.py").write_text(ORIGINAL + "raise SystemExit")
    paths = [Path(__file__).parent / "solutions", tmp_path]
    assert known.omission(paths) == ""
    sources = [*known.known_code(paths, ["bfs"], pytest.fail)]
    learners = [learner("ann", bfs=RENAMED), learner("bo", bfs=RIGHT["bfs"][0])]
    assert sorted(names(alike_pairs(learners, sources, [EXERCISES["bfs"]]))) == [
        ("ann", f"{tmp_path.name}: old.py"),
        ("bo", "the public solutions"),
    ]


def test_code_lifted_from_a_judge_is_known():
    lifted = learner("ann", flips=inspect.getsource(flips.runs).replace("board", "grid"))
    sources = [*known.known_code([], ["flips"], pytest.fail)]
    pairs = alike_pairs([lifted], sources, [EXERCISES["flips"]])
    assert names(pairs) == [("ann", "Parlour's own flips.py")]


def test_the_page_has_matching_lines_in_one_row_and_keeps_text_as_text():
    learners = [
        learner("<i>ann", bfs=ORIGINAL),
        learner("bo", bfs=DISGUISES["commented"]),
        learner("cy", bfs="def (", dfs="x = " + "1+" * 600 + "1", ucs="x = 0x" + "f" * 9000),
    ]
    page = similarity_page(pairs_of(*learners), learners, "")
    (row,) = (line for line in page.split("\n") if "queue.popleft" in line)
    assert "todo.popleft" in row
    assert row.count('class="same"') == 2
    assert "<i>ann" not in page
    assert "<b>mine" not in page
    assert escape("cy's bfs.py") in page


def test_marking_a_class_reports_copies_and_changes_no_mark(parlour, tmp_path):
    for name, code in {"ann": ORIGINAL, "bo": RENAMED, "cy": RIGHT["bfs"][1]}.items():
        (tmp_path / "class" / name).mkdir(parents=True)
        (tmp_path / "class" / name / "bfs.py").write_text(code)
    done = parlour("course", "mark", "class", "--only", "bfs", "--out", "marks", cwd=tmp_path)
    assert done.stdout.splitlines() == ["ann: 3 of 3", "bo: 3 of 3", "cy: 3 of 3"]
    assert "Alike: ann and bo (bfs 100%)." in done.stderr
    assert "Alike: cy and the public solutions (bfs 100%)." in done.stderr
    assert "2 pairs among 3" in (tmp_path / "marks" / "similarity.html").read_text("utf-8")
