"""The Drill menu."""

from functools import partial
from pathlib import Path

from parlour.app.othello.application import Othello
from parlour.app.othello.commands.command import Command, Menu, View
from parlour.errors import ParlourError
from parlour.othello.board import Colour


def drill_menu(othello: Othello, view: View) -> Menu:
    drills, controller = othello.drills, othello.controller

    def export(path: Path) -> None:
        try:
            othello.files.export(path, othello.deck.exported())
        except ParlourError as error:
            controller.noticed(str(error))

    yield Command("drill", "Your &drills and progress", "Ctrl+3", drills.show)
    yield Command("drill_due", "&Practise what is due", "", drills.practise_due)
    yield Command("drill_endgame", "New &endgame", "", drills.practise_endgames)
    yield Command("drill_count", "&Counting exercise", "", drills.practise_counting)
    yield None
    for side in Colour:
        yield Command(
            f"drill_{side.value.lower()}",
            f"Drill &{side.value}'s mistakes in this game",
            "",
            partial(drills.add_mistakes, side),
            lambda: controller.review,
        )
    yield Command(
        "drill_export", "E&xport your drills…", "", partial(view.offer_file, "drills.json", export)
    )
