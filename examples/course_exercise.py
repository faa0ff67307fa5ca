"""A teacher's own exercise: parlour course start mine --extra course_exercise.py"""

from parlour.course import Exercise, Kind, Picture, Wrong


def cases(dice):
    for size in range(2, 30):
        yield [(dice.randrange(size), dice.randrange(size)) for _ in range(2)]


def judge(case, learner):
    a, b = case
    expected, got = abs(a[0] - b[0]) + abs(a[1] - b[1]), learner.call("manhattan", a, b)
    if got != expected:
        raise Wrong(str(expected), repr(got))


def suspects(case, learner):
    a, b = case
    if abs(learner.call("manhattan", a, b)) == abs(a[0] - b[0] + a[1] - b[1]):
        yield "A difference is negative."


EXERCISE = Exercise(
    name="manhattan",
    title="Manhattan distance",
    place=15,
    points=1,
    page="# Manhattan distance\n\nCount the steps between two tiles, as if there were no walls.\n",
    stub="def manhattan(a, b):\n    raise NotImplementedError\n",
    cases=cases,
    picture=lambda case: Picture(f"From {case[0]} to {case[1]}"),
    judge=judge,
    kinds=[Kind("the tiles are the same", 0.2, lambda case: case[0] == case[1])],
    suspects=suspects,
)
