import pytest

from parlour.course.learner import local_learner
from parlour.course.verdict import judge_exercise


class Marker:
    """Checks an exercise's judge against solutions, given as source text.

    Keep them in `solutions/NAME.py`, as `RIGHT`, a list of at least two, and `WRONG`, a dict from
    a label to (source, words of the slip). `test_exercises.py` then tests them all, and the stub.
    """

    seeds = (1, 2)

    def verdict(self, exercise, source, seed=1):
        with local_learner({exercise.file_name: source}, exercise.file_name) as learner:
            return judge_exercise(exercise, learner, seed)

    def accepts(self, exercise, source):
        for seed in self.seeds:
            verdict = self.verdict(exercise, source, seed)
            assert verdict.passed, verdict

    def refuses(self, exercise, source, slip):
        for seed in self.seeds:
            verdict = self.verdict(exercise, source, seed)
            assert not verdict.passed
            assert slip in verdict.slip, verdict
            assert verdict.picture.text


@pytest.fixture
def marker():
    return Marker()
