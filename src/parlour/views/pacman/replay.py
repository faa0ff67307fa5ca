"""Watching a replay: the picture, and the controls of its transport."""

from collections.abc import Callable
from functools import partial

from parlour.app.pacman.art.overlay import Overlay
from parlour.app.pacman.art.renderer import Renderer
from parlour.app.pacman.cabinet import Cabinet
from parlour.app.pacman.replay.landmarks import Landmark
from parlour.app.pacman.replay.takeover import take_over
from parlour.app.pacman.replay.viewer import OVERLAY_PARTS, SPEEDS, Viewer
from parlour.pacman.replay.replay import Playback, Replay
from parlour.support.pictures.drawing import Box, Drawing
from parlour.views.dom import Child, h
from parlour.views.pacman.inputs import key_name
from parlour.views.pacman.messages import InputEvents


class ReplayView:
    def __init__(self, replay: Replay, cabinet: Cabinet, close: Callable[[], None]) -> None:
        self._cabinet, self._close = cabinet, close
        self._overlay = Overlay(Renderer(replay.maze, cabinet.settings.palette))
        self.transport = Viewer(replay, self._overlay.renderer.observe)

    def listen(self, on: InputEvents) -> None:
        on.key_down = self._press

    def draw(self, drawing: Drawing, area: Box) -> None:
        self._overlay.leave_out(self.transport.hidden)
        self._overlay.draw_with_game(drawing, area, self.transport.playback.game)

    def render(self) -> Child:
        transport = self.transport
        seek_bar = h(
            "input",
            type="range",
            aria_label="Position",
            max=transport.playback.replay.ticks,
            value=transport.wanted_tick,
            on_input=lambda tick: transport.seek(int(tick)),
            on_pointerdown=lambda *_: transport.hold(True),
            on_pointerup=lambda *_: transport.hold(False),
            on_pointercancel=lambda *_: transport.hold(False),
        )
        speeds = h(
            "select",
            [h("option", f"{n}\N{MULTIPLICATION SIGN}", value=i) for i, n in enumerate(SPEEDS)],
            aria_label="Speed",
            value=transport.speed_notch,
            on_change=lambda notch: transport.choose_speed(int(notch)),
        )
        earlier = [None, *transport.landmarks]
        marks = h("div", list(map(self._mark, transport.landmarks, earlier)), class_="marks")
        parts = [self._switch(name) for group in OVERLAY_PARTS for name in group]
        return h(
            "div",
            h("div", h("div", marks, seek_bar), h("span", transport.position), class_="position"),
            h("button", "Pause" if transport.playing else "Play", on_click=transport.toggle_play),
            h("button", "Back", title="One tick back (,)", on_click=partial(transport.step, -1)),
            h("button", "Step", title="One tick on (.)", on_click=partial(transport.step, 1)),
            speeds,
            h("details", h("summary", "Overlays", class_="button"), h("div", parts)),
            h("button", "Play from here", title="Take over (H)", on_click=self._play_from_here),
            h("button", "Close", on_click=self._close),
            transport.message and h("p", transport.message, role="alert"),
            class_="transport",
            key="transport",
        )

    def _mark(self, landmark: Landmark, earlier: Landmark | None) -> Child:
        ticks = self.transport.playback.replay.ticks
        gap = (landmark.tick - earlier.tick) / ticks if earlier else 1
        return h(
            "button",
            landmark.sign,
            title=landmark.title,
            aria_label=landmark.title,
            class_="death" if landmark.is_death else "level",
            style=f"left: {landmark.tick / ticks:.2%}; --gap: {100 * gap:.2f}cqw",
            on_click=partial(self.transport.seek, landmark.run_up),
        )

    def _play_from_here(self) -> None:
        def take(playback: Playback) -> None:
            take_over(self._cabinet, playback)
            self._close()

        self.transport.hand_over(take)

    def _switch(self, name: str) -> Child:
        box = h(
            "input",
            type="checkbox",
            checked=name not in self.transport.hidden,
            on_change=lambda _: self.transport.toggle_part(name),
        )
        return h("label", box, name)

    def _press(self, key: str, _code: str) -> None:
        keys = {**self.transport.keys, "H": self._play_from_here, "Esc": self._close}
        if act := keys.get(key_name(key)):
            act()
