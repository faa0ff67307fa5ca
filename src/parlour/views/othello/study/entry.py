"""Entering a game from memory or a scoresheet, and correcting it. No score is shown."""

from collections.abc import Callable
from functools import partial

from parlour.app.othello.play import status
from parlour.app.othello.study import entering
from parlour.app.othello.study.score_sheet import bare_line
from parlour.app.othello.study.study import Study
from parlour.app.othello.study.studying import Studying
from parlour.errors import ParlourError
from parlour.othello.board import Move, move_name
from parlour.othello.board_picture import BoardPicture
from parlour.othello.record import Node
from parlour.support.translation import _, ngettext
from parlour.views import icons
from parlour.views.dialogs import Choice
from parlour.views.dom import Child, h
from parlour.views.othello import icons as own_icons
from parlour.views.othello.board_screen import BoardScreen
from parlour.views.othello.games.addresses import event_address
from parlour.views.othello.moves import move_words
from parlour.views.othello.study.details import ask_for_details, ask_to_turn
from parlour.views.othello.view import GAMES
from parlour.views.othello.widgets import disc, versus
from parlour.views.page import Screen
from parlour.views.widgets import button, icon_button, tool, toolbar


class EntryView(BoardScreen):
    tab = GAMES

    def open(self) -> None:
        othello, game = self.othello, self.othello.games.find(self.rest)
        if game.match:
            raise ParlourError(_("A game that was played here needs no correcting."))
        self.studying = Studying(
            game, othello.games, othello.reviews, othello.preferences, othello.jobs
        )
        self._study, self._history = game.study, list[list[Move]]()
        if not game.study.node.is_main_line():
            self.studying.move(Study.return_to_main_line)

    @property
    def address(self) -> str:
        return self.studying.game.entry_address

    @property
    def is_resumed_by_tab(self) -> bool:
        return not self._study.record.finished

    def advance(self) -> None:
        if not (self.othello.games.is_current(self.studying.game) or self.browser.dialogs.open):
            self.browser.address.go(self.address)

    def choose(self, square: int) -> None:
        study, board = self._study, self._study.node.board
        # A next move that will not go is how most slips are found, so it waits for the correction.
        is_last = study.next_move is None and not entering.waiting_moves(study.record)[1:]
        can_wait = is_last and not board.is_over() and not (board.own | board.other) >> square & 1
        if square == study.next_move:
            self._step(1)()
        elif can_wait or square in board.legal_moves():
            self._rewrite(entering.with_correction(study, square))

    def render(self) -> Screen:
        study, record = self._study, self._study.record
        board, shown, stops = study.node.board, self.studying.picture, study.stops
        following = next((it for it in study.line if it.parent is study.node), study.last_placed)
        can_undo = self._history or entering.squares_of(record)
        tools = toolbar(
            tool(icons.UNDO, _("Undo"), self._undo, can_undo),
            tool(icons.EDIT, _("Type"), self._ask_for_text),
            tool(icons.PREVIOUS, _("Back"), self._step(-1), study.node is not stops[0]),
            tool(icons.NEXT, _("Forward"), self._step(1), study.node is not stops[-1]),
            button(_("Review"), self._review, record.root.children, "primary"),
        )
        moves = move_words(bare_line(study), following, self._go_before)
        return self.lay_out(
            versus(record.black, record.white),
            BoardPicture(board, shown.last_move, shown.playable, rings=shown.rings),
            head=[not board.is_over() and disc(board.turn), h("p", self._prompt(), role="status")],
            panel=[
                self._waiting(),
                h("div", moves, class_="moves", role="group", aria_label=_("Moves")),
            ],
            tools=tools,
            style="entry",
            parent=event_address(record.event),
            actions=icon_button(icons.MORE, _("More"), self._more),
            keys={
                "ArrowLeft": self._step(-1),
                "ArrowRight": self._step(1),
                "U": self._undo,
                "Backspace": self._undo,
            },
        )

    def _prompt(self) -> str:
        study, record = self._study, self._study.record
        number, waiting = study.placed(study.node) + 1, entering.waiting_moves(record)
        if (move := study.next_move) is not None:
            words = _("Move {number} is {move}. If that is wrong, tap the right square.")
        elif record.finished and record.result:
            return status.describe_ending(record.result, study.node.board)
        elif waiting:
            move = waiting[0]
            words = _("Move {number} cannot be {move}. Tap its square, or correct an earlier move.")
        else:
            return _("Tap the square of move {number}.").format(number=number)
        return words.format(number=number, move=move_name(move))

    def _waiting(self) -> Child:
        if not (moves := entering.waiting_moves(self._study.record)):
            return None
        if remedy := entering.remedy_for(self._study.record):
            words = (
                _("All the moves fit if {move} was left out at move {number}.")
                if remedy.was_left_out
                else _("All the moves fit if move {number} was {move}.")
            ).format(number=remedy.number, move=move_name(remedy.square))
            accept = button(_("Correct it"), partial(self._rewrite, [*remedy.squares]))
            return h("div", h("p", words, class_="advice"), accept, class_="row remedy")
        words = ngettext("{count} move waits: {moves}", "{count} moves wait: {moves}", len(moves))
        names = " ".join(map(move_name, moves))
        return h("p", words.format(count=len(moves), moves=names), class_="advice waiting")

    def _rewrite(self, squares: list[Move]) -> None:
        before = entering.squares_of(self._study.record)
        self.studying.enter(squares)
        self._history.append(before)

    def _undo(self) -> None:
        """The last change made on this screen, or else the last move."""
        if self._history:
            self.studying.enter(self._history[-1])
            self._history.pop()
        else:
            self.studying.enter(entering.squares_of(self._study.record)[:-1])

    def _ask_for_text(self) -> None:
        def take(text: str) -> None:
            self._rewrite(entering.typed_squares(text, record.start))

        record = self._study.record
        text = " ".join(map(move_name, entering.squares_of(record)))
        prompt = _("Add, change or take out any moves. Passes can be left out.")
        self.browser.dialogs.ask(_("Type the moves"), prompt, _("Save"), take, text, lines=7)

    def _step(self, moves: int) -> Callable[[], None]:
        return partial(self.studying.move, lambda study: study.step(moves))

    def _go_before(self, node: Node) -> None:
        self.studying.go_to(node.parent or node)

    def _review(self) -> None:
        self.studying.go_to(self._study.record.end)
        self.othello.preferences.change(panel="review")
        if not (review := self.studying.review) or review.rough:
            self.othello.reviews.ask_for(self.studying.game)
        self.browser.address.go(self.studying.game.study_address)

    def _more(self) -> None:
        browser, studying = self.browser, self.studying

        def turn() -> None:
            self._history.clear()
            ask_to_turn(browser, studying)

        choices = [
            Choice(
                _("Game details"), partial(ask_for_details, browser, studying), own_icons.PERSON
            ),
            Choice(_("Turn or mirror the game"), turn, own_icons.SWAP),
            Choice(
                _("Study"), lambda: browser.address.go(studying.game.study_address), own_icons.BOARD
            ),
        ]
        browser.dialogs.menu(_("This game"), choices + self.general_choices())
