"""Adding a review's sure mistakes to the drills."""

from parlour.app.othello.drill.deck import Deck
from parlour.app.othello.drill.quiz import sure_mistakes
from parlour.app.othello.games.events import own_side
from parlour.app.othello.study.reviewing import review_of
from parlour.othello.board import Colour
from parlour.othello.drill.cards import mistake_card
from parlour.othello.record import GameRecord
from parlour.othello.review import Review
from parlour.othello.review.wording import describe_names
from parlour.support.translation import _, ngettext


def add_mistakes(deck: Deck, record: GameRecord, review: Review, side: Colour) -> str:
    """Say how many were new. Raises `ParlourError` if there are none."""
    cards = [mistake_card(review, it, describe_names(record)) for it in sure_mistakes(review, side)]
    added = len({card.key for card in cards} - {card.key for card in deck.record.cards})
    deck.add(cards)
    if not added:
        return _("Those mistakes are in your drills already.")
    words = ngettext(
        "Added {count} mistake to your drills.", "Added {count} mistakes to your drills.", added
    )
    return words.format(count=added)


def add_own_mistakes(deck: Deck, record: GameRecord, own_name: str) -> str:
    review, side = review_of(record), own_side(record, own_name)
    if review and side and any(it.colour is side for it in review.puzzles):
        return add_mistakes(deck, record, review, side)
    return ""
