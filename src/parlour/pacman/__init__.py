"""Pac-Man: rules, ghosts and agents, with no window.

Where to start reading:

    pathfinding.py         breadth-first search: over tiles, then over (tile, heading) for ghosts
    ghosts/targeting.py    the four ghosts, and the tile that each one wants
    ghosts/navigation.py   how a ghost picks an exit to get there
    ghosts/atlas.py        a cache of the searches' answers, safe to skip
    maze/maze.py           the board
    rules/state.py         all that changes during a game
    rules/game.py          the rules, a tick at a time
    agents/agent.py        programs that play Pac-Man
    insight.py             the ghosts' targets and routes, for a screen to show
"""

from parlour.errors import ParlourError
from parlour.pacman.agents.agent import Agent, RandomAgent
from parlour.pacman.agents.model import GhostView, View, view_of
from parlour.pacman.agents.simulation import Ending, simulate
from parlour.pacman.ghosts.atlas import path_length
from parlour.pacman.ghosts.dice import Dice
from parlour.pacman.ghosts.navigation import Junction, Navigation, ScoredNavigation
from parlour.pacman.ghosts.targeting import Scene, Targeting
from parlour.pacman.grid import OPPOSITE, Direction, Tile, manhattan_distance
from parlour.pacman.maze.maze import Maze
from parlour.pacman.maze.text import MazeError, load_maze, parse_maze
from parlour.pacman.notebook import show_in_notebooks as _show_in_notebooks
from parlour.pacman.pathfinding import shortest_path
from parlour.pacman.replay.replay import Playback, Replay, load_replay, save_replay
from parlour.pacman.replay.tape import ReplayError
from parlour.pacman.replay.timeline import Timeline
from parlour.pacman.rules.game import Game
from parlour.pacman.rules.options import Options
from parlour.pacman.rules.state import Event, EventKind, Phase, State
from parlour.pacman.rules.steering import PRESETS, Preset
from parlour.support.plugins import StrategyError
from parlour.support.specs import SpecError

_show_in_notebooks()

__all__ = [
    "OPPOSITE",
    "PRESETS",
    "Agent",
    "Dice",
    "Direction",
    "Ending",
    "Event",
    "EventKind",
    "Game",
    "GhostView",
    "Junction",
    "Maze",
    "MazeError",
    "Navigation",
    "Options",
    "ParlourError",
    "Phase",
    "Playback",
    "Preset",
    "RandomAgent",
    "Replay",
    "ReplayError",
    "Scene",
    "ScoredNavigation",
    "SpecError",
    "State",
    "StrategyError",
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
    "view_of",
]
