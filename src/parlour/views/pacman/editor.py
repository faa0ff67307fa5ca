"""The maze editor: the drawing on the canvas, and its tools."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from parlour.app.pacman.art.layout_art import tile_picture
from parlour.app.pacman.commands import DIRECTIONS, Command
from parlour.app.pacman.editor.editor import TOOLS, Editor
from parlour.app.pacman.editor.opening import DRAFT, edit_address, open_editor
from parlour.app.pacman.editor.viewport import Viewport
from parlour.app.pacman.play.games import Games
from parlour.app.pacman.play.links import pacman_fragment
from parlour.app.pacman.play.session import Session
from parlour.app.pacman.saved_mazes import OWN
from parlour.app.pacman.settings import Settings
from parlour.pacman.maze.checker import WHOLE_MAZE, Finding
from parlour.pacman.pictures.palette import Palette
from parlour.support.pictures.svg import svg_of
from parlour.support.translation import _, ngettext
from parlour.views import icons
from parlour.views.browser import Browser
from parlour.views.dialogs import Choice, Dialog
from parlour.views.dom import Child, Element, from_xml, h
from parlour.views.host import Ability
from parlour.views.pacman import icons as own_icons
from parlour.views.pacman.devices import Devices
from parlour.views.pacman.messages import InputEvents
from parlour.views.pacman.subpage import Subpage
from parlour.views.page import Screen
from parlour.views.widgets import button, icon_button, tool, toolbar

_STARTS = "pacman/editor"


class EditorScreen(Subpage):
    """`latest` has the editor that was open last, by its address."""

    def __init__(
        self,
        browser: Browser,
        games: Games,
        devices: Devices,
        play: Callable[[Session], None],
        latest: dict[str, Editor],
    ) -> None:
        self._browser, self._games, self._play, self._latest = browser, games, play, latest
        self._saved_address = address = browser.address.fragment
        editor = latest.get(address)
        if not (editor and editor.draft in games.mazes.drafts):
            editor = open_editor(games.mazes, address)
        self.editor, self.viewport, self._canvas = editor, Viewport(editor), devices.canvas
        self._finding_number = 0
        self._rendered: object = None
        self._canvas.watch()

    def listen(self, on: InputEvents) -> None:
        editor, viewport = self.editor, self.viewport
        on.brush_down = viewport.press
        on.brush_move = lambda x, y: editor.drag(viewport.tile_at(x, y))
        on.brush_up, on.pinch, on.blur = self._lift, viewport.pinch, partial(self._lift, True)

    def press_button(self, command: Command, seat: int) -> bool:
        acts: dict[Command, Callable[[], object]] = {
            Command.CONFIRM: self.viewport.paint_at_cursor,
            Command.BACK: self._open_menu,
            Command.PAUSE: self.editor.undo,
            Command.THOUGHTS: self.viewport.next_zoom,
            Command.REWIND: partial(self._next_tool, -1),
            Command.STEP: partial(self._next_tool, 1),
            Command.SLOW: self._toggle_mirror,
        }
        if command in DIRECTIONS:
            self.viewport.move_cursor(DIRECTIONS[command])
        else:
            acts[command]()
        return True

    def advance(self, now: float) -> None:
        editor, viewport, palette = self.editor, self.viewport, self._games.settings.palette
        viewport.area = self._canvas.area
        look = editor.layout, editor.findings, editor.mirrored, viewport.tiles, viewport.cursor
        self._canvas.show(partial(viewport.draw, palette=palette), look)
        if self._look() != self._rendered:
            self._browser.redraw()

    def close(self) -> None:
        self.editor.release()

    def render(self) -> Screen:
        editor, palette = self.editor, self._games.settings.palette
        self._rendered = self._look()
        self._follow_address()
        brushes = [
            button(
                [_tile_icon(it.symbol, palette), h("span", _(it.name))],
                partial(setattr, editor, "tool", it),
                style="tool",
                aria_pressed=it == editor.tool,
            )
            for it in TOOLS
        ]
        mirror = tool(
            own_icons.MIRROR, _("Mirror"), self._toggle_mirror, aria_pressed=editor.mirrored
        )
        panel = [
            self._report(),
            h("div", brushes, mirror, class_="brushes", role="group", aria_label=_("Tools")),
            h("p", _(editor.tool.help), class_="note"),
        ]
        body = [
            h("canvas", role="img", aria_label=_("The drawing. Pinch to zoom."), data_pinches=True),
            h("div", panel, class_="panel"),
            toolbar(
                tool(icons.PLAY, _("Try it"), self._try),
                tool(own_icons.ZOOM, _("Zoom"), self.viewport.next_zoom),
                tool(icons.TICK, _("Save"), self._ask_name),
                tool(icons.MORE, _("More"), self._open_menu),
            ),
        ]
        history = [
            icon_button(icons.UNDO, _("Undo"), editor.undo, editor.can_undo),
            icon_button(icons.REDO, _("Redo"), editor.redo, editor.can_redo),
        ]
        style = "pacman with-maze drawing"
        return Screen(
            editor.name,
            body,
            style=style,
            parent=_STARTS,
            actions=history,
            keys=self._keys(),
            is_animated=True,
        )

    def _look(self) -> object:
        editor = self.editor
        return (
            editor.draft,
            editor.can_undo,
            [(it.message, len(it.tiles)) for it in editor.findings],
        )

    def _follow_address(self) -> None:
        draft = self.editor.draft
        address = DRAFT + draft.key if draft else self._saved_address
        self._browser.address.replace(address)
        self._latest.clear()
        self._latest[address] = self.editor

    def _keys(self) -> dict[str, Callable[[], object]]:
        editor, viewport = self.editor, self.viewport
        arrows = {
            f"Arrow{way.name.title()}": partial(viewport.move_cursor, way)
            for way in DIRECTIONS.values()
        }
        return {
            **arrows,
            "Enter": viewport.paint_at_cursor,
            "Space": viewport.paint_at_cursor,
            "Escape": self._open_menu,
            "[": partial(self._next_tool, -1),
            "]": partial(self._next_tool, 1),
            "Z": viewport.next_zoom,
            "Ctrl+Z": editor.undo,
            "Ctrl+Y": editor.redo,
            "Ctrl+Shift+Z": editor.redo,
            "Ctrl+S": self._ask_name,
            "Ctrl+K": self._copy_link,
        }

    def _finding(self) -> Finding | None:
        findings = self.editor.findings
        return findings[self._finding_number % len(findings)] if findings else None

    def _report(self) -> Child:
        if not (finding := self._finding()):
            return h("p", _("No problems found."), class_="report", role="status")
        count = len(self.editor.findings) - 1
        more = ngettext("{count} more", "{count} more", count).format(count=count)
        content = [h("span", finding.advice), count > 0 and h("small", more)]
        return button(content, self._next_finding, style=f"report {finding.severity}")

    def _next_finding(self) -> None:
        self._finding_number += 1
        if (finding := self._finding()) and finding.tiles is not WHOLE_MAZE:
            self.viewport.point_out(min(finding.tiles))

    def _lift(self, is_meant: bool) -> None:
        self._finding_number = 0
        (self.editor.release if is_meant else self.editor.cancel)()

    def _next_tool(self, step: int) -> None:
        self.editor.tool = TOOLS[(TOOLS.index(self.editor.tool) + step) % len(TOOLS)]

    def _toggle_mirror(self) -> None:
        self.editor.mirrored = not self.editor.mirrored

    def _open_menu(self) -> None:
        editor, dialogs = self.editor, self._browser.dialogs
        choices = [
            Choice(_("Try it"), self._try, icons.PLAY),
            Choice(_("Save"), self._ask_name, icons.TICK),
            Choice(
                _("Size"), partial(dialogs.show, Dialog(_("Size"), self._sizes)), own_icons.SIZE
            ),
        ]
        if Ability.LINKS in self._browser.can:
            choices.append(
                Choice(
                    _("Copy link"),
                    self._copy_link,
                    icons.COPY,
                    _("Whoever opens it plays this maze."),
                )
            )
            choices.append(Choice(_("Save as a file"), self._save_file, icons.DOWNLOAD))
        if editor.draft:
            question = _("Throw away what you have not saved?")
            choices.append(
                Choice(
                    _("Discard"),
                    partial(dialogs.confirm, _("Discard"), question, self._discard),
                    icons.DELETE,
                )
            )
        elif self._saved_address == edit_address(OWN + editor.name):
            question = _("Delete “{name}” for good?").format(name=editor.name)
            choices.append(
                Choice(
                    _("Delete"),
                    partial(dialogs.confirm, _("Delete"), question, self._delete),
                    icons.DELETE,
                )
            )
        choices.append(
            Choice(
                _("Leave"),
                partial(self._browser.address.go, _STARTS),
                icons.BACK,
                _("Your drawing is kept."),
            )
        )
        dialogs.menu(_("Maze editor"), choices)

    def _sizes(self) -> Child:
        layout, resize = self.editor.layout, self.editor.resize
        size = _("{width} by {height} tiles. They come or go inside the right or bottom border.")
        return [
            h("p", size.format(width=layout.width, height=layout.height), role="status"),
            h(
                "div",
                button(_("Narrower"), partial(resize, columns=-1)),
                button(_("Wider"), partial(resize, columns=1)),
                class_="pair",
            ),
            h(
                "div",
                button(_("Shorter"), partial(resize, rows=-1)),
                button(_("Taller"), partial(resize, rows=1)),
                class_="pair",
            ),
        ]

    def _try(self) -> None:
        setup = replace(self._games.chosen_setup, maze=self.editor.maze())
        self._follow_address()
        self._play(self._games.start(replace(setup, trial=self._browser.address.fragment)))

    def _copy_link(self) -> None:
        setup = replace(self._games.chosen_setup, maze=self.editor.maze())
        self._browser.sharing.copy_link(pacman_fragment(setup))

    def _ask_name(self) -> None:
        editor, dialogs = self.editor, self._browser.dialogs

        def save(name: str) -> None:
            editor.save(name)
            self._saved_address = edit_address(OWN + name)
            self._games.change(maze=OWN + name)
            self._browser.notices.show_once_saved(_("Saved. Play now starts on this maze."))

        def take(typed: str) -> None:
            if editor.would_replace(name := typed.strip()):
                question = _("You already have a maze called “{name}”.").format(name=name)
                dialogs.confirm(_("Replace"), question, partial(save, name))
            else:
                save(name)

        editor.maze()  # So that a refusal comes before the question.
        dialogs.ask(_("Save"), _("A name for this maze"), _("Save"), take, editor.name)

    def _save_file(self) -> None:
        stem = "".join(each if each.isalnum() else "-" for each in self.editor.name)
        content = self.editor.layout.text.encode()
        self._browser.files.save(
            _("Save as a file"), f"{stem}.lay", lambda it: it.write_bytes(content)
        )

    def _discard(self) -> None:
        self.editor.discard()
        self._leave_for_good()

    def _delete(self) -> None:
        if self._games.settings.maze == OWN + self.editor.name:
            self._games.change(maze=Settings().maze)
        self._games.mazes.remove(self.editor.name)
        self._leave_for_good()

    def _leave_for_good(self) -> None:
        self._browser.address.replace(_STARTS)
        self._browser.address.go(_STARTS)


@cache
def _tile_icon(symbol: str, palette: Palette) -> Element:
    return from_xml(svg_of(tile_picture(symbol, palette)))
