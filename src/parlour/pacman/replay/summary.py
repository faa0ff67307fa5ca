"""What happened in a replay, found by playing it through."""

from collections import Counter
from typing import Literal, NamedTuple

from parlour.pacman.replay.replay import Playback, Replay
from parlour.pacman.rules.state import EventKind, Phase
from parlour.support.progress import Progress

_PROGRESS_TICKS = 10_000


class Summary(NamedTuple):
    maze: str
    ghosts: list[str]
    """The presets, in the order of their use."""
    seed: int
    score: int
    level: int
    ticks: int
    outcome: Literal["lost", "cleared", "unfinished"]
    dots_eaten: int
    """Energizers included."""
    ghosts_eaten: int
    fruit_eaten: int
    caught_at_ticks: list[int]
    scores: tuple[int, ...] = ()
    """Each player's. `score` and `level` are those of the one who played last."""


def summarise(replay: Replay, progress: Progress = lambda done, total: None) -> Summary:
    """Raises `ParlourError` if the replay proves damaged."""
    playback, caught_at = Playback(replay), []
    counts: Counter[EventKind] = Counter()
    while not playback.finished:
        playback.step()
        for event in playback.game.events:
            counts[event.kind] += 1
            if event.kind is EventKind.CAUGHT:
                caught_at.append(playback.tick)
        if playback.tick % _PROGRESS_TICKS == 0:
            progress(playback.tick, replay.ticks)
    state = playback.game.state
    cleared = state.phase is Phase.CLEARED
    return Summary(
        maze=replay.maze.name,
        ghosts=list(replay.presets.values()),
        seed=replay.seed,
        score=state.score,
        level=state.level,
        ticks=replay.ticks,
        outcome="lost" if playback.game.over else "cleared" if cleared else "unfinished",
        dots_eaten=counts[EventKind.DOT] + counts[EventKind.ENERGIZER],
        ghosts_eaten=counts[EventKind.GHOST_EATEN],
        fruit_eaten=counts[EventKind.FRUIT_EATEN],
        caught_at_ticks=caught_at,
        scores=tuple(each.score for each in state.standings),
    )
