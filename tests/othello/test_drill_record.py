import random
from datetime import date, timedelta

import pytest

from parlour.othello import parse_position
from parlour.othello.board import Colour
from parlour.othello.drill.cards import Card, Kind
from parlour.othello.drill.progress import Progress
from parlour.othello.drill.record import DrillRecord, Outcome, read_record, write_record

LINES = ("f5", "f5d6", "f5f6", "f5f4")
BOARDS = [parse_position(line).board for line in LINES]
CARDS = [Card.of(Kind.REPERTOIRE, board, board.legal_moves()[:1]) for board in BOARDS]
MONDAY = date(2001, 2, 5)


def random_record(chance):
    record = DrillRecord(lines={chance.choice(list(Colour)): tuple(chance.sample(LINES, 2))})
    for card in chance.choices(CARDS, k=8):
        day = MONDAY + timedelta(chance.randrange(3))
        record = record.with_cards([card]).with_answer(card, day, chance.random() < 0.5)
    return record


def facts(record):
    answers = [(key, *it) for key, days in record.histories.items() for it in days.items()]
    return {
        *(card.key for card in record.cards),
        *((colour, line) for colour, lines in record.lines.items() for line in lines),
        *((key, day) for key, day, _ in answers),
        *((key, day, "slip") for key, day, outcome in answers if outcome is not Outcome.RIGHT),
    }


@pytest.mark.parametrize("seed", range(20))
def test_a_merge_holds_just_what_either_record_did(seed):
    chance = random.Random(seed)
    mine, theirs = random_record(chance), random_record(chance)
    merged = mine.merged(read_record(write_record(theirs), "theirs"))
    assert facts(merged) == facts(mine) | facts(theirs)
    assert merged.histories == theirs.merged(mine).histories
    assert merged.merged(theirs) == merged


def black(record, *lines):
    return record.with_lines({Colour.BLACK: lines})


def test_the_later_of_a_removal_and_a_return_stands():
    first = black(DrillRecord().with_cards(CARDS[:1]), "f5d6")
    removed = black(first.without(CARDS[0]))
    returned = black(removed.with_cards(CARDS[:1]), "f5d6")
    removed_again = black(returned.without(CARDS[0]))
    assert not facts(removed.merged(first))
    assert facts(removed.merged(returned)) == facts(first)
    assert not facts(removed_again.merged(returned))
    assert not facts(DrillRecord().merged(removed).merged(first))


def test_an_import_removes_nothing_and_the_removal_still_stands_where_it_was_made():
    first = black(DrillRecord().with_cards(CARDS[:1]), "f5d6")
    removed = black(first.without(CARDS[0]))
    assert facts(first.merged(removed)) == facts(first)
    assert not facts(removed.merged(first.merged(removed)))


def test_a_removed_line_stays_out_in_its_shorter_form_but_new_moves_come_in():
    short = black(DrillRecord(), "f5d6")
    removed = black(black(short, "f5d6c3"), "f5f6")
    assert removed.merged(short).lines == {Colour.BLACK: ("f5f6",)}
    assert removed.merged(black(short, "f5d6c5")).lines == {Colour.BLACK: ("f5f6", "f5d6c5")}


@pytest.mark.parametrize(("wait", "streak"), [(3, 2), (4, 2), (5, 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(wait, streak):
    history = {MONDAY + timedelta(day): Outcome.RIGHT for day in (0, 2, 3)}
    assert Progress([], {"any": history}, MONDAY + timedelta(wait)).streak == streak


def test_what_is_coming_is_listed_by_day():
    histories = {CARDS[0].key: {MONDAY: Outcome.CORRECTED}, CARDS[1].key: {MONDAY: Outcome.MISSED}}
    progress = Progress(CARDS, histories, MONDAY)
    assert progress.rows[-1] == ["Repertoire", "3", "2", "2", "0"]
    assert [row[1:3] for row in progress.coming] == [["Tue", "Wed"], ["1", "0"]]
