"""Pac-Man: rules, ghosts and agents, with no window."""

from parlour.pacman.agents import Agent, RandomAgent
from parlour.pacman.dice import Dice
from parlour.pacman.game import Game
from parlour.pacman.grid import Direction, Tile
from parlour.pacman.maze import Maze
from parlour.pacman.maze_text import load_maze, parse_maze
from parlour.pacman.model import View
from parlour.pacman.navigation import Junction, Navigation
from parlour.pacman.options import Options
from parlour.pacman.pathfinding import shortest_path
from parlour.pacman.simulation import simulate
from parlour.pacman.steering import PRESETS, Preset
from parlour.pacman.targeting import Scene, Targeting

__all__ = [
    "PRESETS",
    "Agent",
    "Dice",
    "Direction",
    "Game",
    "Junction",
    "Maze",
    "Navigation",
    "Options",
    "Preset",
    "RandomAgent",
    "Scene",
    "Targeting",
    "Tile",
    "View",
    "load_maze",
    "parse_maze",
    "shortest_path",
    "simulate",
]
