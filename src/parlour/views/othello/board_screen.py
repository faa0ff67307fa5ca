"""What all screens with a board share: its sound, its turning, and where everything stands."""

from collections.abc import Callable, Mapping
from functools import cached_property

from parlour.app.othello.study.position_editor import Editor
from parlour.othello.board_picture import BoardPicture
from parlour.support.translation import _
from parlour.views import icons
from parlour.views.dialogs import Choice
from parlour.views.dom import Child, h
from parlour.views.othello import icons as own_icons
from parlour.views.othello import sounds
from parlour.views.othello.board import BoardView
from parlour.views.othello.view import View
from parlour.views.page import Screen
from parlour.views.speaker import Speaker


class BoardScreen(View):
    def choose(self, square: int) -> None:
        raise NotImplementedError

    def sound(self, name: str) -> None:
        if self.othello.preferences.choices.has_sound:
            self._speaker.play(name)

    def switch_sound(self) -> None:
        preferences = self.othello.preferences
        preferences.change(has_sound=not preferences.choices.has_sound)

    def turn_board(self) -> None:
        preferences = self.othello.preferences
        preferences.change(quarter_turns=(preferences.choices.quarter_turns + 1) % 4)

    def general_choices(self) -> list[Choice]:
        """The end of the screen's menu."""
        go = self.browser.address.go
        return [
            Choice(_("Turn the board"), self.turn_board, own_icons.TURN),
            Choice(_("Settings"), lambda: go("othello/settings"), icons.SETTINGS),
            Choice(_("Help"), lambda: go("othello/help"), icons.HELP),
        ]

    def lay_out(
        self,
        title: str,
        picture: BoardPicture,
        *,
        head: Child,
        panel: Child,
        tools: Child,
        style: str,
        parent: str,
        actions: Child = None,
        keys: Mapping[str, Callable[[], object]] | None = None,
        editor: Editor | None = None,
    ) -> Screen:
        """`head` is over the board. `panel` is under it or beside it, and scrolls if it must."""
        quarter_turns = self.othello.preferences.choices.quarter_turns
        body = [
            h("div", head, class_="head"),
            self._board.render(picture, quarter_turns, editor=editor),
            h("section", panel, class_="panel", tabindex=0, aria_label=title),
            h("div", tools, class_="tools"),
        ]
        keys = {**self._board.keys, "T": self.turn_board, "M": self.switch_sound, **(keys or {})}
        return Screen(
            title, body, style=f"table {style}", parent=parent, actions=actions, keys=keys
        )

    @cached_property
    def _board(self) -> BoardView:
        return BoardView(self.choose, lambda: self.sound("move"))

    @cached_property
    def _speaker(self) -> Speaker:
        return Speaker(self.browser.channel, sounds.NAMES, sounds.samples, sounds.HERTZ)
