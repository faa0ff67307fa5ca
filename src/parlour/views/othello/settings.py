"""The preferences, and the outside engines."""

import os
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, get_args

from parlour.app.jobs import Lane
from parlour.app.othello.play.outside_engines import OutsideEngine, Protocol, try_out
from parlour.app.othello.study.xot import read_list
from parlour.othello.engine.engine import MAX_THREADS
from parlour.othello.player import MAX_DEPTH
from parlour.support.reading import read_bytes
from parlour.support.translation import _, pgettext
from parlour.views import icons
from parlour.views.dialogs import Dialog, Fields
from parlour.views.dom import Child, h
from parlour.views.host import Ability
from parlour.views.othello.view import PLAY, View
from parlour.views.othello.widgets import field, number_field, read_number
from parlour.views.page import Screen
from parlour.views.widgets import button, drop_down, group, item, segments, switch

_DEPTHS = range(1, MAX_DEPTH + 1)
_MAX_XOT_BYTES = 2_000_000


class SettingsView(View):
    tab = PLAY

    def open(self) -> None:
        self._preferences, self._lane = (
            self.othello.preferences,
            self.watch(Lane(self.othello.jobs)),
        )

    def render(self) -> Screen:
        browser, can = self.browser, self.browser.can
        board = group(
            pgettext("Othello", "Play"),
            self._switch(_("Sound"), "has_sound"),
            self._switch(_("Mark the legal moves"), "shows_dots"),
            self._switch(_("Coach"), "coached", _("Shows you about three mistakes a game")),
        )
        site = item(_("Site for links"), browser.sharing.ask_for_site, icon_path=icons.SHARE)
        body = [
            board,
            self._analysis(),
            Ability.PROGRAMS in can and self._engines(),
            Ability.LINKS in can and self._xot(),
            browser.sharing.names_its_site and group("", site),
        ]
        return Screen(_("Settings"), body, style="column settings", parent=PLAY)

    def _switch(self, label: str, name: str, note: str = "") -> Child:
        return switch(label, getattr(self._preferences.choices, name), self._setter(name), note)

    def _select(self, label: str, name: str, choices: Mapping[Any, str]) -> Child:
        control = drop_down(
            label, choices, getattr(self._preferences.choices, name), self._setter(name)
        )
        return h("label", h("span", label, class_="words"), control, class_="item")

    def _setter(self, name: str) -> Callable[[object], None]:
        return lambda value: self._preferences.change(**{name: value})

    def _analysis(self) -> Child:
        depths = {it: str(it) for it in _DEPTHS} | {MAX_DEPTH: _("No limit")}
        most = max(self._preferences.choices.threads, min(os.cpu_count() or 1, MAX_THREADS))
        threads = {it: str(it) for it in range(1, most + 1)}
        analysts = {it.name: it.name for it in self._preferences.engines if it.can_analyse}
        return group(
            _("Live scores in Study"),
            self._select(_("Moves to look ahead"), "depth", depths),
            Ability.THREADS in self.browser.can and self._select(_("Threads"), "threads", threads),
            bool(analysts) and self._select(_("Analyst"), "analyst", {"": "Parlour", **analysts}),
        )

    def _engines(self) -> Child:
        return group(
            _("Outside engines"),
            [
                item(it.name, partial(self._edit, it), note=it.command)
                for it in self._preferences.engines
            ],
            item(_("Add an engine"), partial(self._edit, OutsideEngine()), icon_path=icons.PLUS),
        )

    def _xot(self) -> Child:
        def take(paths: list[Path]) -> None:
            job = partial(read_list, paths[0].name, read_bytes(paths[0], _MAX_XOT_BYTES))
            self._lane.start(job, self._preferences.keep_xot_list)

        known, label = self._preferences.xot_list, _("Choose an XOT list")
        note = _("A text file with an opening of 8 moves on each line")
        if known.keys:
            note = _("Openings from {name}: {count:,}").format(
                name=known.name, count=len(known.keys)
            )
        return group(
            _("XOT openings"),
            item(
                label,
                partial(self.browser.files.choose, label, take),
                note=note,
                icon_path=icons.FILE,
            ),
            bool(known.keys) and self._switch(_("Recognise XOT openings"), "recognises_xot"),
        )

    def _edit(self, old: OutsideEngine) -> None:
        """One that does not make a move when asked is not kept."""
        lane, protocol = Lane(self.othello.jobs), old.protocol

        def set_protocol(chosen: Protocol) -> None:
            nonlocal protocol
            protocol = chosen

        def content() -> Child:
            return [
                field(_("Name"), "name", old.name),
                segments(
                    _("Protocol"), {it: it for it in get_args(Protocol)}, protocol, set_protocol
                ),
                field(
                    _("Command"),
                    "command",
                    old.command,
                    _('Put a path that has spaces in "quotes".'),
                ),
                field(_("Working folder, if it needs one"), "folder", old.folder),
                number_field(_("Depth, for NBoard"), "depth", old.depth, _DEPTHS),
                old.name and button(_("Remove this engine"), partial(keep, None)),
                h("p", lane.busy and _("Asking it for a move…"), role="status"),
            ]

        def accept(fields: Fields) -> None:
            folder = fields["folder"].strip().strip('"')  # as Windows copies a path
            name, depth = " ".join(fields["name"].split()), read_number(fields, "depth", _DEPTHS)
            new = OutsideEngine(name, protocol, fields["command"].strip(), folder, depth)
            self._preferences.check_engine(old.name, new)
            lane.start(partial(try_out, new), lambda nothing: keep(new))

        def keep(new: OutsideEngine | None) -> None:
            self._preferences.replace_engine(old, new)
            self.browser.dialogs.close(dialog)

        dialog = Dialog(
            _("Outside engine"), content, _("Save"), accept, closed=lane.close, stays=True
        )
        lane.changed.connect(self.browser.redraw)
        lane.failed.connect(partial(setattr, dialog, "refusal"))
        self.browser.dialogs.show(dialog)
