"""An outside engine as the user has set it up, and the jobs that run it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Literal, cast

from msgspec import Meta

from parlour.app.jobs import Context
from parlour.errors import ParlourError
from parlour.othello.board import Board
from parlour.othello.engine.engine import Ranking
from parlour.othello.game import Game
from parlour.othello.player import MAX_DEPTH, Request
from parlour.othello.players.roster import ask, make_player, open_player
from parlour.support.translation import _

if TYPE_CHECKING:
    from parlour.othello.protocols.client.nboard import NBoardPlayer

Protocol = Literal["NBoard", "GTP"]
Depth = Annotated[int, Meta(ge=1, le=MAX_DEPTH)]

_TRIAL_SECONDS = 20


@dataclass(frozen=True, slots=True)
class OutsideEngine:
    name: str = ""
    protocol: Protocol = "NBoard"
    command: str = ""
    folder: str = ""
    depth: Depth = 12

    @property
    def can_analyse(self) -> bool:
        """GTP gives no scores."""
        return self.protocol == "NBoard"

    def spec(self, **more: object) -> str:
        """As on the command line, with `more` options."""
        options: Mapping[str, object] = {"depth": self.depth} if self.can_analyse else {}
        if self.folder:
            quote = "'" if '"' in self.folder else '"'
            options = {**options, "folder": quote + self.folder + quote}
        settings = "".join(f"{key}={value} " for key, value in {**options, **more}.items())
        return f"{self.protocol.lower()}:{settings}{self.command}"


def try_out(engine: OutsideEngine, context: Context) -> None:
    """A job that starts the engine and asks for a first move. Raises `ParlourError`."""
    try:
        with open_player(engine.spec(timeout=_TRIAL_SECONDS)) as player:
            ask(player, Game(), Request(context.stop, max_depth=1))
    except ParlourError as error:
        refusal = _("{name} did not work over {protocol}. {cause}")
        raise ParlourError(
            refusal.format(name=engine.name, protocol=engine.protocol, cause=error)
        ) from None


def outside_scores(spec: str, board: Board, seconds: float, context: Context) -> Ranking:
    """A job that posts an NBoard engine's scores as they come."""
    player = cast("NBoardPlayer", context.cache.get(make_player, spec))
    return player.score_moves(board, Request(context.stop, max_seconds=seconds), context.post)
