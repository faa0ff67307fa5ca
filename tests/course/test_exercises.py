"""Every exercise against its solutions in `solutions/NAME.py`. Choose one with `-k NAME`."""

import inspect
import runpy
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from parlour.course.exercises import built_in_exercises
from parlour.course.learner import local_learner
from parlour.course.plain import decode, encode

EXERCISES = built_in_exercises()
SOLUTIONS = {
    path.stem: runpy.run_path(str(path))
    for path in sorted((Path(__file__).parent / "solutions").glob("[a-z]*.py"))
}


@pytest.mark.parametrize("name", EXERCISES)
def test_an_exercise_is_complete_and_its_stub_scores_nothing(marker, name):
    exercise = EXERCISES[name]
    assert name.isidentifier()
    assert name not in sys.stdlib_module_names
    assert exercise.page.startswith("# ")
    assert len(SOLUTIONS[name]["RIGHT"]) >= 2
    assert len(SOLUTIONS[name]["WRONG"]) >= 3
    verdict = marker.verdict(exercise, exercise.stub)
    assert (verdict.points, verdict.slip) == (0, "It is not written yet.")


@pytest.mark.parametrize(
    ("name", "number"), [(name, n) for name, s in SOLUTIONS.items() for n in range(len(s["RIGHT"]))]
)
def test_a_right_solution_gets_full_marks(marker, name, number):
    marker.accepts(EXERCISES[name], SOLUTIONS[name]["RIGHT"][number])


@pytest.mark.parametrize(
    ("name", "label"), [(name, label) for name, s in SOLUTIONS.items() for label in s["WRONG"]]
)
def test_a_wrong_solution_has_its_slip_named(marker, name, label):
    marker.refuses(EXERCISES[name], *SOLUTIONS[name]["WRONG"][label])


@pytest.mark.parametrize("name", [name for name, each in EXERCISES.items() if each.frames])
def test_a_solution_can_be_animated(name):
    exercise = EXERCISES[name]
    case = next(iter(exercise.cases_for(1)))
    with local_learner({"mine.py": SOLUTIONS[name]["RIGHT"][0]}, "mine.py") as learner:
        frames = list(exercise.frames(case, learner))
    assert frames
    assert all(frame.picture.text for frame in frames)


def stands_in(exercise, cases, functions):
    """Whether they pass every case. They are called directly, as if pasted into a solution."""

    def call(name, *arguments):
        return functions[name](*decode(encode(arguments, callbacks := []), callbacks.__getitem__))

    learner = SimpleNamespace(call=call, call_each=lambda f, lists: [call(f, *it) for it in lists])
    try:
        for case in cases:
            exercise.judge(case, learner)
    except Exception:
        return False
    return True


@pytest.mark.parametrize("name", EXERCISES)
def test_no_function_of_any_judge_is_a_solution(name):
    exercise, stub, right = EXERCISES[name], {}, {}
    exec(exercise.stub, stub)
    exec(SOLUTIONS[name]["RIGHT"][0], right)
    cases = list(exercise.cases_for(1))
    modules = [it for key, it in sys.modules.items() if key.startswith("parlour.course.exercises")]
    ours = {it for each in modules for _, it in inspect.getmembers(each, inspect.isfunction)}
    assert stands_in(exercise, cases[:1], right)
    for wanted in (key for key, it in stub.items() if inspect.isfunction(it)):
        count = stub[wanted].__code__.co_argcount
        fitting = (
            it
            for it in ours
            if count <= it.__code__.co_argcount and it.__module__.startswith("parlour.")
        )
        assert [it for it in fitting if stands_in(exercise, cases, right | {wanted: it})] == []
