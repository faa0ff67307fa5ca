"""A teacher's own exercise: parlour course start mine --extra course_exercise.py"""

from parlour.course import Exercise, Picture, Wrong


def cases(dice):
    for size in range(2, 30):
        yield [(dice.randrange(size), dice.randrange(size)) for _ in range(2)]


def judge(case, learner):
    a, b = case
    across, down = a[0] - b[0], a[1] - b[1]
    expected, got = abs(across) + abs(down), learner.call("manhattan", a, b)
    if got != expected:
        cancelled = got in (across + down, -across - down)
        raise Wrong(str(expected), repr(got), "A difference is negative." if cancelled else "")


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
)
