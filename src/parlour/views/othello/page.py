"""The Othello page: it shows the view that the address names, and the tabs."""

from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path

from parlour.app.links import kind_of
from parlour.app.othello import preferences
from parlour.app.othello.application import Othello
from parlour.app.othello.drill import deck
from parlour.app.othello.games.friend_links import is_friend_link
from parlour.app.othello.games.stored import Match, old_sessions_in
from parlour.app.othello.learn import player_record
from parlour.errors import ParlourError
from parlour.othello.players.roster import FIT, HUMAN
from parlour.support.translation import _, pgettext
from parlour.views import icons
from parlour.views.address import LAUNCH
from parlour.views.browser import Browser
from parlour.views.dom import Child, h
from parlour.views.host import Ability
from parlour.views.othello import icons as own_icons
from parlour.views.othello.games import opening
from parlour.views.othello.view import DAILY, GAMES, LEARN, LESSON, PLAY, STUDY, View
from parlour.views.page import Page, Screen
from parlour.views.widgets import tabs

SCREENS = {
    "": "play.lobby:Lobby",
    "play": "play.screen:PlayView",
    "moments": "play.moments:MomentsView",
    "record": "play.record:RecordView",
    "known": "play.lobby:KnownLobby",
    "friend": "friend:FriendView",
    "new": "learn.lesson:NewcomerView",
    "lesson": "learn.lesson:LessonView",
    "daily": "learn.daily:DailyView",
    "learn": "learn.screen:LearnView",
    "drill": "learn.exercises:DrillView",
    "endgame": "learn.exercises:EndgameView",
    "count": "learn.exercises:CountingView",
    "try": "learn.exercises:QuizView",
    "problem": "learn.exercises:ProblemView",
    "repertoire": "learn.repertoire:RepertoireView",
    "study": "study.screen:StudyView",
    "edit": "study.editor:EditorView",
    "games": "games.screen:GamesView",
    "enter": "study.entry:EntryView",
    "event": "games.event:EventView",
    "losses": "games.losses:LossesView",
    "redo": "games.losses:LossDrillView",
    "file": "games.file:FileView",
    "archive": "archive.screen:ArchiveView",
    "opponent": "archive.report:ReportView",
    "settings": "settings:SettingsView",
    "help": "help:HelpView",
}
"""The `View` at each `othello/NAME`. Its module is imported when it is first shown."""

_ADDRESS_SECONDS = 0.35
"""Safari refuses more than a hundred changes of address in half a minute."""


class OthelloPage(Page):
    def __init__(
        self,
        browser: Browser,
        black: str | None = None,
        white: str | None = None,
        seed: int | None = None,
    ) -> None:
        browser.runner.warm_up()
        self._browser = browser
        players = (black or HUMAN, white or FIT)
        self._launched = Match(players, seed=seed)
        self.othello = othello = Othello(
            browser.runner,
            browser.store,
            browser.notify,
            runs_programs=Ability.PROGRAMS in browser.can,
            asked_for=players,
            cores=browser.cores,
        )
        for lane in (othello.reviews, othello.moments, othello.reader):
            lane.changed.connect(browser.redraw)
            lane.failed.connect(browser.notify)
        othello.archive_changed.connect(browser.redraw)
        if Ability.FILES_IN_PLACE in browser.can:  # where the command line shares the archive
            othello.archive_played_games()
        self.view = View(browser, othello, "")
        self._resumed: dict[str, str] = {}
        self._is_drawn, self._address_due, self._was_starting = False, 0.0, False
        self._migrated = self._migrate()

    def follow(self, fragment: str) -> None:
        self._leave()
        self.othello.reader.cancel()
        try:
            if fragment == f"othello/{LAUNCH}":
                fragment = self.othello.begin(self._launched).play_address
            self.view = self._open(fragment)
        except ParlourError as error:
            self._browser.notify(str(error))
            is_learning = fragment.startswith(("othello/drill", LESSON, DAILY))
            self.view = self._open(fragment := LEARN if is_learning else GAMES)
        self._browser.address.replace(self.view.address or fragment)

    def paste(self, text: str) -> None:
        opening.open_text(self._browser, self.othello, text)

    def drop(self, paths: list[Path]) -> None:
        if not self.view.take_files(paths):
            opening.open_files(self._browser, self.othello, paths)

    def refresh(self, name: str) -> None:
        if name in (preferences.FILE_NAME, preferences.XOT_FILE_NAME):
            self.othello.preferences.load()
        elif name == player_record.FILE_NAME:
            self.othello.record.load()
        elif name == deck.FILE_NAME:
            self.othello.deck.reload()
        self.othello.games.refresh(name)
        self.view.refresh()

    def advance(self, now: float) -> None:
        browser, store = self._browser, self._browser.store
        self.othello.jobs.deliver()
        self.view.advance()
        if self._is_drawn and now >= self._address_due:
            self._is_drawn = False
            if (address := self.view.address) and address != browser.address.fragment:
                self._address_due = now + _ADDRESS_SECONDS
                browser.address.replace(address)
        if self._was_starting != browser.runner.is_starting:
            self._was_starting = browser.runner.is_starting
            browser.redraw()
        while self._migrated and not (store.is_saving or store.trouble):
            store.remove(self._migrated.pop())

    def close(self) -> None:
        self._leave()
        self.othello.jobs.close()

    def render(self) -> Screen:
        screen, self._is_drawn = self.view.render(), True
        entries = {
            PLAY: (own_icons.DISCS, pgettext("Othello", "Play")),
            LEARN: (icons.LEARN, _("Learn")),
            STUDY: (own_icons.BOARD, _("Study")),
            GAMES: (icons.FOLDER, _("Games")),
        }
        # A tab leads back to what it last showed, and from there to its first screen.
        leads = {it: it if it == self.view.tab else self._resumed.get(it, it) for it in entries}
        bar = tabs(_("Othello"), [(*entries[it], leads[it]) for it in entries], self.view.tab)
        is_compiling = self.othello.compiled_fraction is not None
        return replace(
            screen,
            title=_("Getting ready, this once…") if is_compiling else screen.title,
            body=[screen.body, self._progress()],
            tabs=bar,
            style=f"othello {screen.style}",
        )

    def _progress(self) -> Child:
        """A line along the top, where it covers nothing."""
        fraction, words = self.othello.compiled_fraction, _("Starting the engine…")
        is_waiting = fraction is not None or self._browser.runner.is_starting
        width = f"width: {0.05 + 0.95 * fraction:.0%}" if fraction is not None else None
        return is_waiting and h(
            "div", class_="preparing", role="progressbar", aria_label=words, style=width
        )

    def _open(self, fragment: str) -> View:
        name, _slash, rest = fragment.partition("/")[2].partition("/")
        is_with_friend = partial(self.othello.games.is_with_friend, or_was=name == "play")
        if is_friend_link(fragment):
            name, rest = "friend", fragment
        elif game_id := next(filter(is_with_friend, rest.split("/")), ""):
            name, rest = "friend", game_id  # Any other screen would show it with scores or hints.
        elif kind_of(fragment):
            name = "problem" if self.othello.games.find(rest := fragment).is_problem else "study"
        if name not in SCREENS:
            raise ParlourError(
                _("This link leads to nothing here. It may be damaged or cut short.")
            )
        module, kind = SCREENS[name].split(":")
        make: type[View] = getattr(import_module(f"{__package__}.{module}"), kind)
        return make(self._browser, self.othello, rest)

    def _leave(self) -> None:
        view = self.view
        self._resumed[view.tab] = (view.is_resumed_by_tab and view.address) or view.tab
        view.close()

    def _migrate(self) -> list[str]:
        if not old_sessions_in(self._browser.store):
            return []
        from parlour.app.othello.games.old_sessions import migrate

        return migrate(self._browser.store, self.othello.preferences, self._browser.notify)
