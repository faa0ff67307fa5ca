"""The pages that start, pause and end a game."""

from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from parlour.app.pacman.menus.initials import initials_row
from parlour.app.pacman.menus.menu import Item, Page
from parlour.app.pacman.menus.rows import Rows
from parlour.app.pacman.menus.settings_pages import SettingsPages, describe_ghosts
from parlour.app.pacman.play.session import Session, Setup
from parlour.app.pacman.settings import LEVELS
from parlour.pacman.agents.agent import AGENTS
from parlour.pacman.maze.changing import DAILY
from parlour.pacman.rules.levels import TICKS_PER_SECOND, level_rules

if TYPE_CHECKING:
    from parlour.app.pacman.cabinet import Cabinet

_UNRANKED = "The game then sets no high score."
_AGENT_HELP = {
    "random": "He wanders with no plan.",
    "nearest": "He makes for the nearest dot, and takes no notice of ghosts.",
    "lookahead": "He eats only where no ghost can cut him off.",
}
_PLACES = {
    "your maze": "The maze chosen under Maze and ghosts.",
    "tour": "A new maze, in new colours, at every level.",
    "daily maze": "Today's maze, the same for everyone. It changes at midnight UTC.",
}


class Pages:
    def __init__(self, cabinet: "Cabinet") -> None:
        self._cabinet, self._menu, self._dialogs = cabinet, cabinet.menu, cabinet.dialogs
        self._rows = Rows(cabinet)
        self._settings = SettingsPages(cabinet, self._rows)
        self._place_for_two = next(iter(_PLACES))

    def start(self, setup: Setup, **changes: Any) -> None:
        self._cabinet.start(replace(setup, **changes))

    def show_title(self) -> None:
        self._cabinet.leave()
        self._menu.close()
        self._menu.open(self._title)

    def show_session(self, session: Session) -> None:
        self._menu.open(partial(self._game_over if session.over else self._paused, session))

    def _title(self) -> Page:
        chosen, arcade = self._cabinet.chosen_setup, self._cabinet.arcade_setup
        link, settings = self._rows.link, self._settings
        items = [
            Item("Play", f"The {chosen}.", partial(self.start, chosen)),
            Item(
                "Arcade",
                "The original maze, ghosts and speeds. A route you have learned repeats.",
                partial(self.start, arcade),
            ),
            Item("Tour", _PLACES["tour"], partial(self._start_at, "tour")),
            Item("Daily maze", _PLACES["daily maze"], partial(self._start_at, "daily maze")),
            link("Two players", "Take turns, or steer a ghost against a friend.", self._for_two),
            link("Practice", "Start at any level.", self._practice),
            link("Watch", "Let a program play, and see how the ghosts think.", self._watch),
            link(
                "Maze and ghosts", "Choose the maze, ghosts, difficulty and speed.", settings.game
            ),
            self._cabinet.maze_pages.entrance(),
            link("Settings", "Sound, keys, colours and the screen.", settings.general),
            link("High scores", "The best games so far.", self._all_scores),
            Item("Open a replay…", "Watch a saved game.", self._dialogs.open_replay),
            Item("Quit", "Leave Pac-Man.", self._dialogs.close_window),
        ]
        if summary := self._cabinet.bookmark.summary:
            resume = partial(self._cabinet.bookmark.resume, self._cabinet, even_if_left=True)
            items.insert(0, Item("Continue", summary, resume))
        return Page("Pac-Man", items, is_title_screen=True)

    def _setup_at(self, place: str) -> Setup:
        """Asked for at the last moment, since the day may change while a menu is open."""
        if place == "daily maze":
            return self._cabinet.daily_setup
        return self._cabinet.tour_setup if place == "tour" else self._cabinet.chosen_setup

    def _start_at(self, place: str, **changes: Any) -> None:
        self.start(self._setup_at(place), **changes)

    def _for_two(self) -> Page:
        def choose(place: str) -> None:
            self._place_for_two = place

        start = partial(self._start_at, self._place_for_two)
        items = [
            Item(
                "Take turns",
                "Change over at each catch. You keep your own dots, level and score.",
                partial(start, players=2),
            ),
            Item(
                "Pac-Man against Blinky",
                "A friend steers the red ghost, who can never stop or turn back.",
                partial(start, versus=True),
            ),
            Item(
                "Swap roles",
                "Pac-Man against Blinky, changing sides at each catch. The higher score wins.",
                partial(start, players=2, versus=True),
            ),
            self._rows.picker("Where", self._place_for_two, _PLACES, choose),
        ]
        return self._rows.page("Two players", items)

    def _practice(self) -> Page:
        cabinet, level = self._cabinet, self._cabinet.settings.practice_level
        rules = level_rules(level)
        about = (
            f"The {rules.fruit} level: ghosts stay blue for "
            f"{rules.fright_ticks // TICKS_PER_SECOND} s. High scores start at level 1."
        )
        items = [self._rows.number("Level", about, "practice_level", LEVELS)]
        for label, setup in ("Start", cabinet.chosen_setup), ("Start arcade", cabinet.arcade_setup):
            items.append(Item(label, f"The {setup}.", partial(self.start, setup, level=level)))
        return self._rows.page("Practice", items)

    def _watch(self) -> Page:
        rows, setup = self._rows, self._cabinet.chosen_setup
        start = partial(self.start, setup, agent=self._cabinet.settings.agent)
        agents = {name: _AGENT_HELP.get(name, "") for name in AGENTS}
        items = [
            Item("Start", f"The {setup}.", start),
            rows.choice("Agent", "agent", agents, [rows.other_code("agent")]),
            self._settings.minds_switch(),
        ]
        return rows.page("Watch", items)

    def _all_scores(self) -> Page:
        cabinet = self._cabinet
        return self._scores(
            [cabinet.chosen_setup, cabinet.arcade_setup, cabinet.tour_setup, cabinet.daily_setup]
        )

    def _scores(self, setups: Sequence[Setup], places: Container[int] = ()) -> Page:
        """The table of the first setup. Left and right lead to the others."""
        setup = setups[0]

        def turn(step: int) -> None:
            self._menu.back()
            self._menu.open(partial(self._scores, [*setups[step:], *setups[:step]]))

        items = [
            Item(
                f"{rank:>2} {score.initials or '---':3} {score.when:%Y-%m-%d} L{score.level}",
                value=str(score.points),
                marked=rank in places,
            )
            for rank, score in enumerate(self._cabinet.scores.table(setup.table_name), 1)
        ] or [Item("No scores yet")]
        name = (
            f"{setup.ghosts} {setup.difficulty}" if setup.ghosts != setup.difficulty else "arcade"
        )
        if setup.tour or setup.maze.name.startswith(f"{DAILY}:"):
            name = "tour" if setup.tour else DAILY
        table = Item("Table", f"The {setup}.", value=name, adjust=turn if setups[1:] else None)
        return self._rows.page("High scores", [table, *items])

    def _paused(self, session: Session) -> Page:
        def resume() -> None:
            session.paused = False

        link = self._rows.link
        items = [
            self._closing("Resume", "Go on with the game.", resume),
            Item("Restart", f"The {session.setup}.", partial(self.start, session.setup)),
            link(
                "See them think",
                "Show the ghosts' minds, slow the game, step it or wind it back.",
                partial(self._thinking, session),
            ),
            link("Settings", "Sound, keys, colours and the screen.", self._settings.general),
            *self._farewells(session),
        ]
        return Page("Paused", [*self._cabinet.maze_pages.way_back(session), *items])

    def _thinking(self, session: Session) -> Page:
        def toggle_slow() -> None:
            session.slow = not session.slow

        rows = self._rows
        presets = {name: f"{describe_ghosts(name)} {_UNRANKED}" for name in session.ghost_choices}
        other = rows.other_code("ghosts", session.switch_ghosts, session.own_ghosts)
        items = [
            self._settings.minds_switch(),
            rows.link("What to show", "Choose layers and ghosts.", self._settings.minds),
            rows.flag(
                "Slow motion", f"A quarter of the speed. {_UNRANKED}", session.slow, toggle_slow
            ),
            self._closing("Step", f"Play a single tick. {_UNRANKED}", session.step),
            self._closing(
                "Rewind", f"Go back, and play on from there. {_UNRANKED}", session.rewind
            ),
            rows.picker("Ghosts", session.ghosts, presets, session.switch_ghosts, [other]),
        ]
        return rows.page("See them think", items)

    def _game_over(self, session: Session) -> Page:
        state, place, reason = session.game.state, self._cabinet.place, session.unranked_because
        items = [Item("Score", value=str(state.score)), Item("Level", value=str(state.level))]
        places = self._cabinet.places
        title = "Cleared!" if session.won else "Game over"
        if state.waiting:
            first, second = (each.score for each in state.standings)
            title = "A draw" if first == second else f"Player {1 + (second > first)} wins"
            items = [
                Item(f"Player {number}, level {each.level}", value=str(each.score))
                for number, each in enumerate(state.standings, 1)
            ]
        if reason:
            items.append(Item("No high score", value=reason))
        elif place:
            label = "New high score!" if place == 1 else "Among the best"
            numbers = ", ".join(map(str, places.values()))
            items.append(Item(label, value=f"no. {numbers}", marked=True))
            sign = partial(initials_row, self._cabinet, session.setup.table_name)
            for player, taken in places.items():
                items.append(sign(taken, player if state.waiting else None))
        scores = partial(self._scores, [session.setup], places.values())
        items += [
            *self._cabinet.maze_pages.way_back(session),
            Item("Play again", f"The {session.setup}.", partial(self.start, session.setup)),
            self._closing("Rewind", "Go back to see what went wrong.", session.rewind),
            self._rows.link("High scores", "The best games with this setup.", scores),
            *self._farewells(session),
        ]
        return Page(title, items)

    def _farewells(self, session: Session) -> list[Item]:
        save = self._cabinet.save_replay
        return [
            Item("Save replay…", "Keep this game in a small file, to watch or share.", save),
            *self._cabinet.maze_pages.way_in(session),
            Item("Title screen", "Leave this game.", self.show_title),
        ]

    def _closing(self, label: str, about: str, act: Callable[[], None]) -> Item:
        """An item that acts on the game, and then lets it be seen."""

        def activate() -> None:
            self._menu.close()
            act()

        return Item(label, about, activate)
