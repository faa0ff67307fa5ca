"""What each command does just now, whether it came from a key, a gamepad or the mouse."""

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from parlour.app.pacman.commands import (
    DIRECTIONS,
    FIXED_KEYS,
    MENU_KEYS,
    Command,
    command_for,
    letter_for,
    seat_of,
    tilt,
)
from parlour.app.pacman.menus.menu import neighbour
from parlour.app.pacman.play.joystick import Joystick
from parlour.app.pacman.play.session import Session

if TYPE_CHECKING:
    from parlour.app.pacman.cabinet import Cabinet

REPEAT_DELAY_SECONDS, REPEAT_SECONDS = 0.4, 0.06
GAME_OVER_SECONDS = 1.5
"""The wait before the last menu appears, so that a hand still steering chooses nothing in it."""

_SWITCHES = {
    Command.MINDS: "show_minds",
    Command.MUTE: "muted",
    Command.FULL_SCREEN: "full_screen",
}
_TIME_TOOLS = (Command.STEP, Command.REWIND)


class Controls:
    def __init__(self, cabinet: "Cabinet") -> None:
        self._cabinet, self._menu = cabinet, cabinet.menu
        self._held: dict[Hashable, tuple[Command, Joystick]] = {}
        self._repeating: Command | None = None
        self._repeat_in_seconds = self._over_seconds = 0.0

    def press_key(self, key: str, source: Hashable) -> None:
        """`key` is its name, as in `commands.Keys`."""
        menu, self._cabinet.uses_gamepad = self._menu, False
        if take := menu.key_taker:
            menu.key_taker = None
            self._cabinet.perform(partial(take, key))
            return
        if menu.is_open and menu.page.take_letter and (letter := letter_for(key)) is not None:
            self._cabinet.perform(partial(menu.page.take_letter, letter))
            return
        menu_keys = MENU_KEYS if menu.is_open else {}
        keys = self._cabinet.settings.keys
        if command := command_for(key, FIXED_KEYS, menu_keys, keys):
            self.press(command, source, seat_of(key, keys))

    def press(self, command: Command, source: Hashable, seat: int = 0) -> None:
        """`source` is the key or button, by which `release` will know it. `seat` is whose it is."""
        self._menu.key_taker = None
        self._held[source] = command, self._cabinet.joystick_at(seat)
        self._repeating = command if self._repeats(command) else None
        self._repeat_in_seconds = REPEAT_DELAY_SECONDS
        self._cabinet.perform(partial(self._obey, command, seat))

    def release(self, source: Hashable) -> None:
        if source not in self._held:
            return
        command, joystick = self._held.pop(source)
        if command is self._repeating:
            self._repeating = None
        if command in DIRECTIONS and (command, joystick) not in self._held.values():
            joystick.release(DIRECTIONS[command])

    def press_button(self, command: Command, source: Hashable, seat: int = 0) -> None:
        self._cabinet.uses_gamepad = True
        self.press(command, source, seat)

    def steer_toward(self, across: float, down: float, seat: int = 0) -> None:
        """A pointer is so many tiles from the actor that it steers."""
        for command in () if self._menu.is_open else tilt(across, down):
            self._cabinet.joystick_at(seat).tap(DIRECTIONS[command])

    def plug_gamepad(self, plugged_in: bool) -> None:
        self._cabinet.uses_gamepad = plugged_in
        self._cabinet.notify(f"A gamepad was {'plugged in' if plugged_in else 'unplugged'}.")
        if not plugged_in:
            self.pause()

    def lose_focus(self) -> None:
        self._cabinet.pointer.cancel()
        for source in list(self._held):
            self.release(source)
        if self._cabinet.settings.pause_unfocused:
            self.pause()

    def pause(self) -> None:
        """Stop a person's game, because they have been called away."""
        session = self._cabinet.session
        if session and not session.over and (session.setup.versus or not session.setup.agent):
            session.paused = True

    def spend(self, seconds: float) -> None:
        """Obey a held command again, or open the last menu, when its time has come."""
        session, waited = self._cabinet.session, self._over_seconds
        self._over_seconds = waited + seconds if session and session.over else 0
        self._repeat_in_seconds -= seconds
        if waited < GAME_OVER_SECONDS <= self._over_seconds and not self._menu.is_open:
            self._cabinet.perform(partial(self._obey, Command.BACK))
        elif self._repeating and self._repeat_in_seconds <= 0:
            self._repeat_in_seconds = REPEAT_SECONDS
            self._cabinet.perform(partial(self._obey, self._repeating))

    def _obey(self, command: Command, seat: int = 0) -> None:
        session = self._cabinet.session
        if command in _SWITCHES:
            self._cabinet.toggle(_SWITCHES[command])
        elif self._menu.is_open and command in (*DIRECTIONS, *FIXED_KEYS):
            self._obey_in_menu(command)
        elif session:
            self._obey_in_game(command, session, seat)

    def _repeats(self, command: Command) -> bool:
        if self._menu.is_open and command in DIRECTIONS:
            return command in (Command.UP, Command.DOWN) or self._menu.item.slides
        return command in _TIME_TOOLS

    def _obey_in_menu(self, command: Command) -> None:
        menu = self._menu
        if menu.screen and menu.screen.obey(command):
            return
        step = -1 if command in (Command.UP, Command.LEFT) else 1
        if command is Command.BACK:
            menu.back()
        elif command is Command.CONFIRM:
            menu.activate()
        elif command in (Command.UP, Command.DOWN):
            menu.move(step)
        else:
            menu.adjust(step)
        if menu.is_open:
            self._cabinet.speaker.play("menu")

    def _obey_in_game(self, command: Command, session: Session, seat: int) -> None:
        stopped = session.paused or session.over or self._menu.is_open
        if command in (*_TIME_TOOLS, Command.PAUSE):
            self._menu.close()
        if command in DIRECTIONS:
            self._cabinet.joystick_at(seat).press(DIRECTIONS[command])
        elif command is Command.BACK or (
            session.over and command in (Command.CONFIRM, Command.PAUSE)
        ):
            self._cabinet.pages.show_session(session)
        elif command in (Command.PAUSE, Command.CONFIRM):
            session.paused = not stopped
        elif command is Command.SLOW:
            session.slow = not session.slow
        elif command is Command.STEP:
            session.step()
        elif command is Command.REWIND:
            session.rewind()
        # A slip of the finger must not end a good game, so these two need it stopped first.
        elif command is Command.RESTART and stopped:
            self._cabinet.start(session.setup)
        elif command is Command.GHOSTS and stopped:
            session.switch_ghosts(neighbour(session.ghost_choices, session.ghosts, 1))
