"""The panels beside a game being studied, a mistake being tried again and the editor."""

from collections.abc import Callable
from functools import partial

from parlour.app.othello.controller import Controller
from parlour.app.othello.play import status
from parlour.app.othello.study.position_editor import Editor
from parlour.othello.board import Board, Colour
from parlour.views.dom import Child, Element, h
from parlour.views.othello.coach import coach_controls, coach_words
from parlour.views.othello.commands import Commands
from parlour.views.othello.moves import best_line, move_list
from parlour.views.othello.review import review_section
from parlour.views.othello.widgets import button, disc, live, row, text

_STEP_SIGNS = {"first": "|◂", "back": "◂", "forward": "▸", "last": "▸|"}


def study_panel(controller: Controller, commands: Commands) -> Child:
    record, board = controller.study.record, controller.study.node.board
    return [
        h(
            "div",
            [
                [disc(it), h("b", str(board.count(it))), h("span", name or it.value)]
                for it, name in zip(Colour, (record.black, record.white), strict=True)
            ],
            class_="players",
        ),
        row(
            [commands.sign(name, sign) for name, sign in _STEP_SIGNS.items()],
            commands.button("scores", "Scores"),
            commands.button("stop", "Stop"),
            class_="steps",
        ),
        h(
            "div",
            text(status.assessment(board, controller.ranking, controller.analysis.analyst)),
            best_line(controller),
            class_="assessment",
        ),
        # Not the scores, which change too often to be read aloud.
        h("p", status.standing(controller.study), role="status", class_="spoken"),
        h("p", controller.refusal, class_="gold", aria_live="polite"),
        move_list(controller),
        text(controller.position_note, "muted note"),
        coach_controls(controller, commands, "why"),
        coach_words(controller, commands),
        row(
            commands.button("comment"),
            commands.button("main_line", "Main line"),
            commands.button("copy_link"),
        ),
        review_section(controller, commands),
    ]


def editor_panel(controller: Controller, commands: Commands) -> Child:
    editor = controller.editor
    assert editor

    def edit(label: str, change: Callable[[Editor], None], is_on: bool | None = None) -> Element:
        return button(label, partial(controller.edit_position, change), aria_pressed=is_on)

    brushes = [
        edit(
            brush.value if brush else "Empty",
            partial(Editor.set_brush, brush=brush),
            brush is editor.brush,
        )
        for brush in (*Colour, None)
    ]
    turns = [
        edit(turn.value, partial(Editor.set_turn, turn=turn), turn is editor.board.turn)
        for turn in Colour
    ]
    starts = [
        edit("An empty board", partial(Editor.reset, board=Board(0, 0))),
        edit("The usual start", partial(Editor.reset, board=Board())),
    ]
    groups = {"Click or drag to put down": brushes, "To move": turns, "Start again from": starts}
    can_use = not editor.board.is_over()
    return [
        h("h2", "Edit position"),
        text(editor.tally),
        [h("fieldset", h("legend", name), row(buttons)) for name, buttons in groups.items()],
        live(text(editor.remark, "gold")),
        row(
            commands.button("leave", "Cancel"),
            button("Use this position", controller.use_edited_position, can_use, class_="primary"),
        ),
    ]
