"""Pac-Man: rules, ghosts and agents, with no window.

Where to start reading:

    pathfinding.py   breadth-first search
    targeting.py     the four ghosts, and the tile that each one wants
    navigation.py    how a ghost picks an exit to get there
    game.py          the rules, a tick at a time
    agents.py        programs that play Pac-Man
"""

from parlour.pacman.agents import Agent, RandomAgent
from parlour.pacman.atlas import path_length
from parlour.pacman.dice import Dice
from parlour.pacman.game import Game
from parlour.pacman.grid import OPPOSITE, Direction, Tile, manhattan_distance
from parlour.pacman.maze import Maze
from parlour.pacman.maze_text import load_maze, parse_maze
from parlour.pacman.model import View
from parlour.pacman.navigation import Junction, Navigation, ScoredNavigation
from parlour.pacman.options import Options
from parlour.pacman.pathfinding import shortest_path
from parlour.pacman.replay import Playback, load_replay, save_replay
from parlour.pacman.simulation import simulate
from parlour.pacman.steering import PRESETS, Preset
from parlour.pacman.targeting import Scene, Targeting
from parlour.pacman.timeline import Timeline

__all__ = [
    "OPPOSITE",
    "PRESETS",
    "Agent",
    "Dice",
    "Direction",
    "Game",
    "Junction",
    "Maze",
    "Navigation",
    "Options",
    "Playback",
    "Preset",
    "RandomAgent",
    "Scene",
    "ScoredNavigation",
    "Targeting",
    "Tile",
    "Timeline",
    "View",
    "load_maze",
    "load_replay",
    "manhattan_distance",
    "parse_maze",
    "path_length",
    "save_replay",
    "shortest_path",
    "simulate",
]
