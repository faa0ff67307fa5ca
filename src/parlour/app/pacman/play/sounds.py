"""Which sound goes with which moment."""

from parlour.app.pacman.play.synth import SIREN_STAGES
from parlour.pacman import Game
from parlour.pacman.rules.state import PLAYING, EventKind

_EFFECTS = {
    EventKind.ENERGIZER: "energizer",
    EventKind.GHOST_EATEN: "ghost",
    EventKind.FRUIT_EATEN: "fruit",
    EventKind.EXTRA_LIFE: "extra life",
    EventKind.CAUGHT: "death",
    EventKind.CLEARED: "cleared",
}
_CHOMPS = ("chomp down", "chomp up")


def effects_for(game: Game) -> list[str]:
    """The sounds of the latest tick."""
    effects = {**_EFFECTS, EventKind.DOT: _CHOMPS[len(game.state.dots) % 2]}
    return [effects[event.kind] for event in game.events if event.kind in effects]


def drone_for(game: Game) -> str | None:
    """The sound that runs under play. The siren climbs as the dots run out."""
    state = game.state
    if state.phase is not PLAYING or not state.ghosts:
        return None
    if any(ghost.eaten for ghost in state.ghosts) and not game.options.turn_based:
        return "eyes"
    if state.fright_ticks:
        return "fright"
    eaten = len(game.maze.dots) - len(state.dots)
    return f"siren {eaten * SIREN_STAGES // len(game.maze.dots)}"
