"""The Drill tab, and the panel beside any exercise. They are styled by static/othello_drill.css."""

from collections.abc import Mapping
from functools import partial

from parlour.app.othello.application import Othello
from parlour.app.othello.controller import Controller
from parlour.app.othello.drill.drills import COUNTED_MOVES, EMPTIES
from parlour.app.othello.drill.exercise import Button, Exercise
from parlour.othello.drill.progress import HEADINGS
from parlour.views.dom import Child, Element, h
from parlour.views.othello.commands import Commands
from parlour.views.othello.widgets import button, cells, drop_down, live, row, table, text


def drill_panel(othello: Othello, commands: Commands) -> Child:
    drills, progress = othello.drills, othello.drills.progress

    def setting(name: str, choices: Mapping[str, int], attribute: str) -> Element:
        chosen = getattr(drills, attribute)
        return drop_down(name, choices, chosen, partial(setattr, drills, attribute))

    coming = progress.coming
    return [
        live(h("h2", progress.headline), text(drills.deck.trouble, "gold")),
        row(button("Practise what is due", drills.practise_due, progress.due, class_="primary")),
        table("Progress", HEADINGS, map(cells, progress.rows)),
        table("Coming", coming[0], [cells(coming[1])]) if coming else None,
        text(progress.summary, "muted"),
        h("h3", "Something new"),
        row(setting("Size of the endgame", EMPTIES, "empties"), commands.button("drill_endgame")),
        row(
            setting("Moves to count", COUNTED_MOVES, "counted_moves"),
            commands.button("drill_count"),
        ),
        row(commands.button("repertoire")),
        row(
            commands.button("drill_export", "Export"),
        ),
    ]


def puzzle_panel(controller: Controller, commands: Commands) -> Child:
    practice = controller.practice
    assert practice
    exercise, choices = practice.exercise, practice.choices

    def press(label: str) -> None:
        """Looked up again, since a second click can come before the panel is redrawn."""
        for each in (*practice.exercise.buttons, *practice.buttons):
            if each.label == label and each.enabled and controller.practice is practice:
                controller.act(each.act)

    def buttons(listed: list[Button]) -> Element:
        return row([button(it.label, partial(press, it.label), it.enabled) for it in listed])

    return [
        live(h("h2", practice.headline), text(exercise.question), text(exercise.reply, "gold")),
        _number_form(exercise) if exercise.number_prompt else None,
        buttons(exercise.buttons),
        buttons(practice.buttons),
        text(exercise.detail, "muted"),
        text(exercise.note, "muted note"),
        row(
            drop_down("Whose mistakes", choices, choices[practice.chosen], controller.act)
            if choices
            else None,
            commands.button("leave", practice.leave_label, title=None),
        ),
    ]


def _number_form(exercise: Exercise) -> Element:
    prompt = exercise.number_prompt
    field = h(
        "input",
        name="number",
        inputmode="numeric",
        autocomplete="off",
        aria_label=prompt,
        placeholder=prompt,
    )
    return h(
        "form",
        row(field, h("button", "Check", class_="primary")),
        key=str(exercise.board),
        on_submit=lambda fields: exercise.try_number(fields["number"]),
    )
