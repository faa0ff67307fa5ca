"""Making a diagram or a sheet of problems of what is at the board, apart from any dialog."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from parlour.app.jobs import Context, Lane
from parlour.app.othello.controller import Controller
from parlour.app.othello.games.files import GameFiles
from parlour.errors import ParlourError
from parlour.othello.board import Board
from parlour.othello.engine.engine import Engine
from parlour.othello.player import Request
from parlour.othello.review.wording import describe_names
from parlour.othello.sharing import problem_sheet
from parlour.othello.sharing.diagrams import numbered_svg

Offer = Callable[[str, Callable[[Path], None]], None]
"""Given a file's usual name and how to write it, a front end lets the user keep the file."""


class Exports(Lane):
    def __init__(self, controller: Controller, files: GameFiles) -> None:
        super().__init__(controller.session.jobs)
        self._controller, self._files = controller, files
        controller.adopt(self)

    @property
    def has_positions(self) -> bool:
        """Whether the last file of several entries held positions, and no games."""
        collection = self._files.collection
        return bool(collection and problem_sheet.are_positions(collection.reading.records))

    def diagram(self, offer: Offer) -> None:
        """Of the moves that led to the board."""
        study = self._controller.study
        picture = numbered_svg(study.node.game(), describe_names(study.record))
        self._offer(offer, "diagram.svg", picture)

    def mistakes(self, offer: Offer) -> None:
        if review := self._controller.review:
            try:
                sheet = problem_sheet.mistakes_sheet(review, self._controller.study.record)
            except ParlourError as error:
                self._controller.noticed(str(error))
            else:
                self._offer(offer, "problems.html", sheet)

    def positions(self, offer: Offer) -> None:
        """The sheet is offered once the answers have been found, in the background."""
        if collection := self._files.collection:
            boards = [record.start for record in collection.reading.records]
            self._controller.noticed(f"Finding the answers to {len(boards):,} positions…")
            self.start(partial(_answer, boards), partial(self._offer, offer, "problems.html"))

    def cancel(self) -> None:
        if self.busy:
            self._controller.noticed("Stopped, so no sheet was made.")
        super().cancel()

    def _offer(self, offer: Offer, name: str, text: str) -> None:
        self._controller.noticed("")
        offer(name, lambda path: self._files.export(path, text.encode(errors="replace")))


def _answer(boards: Sequence[Board], context: Context) -> str:
    engine = context.cache.get(Engine)
    engine.prepare(context.compiling)
    request = Request(context.stop, max_seconds=problem_sheet.ANSWER_SECONDS)
    return problem_sheet.positions_sheet(boards, engine, request)
