"""What views read of a session: the game on the board, who plays each side, and their clock."""

from parlour.app.othello.play.clock import Clock, Timing
from parlour.app.othello.play.players import PRESETS
from parlour.app.othello.study.study import Study
from parlour.othello.board import Colour, Move
from parlour.othello.game import Game
from parlour.othello.player import Choice
from parlour.othello.players.roster import is_human


class SessionState:
    def __init__(self, black: str, white: str) -> None:
        self.study = Study(own=True)
        self.specs = {Colour.BLACK: black, Colour.WHITE: white}
        self.withheld: dict[Colour, str] = {}
        """The outside players of a saved session, which wait for the user to choose them."""
        self.engines: dict[str, str] = {}
        """The specs of the outside engines that the user has set up, by name."""
        self.playing = True
        self.coached = False
        """Whether the coach warns of serious mistakes."""
        self.held = False
        """Whether the players and the clock are waiting for `carry_on`."""
        self.shows_dots = True
        self.time_control: Timing | None = None
        self.clock: Clock | None = None
        self.thought: Choice | None = None
        """The best move so far of the computer to move."""
        self.failure: str | None = None
        """Why the computer to move cannot."""

    @property
    def humans(self) -> set[Colour]:
        return {colour for colour, spec in self.specs.items() if is_human(spec)}

    @property
    def offered(self) -> dict[str, str]:
        """The specs for a player's card, by their labels."""
        return PRESETS | self.engines

    @property
    def game(self) -> Game:
        return self.study.node.game()

    @property
    def flagged(self) -> Colour | None:
        """The side that has lost on time."""
        return self.clock.flagged if self.clock and self.playing else None

    @property
    def resigned(self) -> Colour | None:
        """The side that has resigned the game being played."""
        return self.study.resigned if self.playing else None

    @property
    def resigner(self) -> Colour | None:
        """Who may resign now: the only person playing, or of two the one to move."""
        turn = self.study.node.board.turn
        if not (self.is_live and self.humans and self.study.node.parent):
            return None
        return turn if turn in self.humans else turn.opponent

    @property
    def is_live(self) -> bool:
        """Whether a game is being played and has not ended."""
        has_ended = self.flagged or self.resigned or self.study.node.board.is_over()
        return self.playing and not has_ended

    @property
    def is_thinking(self) -> bool:
        can_think = self.is_live and not (self.failure or self.held)
        return can_think and self.study.node.board.turn not in self.humans

    @property
    def playable(self) -> list[Move]:
        """The squares on which a person may play now."""
        board = self.study.node.board
        is_free = not self.playing or (self.is_live and board.turn in self.humans)
        return board.legal_moves() if is_free and not self.held else []

    @property
    def marked(self) -> list[Move]:
        """The squares that get a dot in Play."""
        return self.playable if self.shows_dots else []
