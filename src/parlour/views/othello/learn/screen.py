"""The Learn tab's first screen: the lessons, what is due, and how the drills stand."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from parlour.app.othello.daily import results
from parlour.app.othello.lessons.syllabus import LESSONS
from parlour.app.othello.lessons.taking import next_lesson
from parlour.app.othello.lessons.task import Lesson
from parlour.othello.board import Colour
from parlour.othello.drill.cards import MAX_ENDGAME_EMPTIES
from parlour.othello.drill.progress import HEADINGS, Progress
from parlour.support.reading import read_bytes
from parlour.support.store import MAX_BLOB_BYTES
from parlour.support.translation import _, ngettext
from parlour.views import icons
from parlour.views.dialogs import Choice, Dialog
from parlour.views.dom import Child, h
from parlour.views.host import Ability
from parlour.views.othello import icons as own_icons
from parlour.views.othello.view import DAILY, LEARN, LESSON, PLAY, View
from parlour.views.othello.widgets import cells, table
from parlour.views.page import Screen
from parlour.views.widgets import button, group, icon, icon_button, item, switch

EMPTIES, COUNTED_MOVES = range(4, MAX_ENDGAME_EMPTIES + 1), range(2, 9)
FROM_ARCHIVE = "-archive"
"""After the size in an address."""


class LearnView(View):
    tab = LEARN
    _uses_archive = False

    def render(self) -> Screen:
        deck, repertoires = self.othello.deck, self.othello.repertoires
        progress = Progress(deck.cards, deck.record.histories, deck.today())
        lines = sum(len(repertoires[it].games) for it in Colour)
        kept = ngettext("{count:,} line", "{count:,} lines", lines).format(count=lines)
        only_white = repertoires[Colour.WHITE].games and not repertoires[Colour.BLACK].games
        endgame = partial(self._ask_size, "endgame", _("How many empty squares?"), EMPTIES)
        count = partial(self._ask_size, "count", _("How many moves to count?"), COUNTED_MOVES)
        onward = self._onward()
        drill = button(_("Practise"), "othello/drill", style="" if onward else "primary large")
        due = h(
            "section",
            h("h2", progress.headline),
            h("p", progress.summary, class_="muted"),
            bool(progress.due) and drill,
            class_="card prose",
        )
        practice = group(
            _("Practice"),
            item(
                _("Endgames"),
                endgame,
                icon_path=own_icons.TARGET,
                end=icon(icons.NEXT),
                note=_("Win against perfect defence"),
            ),
            item(
                _("Counting"),
                count,
                icon_path=own_icons.DISCS,
                end=icon(icons.NEXT),
                note=_("Follow the last moves in your head"),
            ),
            item(
                _("Repertoire"),
                "othello/repertoire/white" if only_white else "othello/repertoire/black",
                icon_path=own_icons.TREE,
                note=kept if lines else _("Your openings, and their gaps"),
            ),
            item(_("Your record"), "othello/record", icon_path=own_icons.GRAPH),
            item(_("How to play"), "othello/help", icon_path=icons.HELP),
        )
        puzzle = self.othello.puzzles.results.summary(results.today())
        today = group("", item(_("Today's puzzle"), DAILY, icon_path=icons.TODAY, note=puzzle))
        lessons = group(_("Lessons"), map(self._lesson, LESSONS.values()))
        body = [
            onward,
            bool(progress.due) and due,
            today,
            [lessons, practice] if onward else [practice, lessons],
            not progress.due and due,
            bool(deck.cards) and _standing(progress),
        ]
        more = Ability.LINKS in self.browser.can and icon_button(icons.MORE, _("More"), self._more)
        return Screen(_("Learn"), body, style="column learn", actions=more)

    def _onward(self) -> Child:
        """The lesson to take next. The address names one that has just been finished."""
        progress, last = self.othello.lessons, LESSONS.get(self.rest)
        if last and not all(progress.solved(last.key, len(last.tasks))):
            last = None
        lesson = next_lesson(progress, last.key if last else "")
        if not (lesson or last):
            return None
        if last:
            title = _("Lesson finished: {title}").format(title=_(last.title))
            words = _("Try it in a game, or go straight on.") if lesson else _("That was the last.")
        else:
            title, words = _("Learn by playing"), _("Each lesson is a few moves on the board.")
        label = lesson and _("Next: {title}").format(title=_(lesson.title))
        return h(
            "section",
            h("h2", title),
            h("p", words, class_="muted"),
            lesson and button(label, f"{LESSON}/{lesson.key}", style="primary"),
            last and button(_("Play a game"), PLAY, style="" if lesson else "primary"),
            class_="card prose",
        )

    def _lesson(self, lesson: Lesson) -> Child:
        solved = self.othello.lessons.solved(lesson.key, len(lesson.tasks))
        tally: Child = f"{sum(solved)}/{len(solved)}"
        if all(solved):
            tally = [icon(icons.TICK), h("span", _("Finished"), class_="unseen")]
        end = h("span", tally, class_="tally")
        return item(_(lesson.title), f"{LESSON}/{lesson.key}", note=_(lesson.about), end=end)

    def _ask_size(self, screen: str, question: str, sizes: range) -> None:
        def content() -> Child:
            source = FROM_ARCHIVE if self._uses_archive else ""
            links = [button(str(it), f"othello/{screen}/{it}{source}") for it in sizes]
            change: Callable[[bool], None] = partial(setattr, self, "_uses_archive")
            archive = switch(_("From the archive's games"), self._uses_archive, change)
            return [h("div", links, class_="sizes"), Ability.LINKS in self.browser.can and archive]

        self.browser.dialogs.show(Dialog(question, content, style="othello"))

    def _more(self) -> None:
        def take(paths: list[Path]) -> None:
            news = deck.merge(read_bytes(paths[0], MAX_BLOB_BYTES), paths[0].name)
            self.browser.notices.show_once_saved(news)

        deck, files = self.othello.deck, self.browser.files
        export, merge = _("Export your drills"), _("Import drills")
        save = partial(
            files.save, export, "drills.json", lambda path: path.write_bytes(deck.exported())
        )
        choose = partial(files.choose, merge, take, [".json"])
        self.browser.dialogs.menu(
            _("Drills"), [Choice(export, save, icons.DOWNLOAD), Choice(merge, choose, icons.FILE)]
        )


def _standing(progress: Progress) -> Child:
    coming = progress.coming
    return h(
        "section",
        table(_("Progress"), map(_, HEADINGS), map(cells, progress.rows)),
        bool(coming) and table(coming[0][0], coming[0], [cells(coming[1])]),
        class_="card prose",
    )
