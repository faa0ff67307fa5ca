"""The puzzle of the day."""

from parlour.app.jobs import Lane
from parlour.app.othello.daily import results
from parlour.app.othello.daily.puzzle import daily_puzzle, read_day
from parlour.app.othello.drill.practice import Practice
from parlour.othello.board import Colour
from parlour.support.translation import _
from parlour.views import icons
from parlour.views.dom import Child, h
from parlour.views.host import Ability
from parlour.views.othello.learn.exercises import ExerciseView
from parlour.views.othello.view import DAILY
from parlour.views.othello.widgets import disc
from parlour.views.widgets import button, icon


class DailyView(ExerciseView):
    """At a date, so that a link, or a reload after midnight, shows the same puzzle."""

    style = "daily"

    def begin(self, lane: Lane) -> Practice:
        self._day = day = read_day(self.rest)
        title = _("Today's puzzle") if day == results.today() else _("Puzzle of {date}")
        return Practice(lane, title.format(date=day), daily_puzzle(day, self.othello.puzzles))

    @property
    def address(self) -> str:
        return f"{DAILY}/{self._day}"

    def remarks(self) -> Child:
        kept, day = self.othello.puzzles.results, self._day
        words: Child = None
        if day != results.today():
            words = h("a", _("Go to today's puzzle"), href=f"#{DAILY}")
        elif kept.is_settled(day):
            words = h("span", _("Come back tomorrow for a new one."))
        elif not self.practice.exercise.detail:  # which needs the room
            words = h("span", _("Only one first move wins. Play on to the end."))
        board = self.practice.exercise.picture.board
        counts = h(
            "span", [[disc(it), h("b", str(board.count(it)))] for it in Colour], class_="counts"
        )
        return h("p", counts, h("b", kept.summary(day)), words, class_="standing")

    def links(self) -> Child:
        kept, exercise = self.othello.puzzles.results, self.practice.exercise
        if not (kept.is_settled(self._day) and Ability.LINKS in self.browser.can):
            return None
        share = self.browser.sharing.share_link
        return button(
            [icon(icons.SHARE), _("Share") if exercise.buttons else _("Share your result")],
            lambda: share(self.address, kept.shared(self._day)),
            style="" if any(it.is_next for it in exercise.buttons) else "primary",
        )
