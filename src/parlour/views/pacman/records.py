"""Every high score, and every game that was played."""

from collections.abc import Iterable
from functools import partial

from parlour.app.pacman.names import maze_label, rules_label
from parlour.app.pacman.play.games import Games
from parlour.app.pacman.play.scores import Score, maze_checksum
from parlour.app.pacman.play.unfinished import KeptGame, address_of, kept_games, name_of
from parlour.pacman.maze.changing import todays_maze
from parlour.pacman.maze.text import built_in_mazes, find_maze_text
from parlour.support.translation import _, ngettext, pgettext
from parlour.views import icons
from parlour.views.browser import Browser
from parlour.views.dom import Child, h
from parlour.views.pacman.subpage import MENU, MORE
from parlour.views.page import Screen
from parlour.views.widgets import button, group, icon_button, item

_PAGE_LENGTH = 50


def scores_screen(browser: Browser, games: Games) -> Screen:
    """The table that was played last comes first."""
    texts = {name: find_maze_text(name)[0] for name in built_in_mazes()} | games.mazes.mazes
    known = {maze_checksum(text): name for name, text in texts.items()}
    keys = {
        game.identity: key
        for key, game in reversed(kept_games(browser.store).items())
        if not game.assisted
    }
    tables = sorted(
        games.scores.tables.items(), key=lambda it: -max(score.when.timestamp() for score in it[1])
    )
    shown, more = _first_pages(browser, "pacman/scores", len(tables))
    body = [_table(name, scores, known, keys) for name, scores in tables[:shown]]
    nothing = h("p", _("No scores yet. Play a game, and its score will be here."), class_="empty")
    return Screen(_("High scores"), [body or nothing, more], style=f"{MENU} scores", parent=MORE)


def games_screen(browser: Browser, games: Games) -> Screen:
    def line(key: str, game: KeptGame) -> Child:
        remove = partial(browser.store.remove, name_of(key))
        question = _("Delete this game for good? Its high score stays.")
        delete = partial(browser.dialogs.confirm, _("Delete"), question, remove)
        note = game.maze and f"{maze_label(game.maze)} · {game.when.astimezone():%Y-%m-%d %H:%M}"
        opener = item(game.summary, address_of(key), note=note)
        return h("div", opener, icon_button(icons.DELETE, _("Delete"), delete), class_="record")

    listed = [(key, game) for key, game in kept_games(browser.store).items() if game.is_listed]
    listed.sort(key=lambda entry: entry[1].is_over)
    shown, more = _first_pages(browser, "pacman/games", len(listed))
    body = [
        group(title, lines)
        for title, is_over in ((_("Unfinished"), False), (_("Finished"), True))
        if (lines := [line(key, game) for key, game in listed[:shown] if game.is_over == is_over])
    ]
    nothing = h("p", _("No games yet. Every game that you play is kept here."), class_="empty")
    return Screen(
        pgettext("Pac-Man", "My games"), [body or nothing, more], style=f"{MENU} games", parent=MORE
    )


def _first_pages(browser: Browser, address: str, count: int) -> tuple[int, Child]:
    """How many to show, which the address says, and a button that shows more."""
    wanted = browser.address.fragment.removeprefix(f"{address}/")[:9]
    shown = max(int(wanted) if wanted.isdecimal() else 0, _PAGE_LENGTH)
    show_more = partial(browser.address.replace, f"{address}/{shown + _PAGE_LENGTH}")
    label = ngettext("{count} more", "{count} more", count - shown).format(count=count - shown)
    return shown, count > shown and button(label, show_more)


def _table(name: str, scores: list[Score], known: dict[str, str], keys: dict[str, str]) -> Child:
    checksum, _space, rules = name.removesuffix(" tour").partition(" ")
    ghosts, _space, difficulty = rules.rpartition(" ")
    maze = maze_label(known.get(checksum) or _maze_name(checksum, scores))
    title = _("Tour from {maze}").format(maze=maze) if name.endswith(" tour") else maze
    lines = [_score(place, score, keys) for place, score in enumerate(scores, 1)]
    heading = h("h2", title, h("small", rules_label(ghosts, difficulty)))
    return h("section", heading, h("div", lines, class_="list card"), class_="group")


def _maze_name(checksum: str, scores: Iterable[Score]) -> str:
    """Scores from before version 3 have none, but a daily maze is known by their date."""
    for score in scores:
        if score.maze:
            return score.maze
    daily = todays_maze(min(score.when.astimezone() for score in scores))
    return daily.name if maze_checksum(daily.text) == checksum else _("Another maze")


def _score(place: int, score: Score, keys: dict[str, str]) -> Child:
    about = _("Level {level} · {date}").format(level=score.level, date=f"{score.when:%Y-%m-%d}")
    content = [
        h("span", str(place), class_="place"),
        h("span", h("b", score.initials or "···"), h("small", about), class_="words"),
        h("b", f"{score.points:,}", class_="points"),
    ]
    key = keys.get(score.game.partition("-")[0]) if score.game else None
    return button(content, address_of(key), style="item") if key else h("p", content, class_="item")
