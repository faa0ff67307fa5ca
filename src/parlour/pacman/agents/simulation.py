"""Playing whole games with nothing shown."""

from typing import Literal, NamedTuple

from parlour.pacman.agents.agent import AgentSource, Pilot
from parlour.pacman.rules.game import Game
from parlour.pacman.rules.state import Phase
from parlour.support.neighbours import staying_put

Outcome = Literal["lost", "cleared", "timeout"]


class Ending(NamedTuple):
    """How a simulated game ended."""

    seed: int
    score: int
    level: int
    ticks: int
    outcome: Outcome


@staying_put()
def simulate(
    game: Game,
    make_agent: AgentSource,
    levels: int = 1,
    max_ticks: int = 100_000,
    opening: int | None = None,
) -> Ending:
    """Play until the game is lost, `levels` are cleared or `max_ticks` have passed.

    `make_agent` is an agent, its class, a name such as `"lookahead"`, or a function that makes
    an agent from a `random.Random`.
    The first `opening` moves are made at random for it; by default the seed picks 10 to 20.
    """
    pilot, state = Pilot(make_agent, game.seed, opening), game.state
    last_level = state.level + levels - 1
    over, cleared = Phase.OVER, Phase.CLEARED
    outcome: Outcome = "timeout"
    while outcome == "timeout" and state.ticks < max_ticks:
        game.tick(pilot.wish(game))
        if state.phase is over:
            outcome = "lost"
        elif state.phase is cleared and state.level == last_level:
            outcome = "cleared"
    return Ending(game.seed, state.score, state.level, state.ticks, outcome)
