import csv
import io
import math
import random
from dataclasses import astuple, dataclass

import pytest

from parlour.lab.export import csv_text, record
from parlour.lab.figures import Figure, geometric_mean, mean, ratio, share, time_between


def test_a_mean_has_students_interval():
    error = 2.776 * math.sqrt(2.5 / 5)  # from a table of t, with four degrees of freedom
    assert astuple(mean([1, 2, 3, 4, 5])) == pytest.approx((3, 3 - error, 3 + error), abs=1e-3)
    assert geometric_mean([10, 1000]).value == pytest.approx(100)


def test_a_ratios_interval_holds_the_truth_though_events_within_a_trial_go_together():
    rng, held = random.Random(1), 0
    for _ in range(400):
        bases = [rng.randint(0, 40) for _ in range(30)]
        figure = ratio([base * rng.uniform(0, 0.6) for base in bases], bases)
        held += figure.low < 0.3 < figure.high
    assert 0.91 < held / 400 < 0.98


def test_trials_with_nothing_to_count_give_no_confidence():
    assert ratio([0, 0], [0, 0]) is None
    assert ratio([1, 0, 0], [3, 0, 0]) == Figure(1 / 3, -math.inf, math.inf)


def test_trials_that_agree_by_luck_leave_a_share_in_doubt():
    assert share([1, 1], [1, 1]) is None
    assert astuple(share([10, 10], [10, 10])) == pytest.approx((1, 0.025 ** (1 / 20), 1))


def test_time_without_an_event_counts():
    assert time_between([1, 0, 3], [100, 500, 200]).value == pytest.approx(200)
    assert astuple(time_between([0, 0], [1000, 2689])) == pytest.approx(
        (math.inf, 1000, math.inf), rel=1e-3
    )


@dataclass
class Row:
    name: str
    lead: Figure | None


def test_records_have_the_same_keys_whatever_is_unknown():
    known = record(Row("a", Figure(-1.23456, -2.0, math.inf)))
    assert known == {"name": "a", "lead": -1.2346, "lead_low": -2, "lead_high": None}
    assert record(Row("a", None)) == dict.fromkeys(known) | {"name": "a"}


@pytest.mark.parametrize(
    ("name", "cell"),
    [(name, f"'{name}") for name in ("=1+1", "+1", "-1", "@A1", "\t=1", " =1", "007", "1-2")]
    + [(name, name) for name in ("random:1,80x80", 'say "hi"\n', "./mine.lay", "Åsa")],
)
def test_text_stays_text_in_a_spreadsheet_and_numbers_stay_numbers(name, cell):
    text = csv_text([Row(name, Figure(-1.5, -2.0, -1.0))])
    _, cells = csv.reader(io.StringIO(text), quoting=csv.QUOTE_NONNUMERIC)
    assert cells == [cell, -1.5, -2, -1]
