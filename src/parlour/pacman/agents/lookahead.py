"""An agent that keeps an escape route open, whatever the ghosts choose."""

from parlour.pacman.agents.model import GhostView, View
from parlour.pacman.agents.nearest import way_to_nearest
from parlour.pacman.ghosts.atlas import atlas_of
from parlour.pacman.grid import OPPOSITE, UP, Direction, Tile

HORIZON_STEPS = 10
MARGIN_STEPS = 2
"""How far ahead of a ghost he must be, since either may be at the very edge of its tile."""
LATE_FRIGHT_STEPS = 10
"""With less time than this left, a frightened ghost counts as dangerous again."""
SIGHT_TILES = 600
"""The most that one search covers, so that a huge maze costs no more than a small one."""


class LookaheadAgent:
    """Goes for the nearest food, but only by a move after which no ghost can cut him off.

    It assumes nothing of how ghosts think: each is taken to follow all its routes at once.
    """

    def __init__(self) -> None:
        self._just_turned_back = False

    def choose(self, view: View) -> Direction:
        threat, back = Threat(view), OPPOSITE[view.heading]
        lasting = {way: steps_survived(view, way, threat) for way in view.legal_moves()}
        longest = max(lasting.values())
        safest = [way for way in lasting if lasting[way] == longest]
        onward = [way for way in safest if way is not back] or safest
        prey = {ghost.tile for ghost in view.at_large if not threat.comes_from(ghost)}
        # Turning back re-enters a tile at once, so doing it twice would only make him tremble.
        ways = onward if self._just_turned_back else safest
        way = way_to_nearest(view, view.dots | prey, ways, threat.spares, SIGHT_TILES)
        if way is None:
            way = _way_despite_ghosts(view, onward)
        self._just_turned_back = way is back
        return way


def _way_despite_ghosts(view: View, ways: list[Direction]) -> Direction:
    way = way_to_nearest(view, view.dots, ways, sight_tiles=SIGHT_TILES)
    if way is not None:
        return way
    # No dot is in sight. Aiming at the same one every time lets the atlas remember the route.
    goal, exits, atlas = min(view.dots), view.maze.exits[view.tile], atlas_of(view.maze)
    return min(ways, key=lambda way: atlas.distance(exits[way], goal))


class Threat:
    """How soon a dangerous ghost could be on each tile, as far as the horizon."""

    def __init__(self, view: View) -> None:
        self._fright_is_ending = view.fright_steps < LATE_FRIGHT_STEPS
        self._arrival_steps: dict[Tile, int] = {}
        wave = {(ghost.tile, ghost.heading) for ghost in view.at_large if self.comes_from(ghost)}
        if view.ghost_emerging and view.maze.house:
            wave |= {(tile, UP) for tile in view.maze.house.porch}
        seen = set(wave)
        for steps in range(HORIZON_STEPS + MARGIN_STEPS):
            onward = set()
            for tile, heading in wave:
                self._arrival_steps.setdefault(tile, steps)
                onward |= {(onto, way) for way, onto in view.maze.onward(tile, heading).items()}
            wave = onward - seen
            seen |= wave

    def comes_from(self, ghost: GhostView) -> bool:
        return self._fright_is_ending or not ghost.frightened

    def spares(self, tile: Tile, steps: int) -> bool:
        """Whether Pac-Man, getting to the tile in that many steps, is there before any ghost."""
        arrival = self._arrival_steps.get(tile)
        return arrival is None or arrival >= steps + MARGIN_STEPS


def steps_survived(view: View, way: Direction, threat: Threat) -> int:
    """How long Pac-Man can stay ahead of every ghost by setting off that way, up to the horizon."""
    exits = view.maze.exits
    refuges = view.maze.energizers & view.dots if view.energizer_steps else frozenset()
    wave, seen = {exits[view.tile][way]}, {view.tile}
    for steps in range(HORIZON_STEPS):
        wave = {tile for tile in wave if threat.spares(tile, steps + 1)}
        if not wave:
            return steps
        if wave & refuges:
            break
        # The wave dies in a dead end, but he does not, if no ghost can come in time.
        if any(len(exits[tile]) == 1 and threat.spares(tile, HORIZON_STEPS) for tile in wave):
            break
        seen |= wave
        wave = {onto for tile in wave for onto in exits[tile].values()} - seen
    return HORIZON_STEPS
