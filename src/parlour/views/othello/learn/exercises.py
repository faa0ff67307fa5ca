"""Any exercise at the board: a drill, an endgame, a count, a game's mistake or a problem."""

import random
from functools import partial

from parlour.app.jobs import Lane
from parlour.app.links import read_number
from parlour.app.othello.drill.exercise import Button, Exercise
from parlour.app.othello.drill.fresh import Counting, Endgames, Source
from parlour.app.othello.drill.one_move import BestMove
from parlour.app.othello.drill.practice import Practice
from parlour.app.othello.drill.queue import Queue
from parlour.app.othello.drill.quiz import Quiz
from parlour.app.othello.games.events import own_side
from parlour.app.othello.games.links import othello_fragment
from parlour.app.othello.study.reviewing import review_of
from parlour.app.othello.study.study import Study
from parlour.errors import ParlourError
from parlour.othello.board import Colour
from parlour.othello.board_picture import BoardPicture
from parlour.othello.record import GameRecord, Node
from parlour.support.translation import _
from parlour.views import icons
from parlour.views.dialogs import Choice
from parlour.views.dom import Child, h
from parlour.views.othello import icons as own_icons
from parlour.views.othello.board_screen import BoardScreen
from parlour.views.othello.games.sharing import share_choices
from parlour.views.othello.learn.screen import COUNTED_MOVES, EMPTIES, FROM_ARCHIVE
from parlour.views.othello.view import GAMES, LEARN, STUDY
from parlour.views.othello.widgets import disc, row
from parlour.views.page import Screen
from parlour.views.widgets import button, icon_button


class ExerciseView(BoardScreen):
    tab = parent = LEARN
    style = ""

    def open(self) -> None:
        self.practice = self.begin(lane := Lane(self.othello.jobs))
        self.watch(lane)
        self._heard: Exercise | None = None

    def begin(self, lane: Lane) -> Practice:
        raise NotImplementedError

    def remarks(self) -> Child:
        """At the end of the panel."""
        return None

    def before_buttons(self) -> Child:
        return None

    def links(self) -> Child:
        """After the buttons."""
        return None

    def own_choices(self) -> list[Choice]:
        return []

    def advance(self) -> None:
        if self.practice.exercise.advance(self.browser.now):
            self.browser.redraw()

    def choose(self, square: int) -> None:
        self.practice.exercise.try_move(square)

    def render(self) -> Screen:
        practice, exercise = self.practice, self.practice.exercise
        if exercise is not self._heard:
            self._heard = exercise
            exercise.answered.connect(lambda is_right: self.sound("right" if is_right else "wrong"))
        buttons = [
            button(it.label, partial(self._press, it), it.enabled, "primary" * it.is_next)
            for it in self._buttons
        ]
        panel = [
            h(
                "p",
                exercise.reply,
                class_="advice right" if exercise.is_right else "advice",
                role="status",
            ),
            exercise.number_prompt and _number_form(exercise),
            [h("p", it, class_="muted") for it in (exercise.detail, exercise.note)],
            self.remarks(),
        ]
        return self.lay_out(
            practice.headline,
            exercise.picture,
            head=[disc(exercise.board.turn), h("p", exercise.question, role="status")],
            panel=panel,
            tools=row(self.before_buttons(), buttons, self.links()),
            style=f"exercise {self.style}",
            parent=self.parent,
            actions=icon_button(icons.MORE, _("More"), self._more),
        )

    @property
    def _buttons(self) -> list[Button]:
        return [*self.practice.exercise.buttons, *self.practice.buttons]

    def _press(self, pressed: Button) -> None:
        """Looked up again, since a second click can come before the screen is redrawn."""
        found = next((it for it in self._buttons if it.label == pressed.label), None)
        if found and found.enabled:
            found.act()

    def _more(self) -> None:
        """What is shared is the position alone, and never a game that holds the answer."""
        browser, exercise = self.browser, self.practice.exercise
        position = Study(GameRecord(Node(exercise.board)))
        study = partial(browser.address.go, f"{STUDY}/{othello_fragment(position)[1:]}")
        choices = [
            *self.own_choices(),
            Choice(_("Study this position"), study, own_icons.BOARD),
            *share_choices(browser, position, BoardPicture(exercise.board)),
            *self.general_choices(),
        ]
        browser.dialogs.menu(_("This position"), choices)


class DrillView(ExerciseView):
    def begin(self, lane: Lane) -> Practice:
        if not self.othello.deck.due():
            raise ParlourError(_("Nothing is due today."))
        return Queue(lane, self.othello.deck, partial(self.browser.address.go, LEARN), self.rest)

    @property
    def address(self) -> str:
        return f"othello/drill/{self.practice.place}"


class EndgameView(ExerciseView):
    name, sizes = "endgame", EMPTIES

    def begin(self, lane: Lane) -> Practice:
        self._size, _slash, place = self.rest.partition("/")
        empties = read_number("size", self._size.removesuffix(FROM_ARCHIVE), self.sizes)
        library = None
        if self._size.endswith(FROM_ARCHIVE):
            from parlour.othello.library import Library

            library = Library()
        practice = self.make(lane, Source(empties, library))
        if place:
            practice.return_to(place)
        else:
            practice.find()
        return practice

    def make(self, lane: Lane, source: Source) -> Endgames | Counting:
        return Endgames(lane, source, random.Random(), self.othello.deck)

    @property
    def address(self) -> str:
        return f"othello/{self.name}/{self._size}/{self.practice.place}".rstrip("/")


class CountingView(EndgameView):
    name, sizes = "count", COUNTED_MOVES

    def make(self, lane: Lane, source: Source) -> Counting:
        return Counting(lane, source, random.Random())


class QuizView(ExerciseView):
    """At `PLY/GAME`. In the user's own game it sets their mistakes, unless `PLY` is another's."""

    tab = STUDY

    def begin(self, lane: Lane) -> Practice:
        ply, _slash, self._reference = self.rest.partition("/")
        game, self._lane = self.othello.games.find(self._reference), lane
        if not (review := review_of(game.record)):
            raise ParlourError(_("That game has no review."))
        self._review, self.parent, side = (
            review,
            game.study_address,
            own_side(game.record, self.othello.own_name),
        )
        at = read_number("move", ply, range(len(review.game.moves) + 1))
        theirs = {it.ply: it.colour for it in review.puzzles}
        is_own = side in theirs.values() and theirs.get(at, side) is side
        return Quiz(lane, review, side if is_own else None, at)

    @property
    def address(self) -> str:
        return f"othello/try/{self.practice.place}/{self._reference}"

    def own_choices(self) -> list[Choice]:
        def keep_to(side: Colour | None) -> None:
            self.practice = Quiz(self._lane, self._review, side, 0)

        sides = {
            Colour.BLACK: _("Black's mistakes"),
            Colour.WHITE: _("White's mistakes"),
            None: _("Both sides' mistakes"),
        }
        return [
            Choice(label, partial(keep_to, it), own_icons.TARGET) for it, label in sides.items()
        ]


class ProblemView(ExerciseView):
    tab, parent = STUDY, GAMES

    def begin(self, lane: Lane) -> Practice:
        if (board := self.othello.games.find(self.rest).study.node.board).is_over():
            raise ParlourError(_("Neither side can move, so this position cannot be used yet."))
        return Practice(lane, _("Problem"), BestMove(board))

    def links(self) -> Child:
        return button(
            _("Study it"), f"{STUDY}/{self.rest}", style="primary" * self.practice.exercise.is_done
        )


def _number_form(exercise: Exercise) -> Child:
    prompt = exercise.number_prompt
    field = h(
        "input",
        name="number",
        inputmode="numeric",
        autocomplete="off",
        aria_label=prompt,
        placeholder=prompt,
    )
    return h(
        "form",
        row(field, h("button", _("Check"), class_="primary")),
        key=exercise.place,
        on_submit=lambda fields: exercise.try_number(fields["number"]),
    )
