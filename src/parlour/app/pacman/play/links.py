"""Links to Pac-Man setups: `#pacman=classic&ghosts=bfs&difficulty=normal&level=3&seed=7`.

The value names the maze. One that is not built in or generated travels whole, in `layout`. What a
link leaves out is as in the arcade. `daily:2026-03-01` is that day's maze, and `daily` is today's.
"""

from datetime import date
from typing import Any

from parlour.app.links import read_choice, read_fields, read_number, write_fragment
from parlour.app.pacman.play.setup import ARCADE, Setup
from parlour.app.pacman.settings import LEVELS, SPEEDS_PERCENT
from parlour.errors import ParlourError
from parlour.pacman import Maze, load_maze
from parlour.pacman.agents.agent import AGENTS
from parlour.pacman.maze.changing import DAILY, daily_maze, todays_maze
from parlour.pacman.maze.text import built_in_mazes, parse_maze
from parlour.pacman.rules.difficulty import DIFFICULTIES
from parlour.pacman.rules.options import MAX_LIVES, MAX_PLAYERS
from parlour.pacman.rules.steering import PRESETS
from parlour.support.translation import _

_SPEEDS = range(SPEEDS_PERCENT[0], SPEEDS_PERCENT[-1] + 1)
_SEEDS = range(-(2**64) + 1, 2**64)
_COUNTS = {
    "lives": range(1, MAX_LIVES + 1),
    "ghost_count": range(2**31),
    "levels": range(1, 2**31),
    "opening": range(2**31),
}
_FLAGS = {"turns": "turn_based", "versus": "versus", "tour": "tour"}
"""The name in a link, and in a `Setup`."""
_NAMES = ("layout", "ghosts", "difficulty", "speed", "level", "agent", "seed", "players")
_MAX_NAME_CHARACTERS = 60


def has_link(setup: Setup) -> bool:
    return setup.ghosts in PRESETS and setup.agent in (None, *AGENTS)


def pacman_fragment(setup: Setup) -> str:
    """With its `#`. Raises `ParlourError` for ghosts or an agent that are not built in."""
    if not has_link(setup):
        raise ParlourError(_("A link can name only built-in ghosts and agents, not your own code."))
    fields = {"pacman": setup.maze.name, "ghosts": setup.ghosts, "difficulty": setup.difficulty}
    for name, value, usual in (
        ("speed", setup.speed_percent, 100),
        ("level", setup.level, 1),
        ("agent", setup.agent, None),
        ("seed", setup.seed, None),
        ("players", setup.players, 1),
        *((name, int(getattr(setup, flag)), 0) for name, flag in _FLAGS.items()),
        *((name, getattr(setup, name), None) for name in _COUNTS),
    ):
        if value != usual:
            fields[name] = str(value)
    if not _is_known_by_name(setup.maze):
        fields["layout"] = setup.maze.text
    return write_fragment("pacman", fields, packed="layout" in fields)


def read_pacman(link: str) -> Setup:
    """Raises `ParlourError`."""
    fields = read_fields("pacman", link, (*_NAMES, *_FLAGS, *_COUNTS))
    if "layout" in fields:
        name = "".join(filter(str.isprintable, fields["pacman"][:_MAX_NAME_CHARACTERS]))
        maze = parse_maze(fields["layout"], name or "untitled")
    else:
        maze = named_maze(fields["pacman"] or "classic")
    maze.require_playable()
    extras: dict[str, Any] = {
        flag: read_number(name, fields.get(name, "0"), range(2)) == 1
        for name, flag in _FLAGS.items()
    }
    for name, allowed in (*_COUNTS.items(), ("players", range(1, MAX_PLAYERS + 1))):
        if name in fields:
            extras[name] = read_number(name, fields[name], allowed)
    return Setup(
        maze,
        read_choice("ghosts", fields.get("ghosts", ARCADE), PRESETS),
        read_choice("difficulty", fields.get("difficulty", ARCADE), DIFFICULTIES),
        read_number("speed", fields.get("speed", "100"), _SPEEDS),
        read_number("level", fields.get("level", "1"), LEVELS),
        read_choice("agent", fields["agent"], AGENTS) if "agent" in fields else None,
        read_number("seed", fields["seed"], _SEEDS) if "seed" in fields else None,
        **extras,
    )


def named_maze(name: str) -> Maze:
    """Never a file, which is what `load_maze` would take any other name for."""
    kind, colon, day = name.partition(":")
    if kind == DAILY:
        try:
            return daily_maze(date.fromisoformat(day)) if colon else todays_maze()
        except ValueError:
            refusal = _("The link's day must be a date such as 2026-03-01, not {day}.")
            raise ParlourError(refusal.format(day=repr(day[:20]))) from None
    read_choice("maze", name if name[:7] != "random:" else "random", [*built_in_mazes(), "random"])
    return load_maze(name)


def _is_known_by_name(maze: Maze) -> bool:
    try:
        return named_maze(maze.name).text == maze.text
    except ParlourError:
        return False
