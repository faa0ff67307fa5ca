"""A mistake and its punishment, played on the board a move at a time."""

from parlour.othello.board import PASS
from parlour.othello.board_picture import BoardPicture, Ring
from parlour.othello.game import Game
from parlour.othello.why.teaching import Mistake

STEP_SECONDS = 1.3


class Playback:
    def __init__(self, mistake: Mistake, plies: int = 0) -> None:
        self.mistake = mistake
        self._line = Game.of(mistake.why.line, start=mistake.board)
        self._plies = plies
        self._due: float | None = None

    @property
    def picture(self) -> BoardPicture:
        why, shown = self.mistake.why, self._line.until(self._plies)
        last_move = next((it for it in reversed(shown.moves) if it != PASS), None)
        rings = {why.line[0]: Ring.MISTAKEN, why.better: Ring.ADVISED}
        if why.better in shown.moves:
            del rings[why.better]
        return BoardPicture(
            shown.board, last_move, rings=rings, shaded=why.squares if shown.moves else ()
        )

    def restart(self) -> None:
        self._plies, self._due = 0, None

    def advance(self, now: float) -> bool:
        """Play the next move if it is due, and say whether it was."""
        if self._due is None:
            self._due = now + STEP_SECONDS
        if is_due := now >= self._due and self._plies < len(self._line.moves):
            self._plies, self._due = self._plies + 1, now + STEP_SECONDS
        return is_due
