"""When a card is due, by the FSRS model of memory."""

from datetime import UTC, date, datetime, time, timedelta
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from parlour.othello.drill.record import History, Outcome

KNOWN_DAYS = 21
"""A card is known once it can be left for this long."""


class Stage(Enum):
    NEW = "New"
    LEARNING = "Learning"
    KNOWN = "Known"


class Standing(NamedTuple):
    stage: Stage
    due: date


def standing(history: History) -> Standing:
    """A new card is due at once. A missed one stays due until it is answered rightly."""
    if not history:
        return Standing(Stage.NEW, date.min)
    last = max(history)
    if history[last] is Outcome.MISSED:
        return Standing(Stage.LEARNING, last)
    days = _interval(tuple(sorted((day, it is Outcome.RIGHT) for day, it in history.items())))
    is_known = days >= KNOWN_DAYS
    return Standing(Stage.KNOWN if is_known else Stage.LEARNING, last + timedelta(days))


@lru_cache(maxsize=20_000)
def _interval(answers: tuple[tuple[date, bool], ...]) -> int:
    """In days from the last answer. Without fuzzing, every device comes to the same number."""
    import fsrs

    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card = fsrs.Card(card_id=0)
    for day, right in answers:
        rating = fsrs.Rating.Good if right else fsrs.Rating.Again
        card, _ = scheduler.review_card(card, rating, datetime.combine(day, time(), UTC))
    return (card.due.date() - answers[-1][0]).days
