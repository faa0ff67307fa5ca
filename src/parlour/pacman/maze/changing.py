"""Mazes that change: with the level on a tour, and with the date for the daily maze.

Replays, links and high scores rely on these, so what each level or day gives must never change.
"""

from datetime import UTC, date, datetime
from functools import lru_cache
from typing import Final

from parlour.pacman.maze.generator import generate_maze_text
from parlour.pacman.maze.maze import Maze
from parlour.pacman.maze.text import load_maze, parse_maze

DAILY: Final = "daily"
_TOUR_STOPS: Final = {2: "cloister", 3: "crossroads", 4: "manor"}


@lru_cache(4)
def tour_maze(level: int) -> Maze:
    """For a level after the first: the built-in mazes, then generated ones without end."""
    return load_maze(_TOUR_STOPS.get(level, f"random:{level}"))


@lru_cache(2)
def daily_maze(day: date) -> Maze:
    return parse_maze(generate_maze_text(int(f"{day:%Y%m%d}")), f"{DAILY}:{day}")


def todays_maze(now: datetime | None = None) -> Maze:
    """The day is UTC's, so that everyone has the same maze at the same moment."""
    return daily_maze((now or datetime.now(UTC)).astimezone(UTC).date())
