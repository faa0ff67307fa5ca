"""Exercises on the last moves: winning against perfect defence, and counting."""

import math
from functools import partial

from parlour.app.jobs import Context, Lane
from parlour.app.othello.drill.exercise import Button, Exercise
from parlour.app.signals import Signal
from parlour.othello.board import PASS, Board, Move, move_name
from parlour.othello.board_picture import BoardPicture, Ring
from parlour.othello.drill.endgames import perfect_game
from parlour.othello.engine.engine import Engine
from parlour.othello.game import Game
from parlour.othello.interactive import colour_name, describe_pass, describe_result, shown_moves
from parlour.othello.player import Request
from parlour.support.translation import _

REPLY_SECONDS = 0.6
"""Before the defence answers, so that the eye can follow."""

_MEMORY_MIB = 32


class Walk:
    """A line to step through, with a ring on its next move. `led_by` is the move before it."""

    def __init__(self, line: Game, led_by: Move | None = None) -> None:
        self.line, self._led_by = line, led_by
        self._game = line.until(0).after_forced_pass()

    @property
    def picture(self) -> BoardPicture:
        rings = dict.fromkeys(self.line.moves[len(self._game.moves) :][:1], Ring.ADVISED)
        last = self._game.last_square
        return BoardPicture(self._game.board, self._led_by if last is None else last, rings=rings)

    @property
    def button(self) -> Button:
        return Button(_("Step through it"), self._step, self._game != self.line)

    def _step(self) -> None:
        self._game = self.line.until(len(self._game.moves) + 1).after_forced_pass()


class PlayOut(Exercise):
    """Any move that keeps the win is right. One that lets it go is refuted, and taken back."""

    def __init__(self, board: Board, note: str = "") -> None:
        question = _("{colour} to play and win, with {count} empty squares.")
        colour = colour_name(board.turn)
        super().__init__(board, question.format(colour=colour, count=board.empties), note)
        self.slipped: Signal[[Game]] = Signal()
        self.given_up: Signal[[]] = Signal()
        self._game = self._safe = Game.of(start=board)
        """On the board, and as it stood at the solver's last turn."""
        self._words = ""
        self._walk: Walk | None = None
        self._defence: list[Move] = []
        self._now, self._defence_due = 0.0, math.inf

    @property
    def is_done(self) -> bool:
        return self._safe.board.is_over()

    @property
    def reply(self) -> str:
        return self._words

    @property
    def detail(self) -> str:
        moves = shown_moves(self._walk.line.moves) if self._walk else ""
        return moves and _("Perfect play: {moves}").format(moves=moves)

    @property
    def picture(self) -> BoardPicture:
        if self._walk:
            return self._walk.picture
        board = self._game.board
        return BoardPicture(board, self._game.last_square, board.legal_moves() * self._is_to_move)

    @property
    def buttons(self) -> list[Button]:
        if self._walk:
            return [self._walk.button, Button(_("Try again"), self._take_back, is_next=True)]
        return [] if self.is_done else [Button(_("Show answer"), self._give_up, self._is_to_move)]

    def begin(self, lane: Lane) -> None:
        self._lane = lane

    def try_move(self, move: Move) -> None:
        if move in self.picture.playable:
            self._game, self._words = self._game.play(move), _("Checking…")
            self._defence_due = self._now + REPLY_SECONDS
            self._lane.start(partial(_solve, self._game.board), partial(self._judge, move))

    def advance(self, now: float) -> bool:
        self._now = now
        if not self._defence or now < self._defence_due:
            return False
        self._game = self._game.play(self._defence.pop(0))
        self._defence_due = now + REPLY_SECONDS
        if self._game.moves[-1] == PASS:
            self._words = describe_pass(self._game.board.turn.opponent)
        self._settle()
        return True

    @property
    def _is_to_move(self) -> bool:
        is_waiting = self._game is not self._safe or self._lane.busy
        return not (is_waiting or self._walk or self._game.board.is_over())

    def _judge(self, move: Move, rest: Game) -> None:
        solver, name = self.board.turn, move_name(move)
        margin = rest.board.final_margin(solver)
        if margin > 0:
            turns = (ply for ply, it in enumerate(rest.boards) if it.turn is solver)
            turn = next((ply for ply in turns if not rest.boards[ply].must_pass()), None)
            self._words = _("Good: {move} wins by {margin}.").format(move=name, margin=margin)
            self._defence = [*rest.moves[:turn]]
            self._settle()
            return
        words = _("{move} loses by {margin}.") if margin else _("{move} only draws.")
        self._words = words.format(move=name, margin=-margin)
        if rest.moves and rest.moves[0] != PASS:
            other, reply = colour_name(solver.opponent), move_name(rest.moves[0])
            self._words += " " + _("{colour} answers {move}.").format(colour=other, move=reply)
        self._walk = Walk(rest, move)
        self.slipped(self._game)
        self._mark(False)

    def _settle(self) -> None:
        if not self._defence:
            self._safe = self._game
            if self._game.board.is_over():
                self._words = _("Solved. {result}").format(result=describe_result(self._game.board))
                self._mark(True)

    def _give_up(self) -> None:
        def show(rest: Game) -> None:
            margin = rest.board.final_margin(self.board.turn)
            words = (
                _("{move} wins by {margin}.")
                if margin > 0
                else _("{move} is best, but does not win.")
            )
            self._walk = Walk(rest, self._game.last_square)
            self._words = words.format(move=move_name(rest.moves[0]), margin=margin)

        self._words = _("Solving…")
        self.given_up()
        self._mark(False)
        self._lane.start(partial(_solve, self._game.board), show)

    def _take_back(self) -> None:
        self._game, self._walk, self._words = self._safe, None, ""


class Count(Exercise):
    """The last moves are given, to be followed in the head."""

    def __init__(self, line: Game, note: str = "") -> None:
        side = line.start.turn
        question = _(
            "{colour} has {count} discs, and is to play. The game ends {moves}. "
            "How many discs has {colour} then?"
        ).format(
            colour=colour_name(side), count=line.start.count(side), moves=shown_moves(line.moves)
        )
        super().__init__(line.start, question, note)
        self.number_prompt = _("{colour}'s discs").format(colour=colour_name(side))
        self._answer = line.board.count(side)
        self._walk, self._words = Walk(line), ""

    @property
    def place(self) -> str:
        return f"{super().place}/{self._walk.line.transcript()}"

    @property
    def is_done(self) -> bool:
        return not self.number_prompt

    @property
    def reply(self) -> str:
        return self._words

    @property
    def detail(self) -> str:
        return "" if self.number_prompt else running_count(self._walk.line)

    @property
    def picture(self) -> BoardPicture:
        return BoardPicture(self.board) if self.number_prompt else self._walk.picture

    @property
    def buttons(self) -> list[Button]:
        give_up = Button(_("Show answer"), partial(self._reveal, False))
        return [give_up if self.number_prompt else self._walk.button]

    def try_number(self, text: str) -> None:
        if not self.number_prompt:
            return
        if not (text := text.strip()).isdecimal() or len(text) > 2:
            self._words = _("Type a number from 0 to 64.")
        elif int(text) == self._answer:
            self._reveal(True)
        else:
            self._words = _("It is not {number}. Count again.").format(number=text)
            self._mark(False)

    def _reveal(self, right: bool) -> None:
        words = (
            _("Right: {colour} ends with {count}.") if right else _("{colour} ends with {count}.")
        )
        self._words = words.format(colour=colour_name(self.board.turn), count=self._answer)
        self.number_prompt = ""
        self._mark(right)


def running_count(line: Game) -> str:
    """The first mover's discs after each move: `b1 +7 = 36, b2 -1 = 35`."""
    counts = [board.count(line.start.turn) for board in line.boards]
    return ", ".join(
        f"{move_name(move)} {after - before:+} = {after}"
        for move, before, after in zip(line.moves, counts, counts[1:], strict=False)
        if move != PASS
    )


def ready_solver(context: Context) -> Engine:
    engine = context.cache.get(_engine)
    engine.prepare(context.compiling)
    return engine


def _engine() -> Engine:
    return Engine(memory_mib=_MEMORY_MIB)


def _solve(board: Board, context: Context) -> Game:
    return perfect_game(ready_solver(context), board, Request(context.stop))
