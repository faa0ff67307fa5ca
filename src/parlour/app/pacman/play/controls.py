"""Commands that are held down in a game, whether by a key or a gamepad's button."""

from collections.abc import Callable, Hashable, Mapping

from parlour.app.pacman.commands import DIRECTIONS, Command, tilt
from parlour.app.pacman.play.session import Session

REPEAT_DELAY_SECONDS, REPEAT_SECONDS = 0.4, 0.06


class Controls:
    """`others` has the commands that reach beyond the session, such as Restart."""

    def __init__(self, session: Session, others: Mapping[Command, Callable[[], object]]) -> None:
        self._session, self._others = session, others
        self._held: dict[Hashable, tuple[Command, int]] = {}
        self._repeat_in_seconds = 0.0

    @property
    def is_winding(self) -> bool:
        """Whether Step or Rewind is held."""
        return bool(self._repeating())

    def press(self, command: Command, source: Hashable, seat: int = 0) -> None:
        """`source` is the key or button, by which `release` will know it. `seat` is whose it is."""
        self._held[source] = command, seat if self._session.is_split else 0
        self._repeat_in_seconds = REPEAT_DELAY_SECONDS
        if command in DIRECTIONS:
            self._session.joystick_at(seat).press(DIRECTIONS[command])
        else:
            self.obey(command)

    def release(self, source: Hashable) -> None:
        held = self._held.pop(source, None)
        if held and held[0] in DIRECTIONS and held not in self._held.values():
            self._session.joystick_at(held[1]).release(DIRECTIONS[held[0]])

    def release_all(self) -> None:
        for source in list(self._held):
            self.release(source)

    def steer_toward(self, across: float, down: float, seat: int = 0) -> None:
        for command in tilt(across, down):
            self._session.joystick_at(seat).tap(DIRECTIONS[command])

    def advance(self, seconds: float) -> None:
        self._repeat_in_seconds -= seconds
        for command in self._repeating() if self._repeat_in_seconds <= 0 else ():
            self._repeat_in_seconds = REPEAT_SECONDS
            self.obey(command)

    def obey(self, command: Command) -> None:
        session = self._session
        if command in (Command.RESTART, Command.GHOSTS) and not (session.paused or session.over):
            return  # A slip of the finger must not end a good game.
        if command in (Command.PAUSE, Command.CONFIRM):
            session.paused = not session.paused
        elif command is Command.SLOW:
            session.slow = not session.slow
        elif command is Command.STEP:
            session.step()
        elif command is Command.REWIND:
            session.rewind()
        elif command is Command.GHOSTS:
            choices = session.ghost_choices
            session.switch_ghosts(choices[(choices.index(session.ghosts) + 1) % len(choices)])
        else:
            self._others[command]()

    def _repeating(self) -> set[Command]:
        return {command for command, _seat in self._held.values()} & {Command.STEP, Command.REWIND}
