"""The panel beside a game being played."""

from functools import partial

from parlour.app.othello.controller import Controller
from parlour.app.othello.play import status
from parlour.app.othello.play.clock import SHORT_OF_TIME_SECONDS, clock_choices, clock_text
from parlour.app.othello.play.players import CLASSIC, CLASSIC_DEPTHS, is_classic, label_of
from parlour.app.othello.play.session import Session
from parlour.othello.board import Colour
from parlour.othello.classic import DEFAULT_DEPTH
from parlour.views.dom import Child, Element, h
from parlour.views.othello.coach import coach_controls, coach_words
from parlour.views.othello.commands import Commands
from parlour.views.othello.moves import move_list
from parlour.views.othello.widgets import DEPTHS, button, disc, drop_down, live, row, text


def play_panel(controller: Controller, commands: Commands) -> Child:
    session = controller.session
    detail = status.detail(session)
    clocks = clock_choices(session.time_control)
    has_classic = any(map(is_classic, session.specs.values()))
    return [
        row([_card(session, colour) for colour in Colour], class_="cards"),
        live(
            h("h2", status.headline(session, controller.coach.busy)),
            # A search's progress changes too often to be read aloud.
            h("p", detail, class_="muted", aria_hidden=session.is_thinking),
            text(controller.refusal or status.announcement(session), "gold"),
        ),
        coach_words(controller, commands),
        row(
            not session.is_live
            and [
                commands.button("new", "Play again", class_="primary"),
                commands.button("review", "Review this game"),
            ],
            has_classic and commands.button("classic"),
        ),
        row(
            map(commands.button, ("undo", "redo", "hint")),
            button("Move now", session.move_now, session.is_thinking),
        ),
        move_list(controller),
        coach_controls(controller, commands, "coach"),
        row(
            drop_down("Clock", clocks, session.time_control, session.set_time_control),
            commands.button("swap"),
        ),
        row(
            commands.button("new"),
            commands.button("random", "Random opening"),
            commands.button("resign"),
        ),
    ]


def _card(session: Session, colour: Colour) -> Element:
    board, spec = session.study.node.board, session.specs[colour]
    depth = DEFAULT_DEPTH if spec == CLASSIC else CLASSIC_DEPTHS.get(spec)
    entry = CLASSIC if depth else spec
    players = session.offered | (
        {} if entry in session.offered.values() else {label_of(spec): spec}
    )
    seat = partial(session.set_player, colour)

    def seat_classic(depth: int) -> None:
        seat(f"{CLASSIC}:depth={depth}")

    return h(
        "div",
        h(
            "div",
            disc(colour),
            _clock(session.clock.remaining(colour)) if session.clock else h("h3", colour.value),
            h("b", str(board.count(colour)), class_="count"),
            class_="heading",
        ),
        drop_down(f"{colour.value} player", players, entry, seat),
        drop_down(f"{colour.value} depth", DEPTHS, depth, seat_classic) if depth else None,
        class_="card to-move" if session.is_live and colour is board.turn else "card",
        role="group",
        aria_label=colour.value,
    )


def _clock(seconds: float) -> Element:
    style = "clock short" if seconds < SHORT_OF_TIME_SECONDS else "clock"
    return h("span", clock_text(seconds), role="timer", class_=style)
