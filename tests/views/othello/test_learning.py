"""The first visit, the lessons and the daily puzzle."""

from datetime import date, timedelta
from pathlib import Path

import pytest

from parlour.app.othello.daily import results
from parlour.app.othello.daily.puzzle import daily_board
from parlour.app.othello.lessons.syllabus import LESSONS
from parlour.othello.board import move_name
from parlour.othello.engine import Engine

FIXTURES = Path(__file__).parents[2] / "fixtures" / "othello"
MONDAY = date(2027, 1, 4)


@pytest.fixture
def set_day(monkeypatch):
    def set_day(days_after_monday):
        monkeypatch.setattr(results, "today", lambda: MONDAY + timedelta(days_after_monday))

    set_day(0)
    return set_day


def play(tab, square):
    tab.click(f"{square}, legal move")
    tab.wait(7, 1)


def ranking(board):
    return [move_name(it.move) for it in Engine(memory_mib=1).solve_moves(board)]


def solve(tab):
    while not (exercise := tab.page.view.practice.exercise).is_done:
        play(tab, ranking(exercise.picture.board)[0])


@pytest.mark.parametrize("first", ["", "othello"])
def test_the_first_task_is_one_tap_away_and_says_the_goal(device, first):
    (tab := device.open(first)).click("I'm new")
    assert tab.address == "othello/lesson/rules/1"
    assert "The goal is to end with more discs" in tab.text
    assert tab.page.othello.preferences.choices.coached
    tab.back()
    assert "I'm new" not in tab.text


def test_one_who_knows_the_rules_is_not_asked_again(device):
    (tab := device.open()).click("I know the rules")
    assert tab.address == "othello"
    assert "I'm new" not in tab.text + device.open().text
    assert not tab.page.othello.preferences.choices.coached


def test_every_lesson_can_be_finished_by_following_next(device):
    tab = device.open("othello/learn")
    for lesson in LESSONS.values():
        tab.click(f"Next: {lesson.title}")
        for task in lesson.tasks:
            assert task.question in tab.text
            play(tab, task.right[:2])
            assert task.praise in tab.text
            tab.click("Finish" if task is lesson.tasks[-1] else "Next")
        assert f"Lesson finished: {lesson.title}" in tab.text
    assert "That was the last." in tab.text
    assert not tab.page.othello.deck.cards


def test_a_wrong_try_is_answered_on_the_board_and_joins_the_drills(device):
    play(tab := device.open("othello/lesson/x-squares"), "b7")
    assert "White takes the corner a8" in tab.text
    assert tab.named("a8, White")
    tab.click("Try again")
    play(tab, "f7")
    tab.go("othello/lesson/x-squares")
    assert tab.address.endswith("/2")

    (tab := device.open("othello/learn")).click("Practise")
    assert "are X-squares" in tab.text
    play(tab, "f7")
    assert "It comes back in" in tab.text


@pytest.mark.parametrize(
    "address", ["lesson/nothing", "lesson/rules/9", "lesson", "daily/2999-01-01", "daily/x"]
)
def test_an_address_that_names_nothing_says_so(device, address):
    tab = device.open(f"othello/{address}")
    assert (tab.address, len(tab.notices)) == ("othello/learn", 1)


def test_the_samples_open_and_a_backup_unites_two_devices(device, set_day):
    for name in ("lessons", "puzzles"):
        device.stored[f"othello-{name}.json"] = (FIXTURES / f"{name}-v1.json").read_bytes()
    (tab := device.open("home/settings")).click("Back up")

    play(other := type(device)().open("othello/lesson/rules/3"), "c5")
    other.go("othello/daily")
    solve(other)
    other.go("home")
    other.upload(tab.downloads, "dropped")
    other.go("othello/learn")
    assert "3/5" in other.text
    assert "Solved · Streak: 3 days" in other.text


def test_a_result_is_shared_without_the_answer(device, set_day):
    (tab := device.open()).click("Today's puzzle")
    play(tab, ranking(daily_board(MONDAY))[-1])
    tab.reload()
    solve(tab)
    tab.click("Share your result")
    assert tab.clipboard.splitlines() == [
        "Parlour's Othello puzzle for 2027-01-04",
        "🟥🟩 Solved · Streak: 1 day",
        "https://example.org/play/#othello/daily/2027-01-04",
    ]


def test_a_streak_needs_each_puzzle_solved_unaided_on_its_day(device, set_day):
    def attempt(day, address="othello/daily"):
        set_day(day)
        solve(device.open(address))
        return device.open().text

    attempt(0)
    assert "Streak: 2 days" in attempt(1)
    set_day(2)
    assert "A trickier Othello ending · Streak: 2 days" in device.open().text
    assert "Streak" not in attempt(3, "othello/daily/2027-01-06")
    assert "Streak: 1 day" in attempt(3)
    set_day(4)
    device.open("othello/daily").click("Show answer")
    assert "Answer seen" in (home := attempt(4))
    assert "Streak" not in home
