"""The screens that choose a game: More, the options, two players, practice and watching."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from parlour.app.pacman import names
from parlour.app.pacman.play.games import Games
from parlour.app.pacman.play.links import has_link, pacman_fragment
from parlour.app.pacman.play.session import Session
from parlour.app.pacman.play.setup import Setup
from parlour.app.pacman.settings import LEVELS, SPEEDS_PERCENT
from parlour.pacman.replay.replay import SUFFIX
from parlour.pacman.rules.levels import TICKS_PER_SECOND, level_rules
from parlour.support.translation import N_, _, ngettext, pgettext
from parlour.views import icons
from parlour.views.browser import Browser
from parlour.views.dom import Child, h
from parlour.views.host import Ability
from parlour.views.pacman import icons as own_icons
from parlour.views.pacman.files import keep_replay
from parlour.views.pacman.subpage import MENU, MORE, TITLE
from parlour.views.pacman.widgets import ask_for_code, option, slider
from parlour.views.page import Screen
from parlour.views.widgets import button, drop_down, group, item, segments

_PLACES = {"chosen": N_("Your maze"), "tour": N_("Tour"), "daily": N_("Today's maze")}


class Menus:
    def __init__(self, browser: Browser, games: Games, play: Callable[[Session], None]) -> None:
        self._browser, self._games, self._play = browser, games, play
        self._place_for_two = "chosen"
        self.screens: dict[str, Callable[[], Screen]] = {
            "more": self.more,
            "options": self._options,
            "two": self._for_two,
            "practice": self._practice,
            "watch": self._watch,
        }

    def more(self) -> Screen:
        def line(label: str, act: Callable[[], None] | str, path: str, note: str = "") -> Child:
            return item(label, act, icon_path=path, note=note)

        start, has_files = self._starter, Ability.LINKS in self._browser.can
        sharing = self._browser.sharing
        body = [
            group(
                _("Ways to play"),
                line(
                    _("Today's maze"),
                    self._play_daily,
                    icons.TODAY,
                    _("With your ghosts and difficulty"),
                ),
                line(
                    _("Arcade"),
                    start("arcade"),
                    own_icons.ARCADE,
                    _("The original maze, ghosts and speeds"),
                ),
                line(_("Tour"), start("tour"), own_icons.TOUR, _("A new maze at every level")),
                line(
                    _("Two players"), "pacman/two", own_icons.TWO, _("Take turns, or steer a ghost")
                ),
                line(_("Practice"), "pacman/practice", own_icons.TARGET, _("Start at any level")),
                line(_("Watch"), "pacman/watch", own_icons.EYE, _("Let the computer play")),
            ),
            group(
                _("Yours"),
                line(_("High scores"), "pacman/scores", own_icons.CUP),
                line(pgettext("Pac-Man", "My games"), "pacman/games", icons.LIST),
                line(_("Maze editor"), "pacman/editor", icons.EDIT),
                has_files and line(_("Open a replay"), self.open_replay, icons.FOLDER),
            ),
            group(
                "",
                line(_("Settings"), "pacman/settings", icons.SETTINGS),
                line(_("Controls"), "pacman/keys", own_icons.KEYS),
                sharing.names_its_site
                and line(_("Site for links"), sharing.ask_for_site, icons.SHARE),
            ),
        ]
        return Screen(_("More"), body, style=f"{MENU} more", parent=TITLE)

    def open_replay(self) -> None:
        browser = self._browser
        browser.files.choose(
            _("Open a replay"),
            lambda paths: browser.address.go(keep_replay(browser.store, paths[0])),
            [SUFFIX, ".json"],
        )

    def _play_daily(self) -> None:
        """By its link, which goes on with today's game if one is unfinished."""
        setup = self._games.daily_setup
        if has_link(setup) and Ability.LINKS in self._browser.can:
            self._browser.address.go(pacman_fragment(setup)[1:])
        else:
            self._play(self._games.start(setup))

    def _starter(self, place: str, **changes: Any) -> Callable[[], None]:
        """The setup is made at the last moment, since the day may change while a menu is open."""

        def start() -> None:
            setup: Setup = getattr(self._games, f"{place}_setup")
            self._play(self._games.start(replace(setup, **changes)))

        return start

    def _options(self) -> Screen:
        games, maze = self._games, names.maze_label(self._games.chosen_setup.maze.name)
        speed = slider(
            _("Speed"),
            games.settings.speed_percent,
            SPEEDS_PERCENT,
            lambda percent: games.change(speed_percent=percent),
        )
        body = [
            group(_("Maze"), item(maze, "pacman/mazes", icon_path=own_icons.MAZE)),
            group(_("Ghosts"), self._choices("ghosts", names.GHOSTS), self._own_code("ghosts")),
            group(_("Difficulty"), self._choices("difficulty", names.DIFFICULTIES)),
            group("", speed, h("p", _("Below 100% a game sets no high score."), class_="note")),
            button(_("Play"), self._starter("chosen"), style="primary large pinned"),
        ]
        return Screen(_("Maze and ghosts"), body, style=f"{MENU} options", parent=TITLE)

    def _for_two(self) -> Screen:
        start = partial(self._starter, self._place_for_two)
        places = {place: _(label) for place, label in _PLACES.items()}
        games = (
            (_("Take turns"), _("Change over at each catch, keeping your own score."), 2, False),
            (_("Pac-Man against Blinky"), _("A friend steers the red ghost."), 1, True),
            (_("Swap roles"), _("Change sides at each catch. The higher score wins."), 2, True),
        )
        lines = [
            item(label, start(players=players, versus=versus), icon_path=icons.PLAY, note=note)
            for label, note, players, versus in games
        ]
        choose = partial(setattr, self, "_place_for_two")
        body = [segments(_("Maze"), places, self._place_for_two, choose), group("", lines)]
        return Screen(_("Two players"), body, style=f"{MENU} two", parent=MORE)

    def _practice(self) -> Screen:
        games, level = self._games, self._games.settings.practice_level
        seconds = level_rules(level).fright_ticks // TICKS_PER_SECOND
        about = ngettext(
            "Ghosts stay blue for {count} second. High scores start at level 1.",
            "Ghosts stay blue for {count} seconds. High scores start at level 1.",
            seconds,
        )
        levels = {each: str(each) for each in LEVELS}
        picker = drop_down(_("Level"), levels, level, lambda it: games.change(practice_level=it))
        body = [
            group(
                "",
                h("label", h("span", _("Level"), class_="words"), picker, class_="item"),
                h("p", about.format(count=seconds), class_="note"),
            ),
            button(_("Play"), self._starter("chosen", level=level), style="primary large"),
            button(_("Play with the arcade's rules"), self._starter("arcade", level=level)),
        ]
        return Screen(_("Practice"), body, style=f"{MENU} practice", parent=MORE)

    def _watch(self) -> Screen:
        start = self._starter("chosen", agent=self._games.settings.agent)
        body = [
            group(_("Who plays"), self._choices("agent", names.AGENTS), self._own_code("agent")),
            button(_("Watch"), start, style="primary large"),
        ]
        return Screen(_("Watch"), body, style=f"{MENU} watch", parent=MORE)

    def _choices(self, setting: str, known: names.Names) -> Child:
        chosen = getattr(self._games.settings, setting)
        lines = {name: (_(label), _(about)) for name, (label, about) in known.items()}
        lines.setdefault(chosen, (chosen, ""))
        return [
            option(label, about, name == chosen, partial(self._change, setting, name))
            for name, (label, about) in lines.items()
        ]

    def _own_code(self, setting: str) -> Child:
        browser, last = self._browser, getattr(self._games.preferences.saved, setting)
        if Ability.PROGRAMS in browser.can:
            ask = partial(
                ask_for_code, browser.dialogs, setting, last, partial(self._change, setting)
            )
            return item(_("Your own code"), ask, icon_path=icons.CODE)
        address = "workshop=ghost" if setting == "ghosts" else "workshop=agent"
        return Ability.LINKS in browser.can and item(
            _("Write your own"), address, icon_path=icons.CODE
        )

    def _change(self, setting: str, value: str) -> None:
        self._games.change(**{setting: value})
