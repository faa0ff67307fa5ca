"""The parts of the overlay that shows the ghosts' thoughts."""

from enum import Enum


class Layer(Enum):
    """What can be shown. The settings store these values."""

    TARGETS = "Targets"
    ROUTES = "Routes"
    WAVE = "Search wave"
    SCORES = "Exit scores"
    MODE = "Mode and timer"
    ELROY = "Cruise Elroy"
    HOUSE = "House counters"
    NO_UP = "No-up tiles"
    TUNNELS = "Slow tunnels"
