"""Play from here: a person takes over a replay, in a game that sets no high score."""

from parlour.app.pacman.play.session import Session
from parlour.app.pacman.play.setup import Setup
from parlour.app.pacman.play.strategies import Strategies
from parlour.app.pacman.settings import Settings
from parlour.errors import ParlourError
from parlour.pacman import PRESETS
from parlour.pacman.replay.replay import Playback, Replay
from parlour.pacman.rules.difficulty import DIFFICULTIES
from parlour.support.translation import _


def setup_for(playback: Playback) -> Setup:
    """The setup that goes on from the tick on show. Raises `ParlourError` if none can."""
    if playback.game.over:
        raise ParlourError(_("The game is over by now. Go back a little to play on."))
    replay, name = playback.replay, playback.replay.preset_at(playback.tick)
    ghosts = name if name in PRESETS else Settings().ghosts
    for lives in None, replay.options.lives:
        for difficulty in DIFFICULTIES:
            setup = _setup(replay, ghosts, difficulty, lives)
            if setup.options == replay.options:
                return setup
    raise ParlourError(_("No difficulty has this replay's rules, so it can only be watched."))


def take_over(playback: Playback, strategies: Strategies | None = None) -> Session:
    """The game waits, paused, at the tick on show. Raises `ParlourError` as `setup_for` does."""
    replay = playback.replay
    session = Session(setup_for(playback), strategies, replay.seed)
    session.timeline.take_up(replay.tape, replay.presets, playback.tick)
    session.paused = session.timeline.altered = True
    session.inherited_points = session.points
    return session


def _setup(replay: Replay, ghosts: str, difficulty: str, lives: int | None) -> Setup:
    options = replay.options
    return Setup(
        replay.maze,
        ghosts,
        difficulty,
        level=options.start_level,
        lives=lives,
        ghost_count=options.ghost_count,
        turn_based=options.turn_based,
        players=options.players,
        versus=options.versus,
        tour=options.tour,
    )
