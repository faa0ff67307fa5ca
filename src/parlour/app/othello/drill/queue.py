"""Going through the cards that are due."""

from collections.abc import Callable, Sequence
from functools import partial

from parlour.app.jobs import Lane
from parlour.app.othello.drill.deck import Deck
from parlour.app.othello.drill.endgame import PlayOut
from parlour.app.othello.drill.exercise import Button, Exercise
from parlour.app.othello.drill.one_move import BestMove, BetterMove, Recall
from parlour.app.othello.drill.practice import Practice
from parlour.app.othello.games.links import board_text
from parlour.app.othello.lessons.solving import Solving
from parlour.app.othello.lessons.syllabus import task_at
from parlour.othello.drill.cards import Card, Kind
from parlour.support.translation import _, ngettext


class Queue(Practice):
    """A missed card comes round again after the others. A skipped one waits for next time."""

    def __init__(
        self,
        lane: Lane,
        deck: Deck,
        finish: Callable[[], object],
        place: str = "",
        cards: Sequence[Card] = (),
    ) -> None:
        """It needs `cards`, or else some that are due. The one at `place` comes first."""
        self._deck, self._finish = deck, finish
        self._waiting = sorted(
            cards or deck.due(), key=lambda card: board_text(card.board) != place
        )
        super().__init__(lane, "", self._deal())
        self._count()

    @property
    def buttons(self) -> list[Button]:
        onward = _("Next") if self._waiting else _("Finish")
        label = onward if self.exercise.is_marked else _("Skip")
        removal = [Button(_("Stop drilling this"), self._remove)]
        is_stored = self._card.kind is not Kind.REPERTOIRE
        return [*removal * is_stored, Button(label, self._move_on, is_next=self.exercise.is_done)]

    def _deal(self) -> Exercise:
        card = self._card = self._waiting.pop(0)
        exercise = exercise_of(card)
        exercise.marked.connect(partial(self._note, card, exercise))
        return exercise

    def _note(self, card: Card, exercise: Exercise, right: bool) -> None:
        keep_result(self._deck, card, exercise, right)
        if not right:
            self._waiting.append(card)

    def _count(self) -> None:
        self.headline = _("Drill: {count} to go").format(count=len(self._waiting) + 1)

    def _remove(self) -> None:
        self._deck.remove(self._card)
        self._waiting = [card for card in self._waiting if card is not self._card]
        self._move_on()

    def _move_on(self) -> None:
        if self._waiting:
            self._set(self._deal())
            self._count()
        else:
            self._finish()


def exercise_of(card: Card) -> Exercise:
    if card.slip and (mistake := card.mistake):
        return BetterMove(mistake, card.slip.depth, card.note)
    if card.kind is Kind.LESSON:  # Another release's lessons may have other tasks.
        return Solving(task) if (task := task_at(card.board)) else BestMove(card.board)
    return PlayOut(card.board, card.note) if card.kind is Kind.ENDGAME else Recall(card)


def keep_result(deck: Deck, card: Card, exercise: Exercise, right: bool) -> None:
    """Record it, and have the exercise say when it comes back."""
    deck.answer(card, right)
    days = (deck.standing(card).due - deck.today()).days
    later = ngettext("It comes back in {count} day.", "It comes back in {count} days.", days)
    when = later.format(count=days) if days > 0 else _("It comes back today.")
    exercise.note = f"{card.note}\n{when}".strip()
