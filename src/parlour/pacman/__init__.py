"""Pac-Man: rules, ghosts and agents, with no window.

Where to start reading:

    pathfinding.py   breadth-first search
    targeting.py     the four ghosts, and the tile that each one wants
    navigation.py    how a ghost picks an exit to get there
    game.py          the rules, a tick at a time
    agents.py        programs that play Pac-Man
"""

from parlour.pacman.agents.agent import Agent, RandomAgent
from parlour.pacman.agents.model import View
from parlour.pacman.agents.simulation import simulate
from parlour.pacman.ghosts.atlas import path_length
from parlour.pacman.ghosts.dice import Dice
from parlour.pacman.ghosts.navigation import Junction, Navigation, ScoredNavigation
from parlour.pacman.ghosts.targeting import Scene, Targeting
from parlour.pacman.grid import OPPOSITE, Direction, Tile, manhattan_distance
from parlour.pacman.maze.maze import Maze
from parlour.pacman.maze.text import load_maze, parse_maze
from parlour.pacman.pathfinding import shortest_path
from parlour.pacman.replay.replay import Playback, load_replay, save_replay
from parlour.pacman.replay.timeline import Timeline
from parlour.pacman.rules.game import Game
from parlour.pacman.rules.options import Options
from parlour.pacman.rules.steering import PRESETS, Preset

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
