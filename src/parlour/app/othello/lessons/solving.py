"""A lesson's task at the board. Each try is played out, to show what comes of it."""

from parlour.app.othello.drill.endgame import running_count
from parlour.app.othello.drill.exercise import Button, Exercise
from parlour.app.othello.lessons.task import Task
from parlour.app.othello.play.status import why_not
from parlour.othello.board import PASS, Colour, Move, move_name, parse_move, squares
from parlour.othello.board_picture import BoardPicture, Ring
from parlour.othello.features import CORNERS
from parlour.othello.game import Game
from parlour.othello.interactive import describe_pass, describe_result
from parlour.support.translation import _

STEP_SECONDS = 1.0


class Solving(Exercise):
    def __init__(self, task: Task, note: str = "") -> None:
        super().__init__(task.board, _(task.question), note)
        self._task, self._now, self._step_due = task, 0.0, 0.0
        self._shows_answer, self._illegal = False, ""
        self._line = self._shown = Game.of(start=self.board)
        """What comes of the latest try, and as much of that as has been played."""

    @property
    def is_done(self) -> bool:
        return bool(self._line.moves) and self._line.moves[0] in self._task.answers

    @property
    def reply(self) -> str:
        shown = self._shown
        if not shown.moves:
            return self._illegal
        if shown != self._line:
            return describe_pass(shown.board.turn.opponent) if shown.moves[-1] == PASS else ""
        return _(self._task.praise) if self.is_done else refusal(self._task, shown)

    @property
    def detail(self) -> str:
        is_counted = self._shown.moves and self._line.board.is_over() and self._line.moves[1:]
        words = _("Your discs: {steps}").format(steps=running_count(self._shown))
        return words if is_counted else ""

    @property
    def picture(self) -> BoardPicture:
        task, shown = self._task, self._shown
        shaded = [parse_move(name) for name in task.shaded.split()]
        if not shown.moves:
            rings = dict.fromkeys(task.answers if self._shows_answer else (), Ring.ADVISED)
            return BoardPicture(self.board, None, list(task.lines), rings=rings, shaded=shaded)
        move = shown.moves[0]
        rings = {move: Ring.ADVISED if self.is_done else Ring.MISTAKEN}
        if not self._line.moves[1:]:
            shaded = list(squares(task.point.squares(self.board, move))) or shaded
        return BoardPicture(shown.board, shown.last_square, rings=rings, shaded=shaded)

    @property
    def buttons(self) -> list[Button]:
        if self.is_done:
            return []
        if self._line.moves:
            return [Button(_("Try again"), self._try_again, is_next=True)]
        return [Button(_("Show answer"), self._show_answer, not self._shows_answer)]

    def try_move(self, move: Move) -> None:
        """After a wrong try has been answered, a tap anywhere sets the task again."""
        if self._line.moves:
            if self._shown == self._line and not self.is_done:
                self._try_again()
        elif line := self._task.lines.get(move):
            self._line = line
            self._step()
            self._mark(self.is_done)
        else:
            self._illegal = why_not(self.board, move)

    def advance(self, now: float) -> bool:
        self._now = now
        if is_due := self._shown != self._line and now >= self._step_due:
            self._step()
        return is_due

    def _step(self) -> None:
        self._shown = self._line.until(len(self._shown.moves) + 1)
        self._step_due = self._now + STEP_SECONDS

    def _try_again(self) -> None:
        self._line = self._shown = Game.of(start=self.board)
        self._illegal = ""

    def _show_answer(self) -> None:
        self._shows_answer = True
        self._mark(False)


def refusal(task: Task, line: Game) -> str:
    move, last = line.moves[0], line.moves[-1]
    if line.board.is_over():
        words = _("After {move}, the game is lost. {result}")
        return words.format(move=move_name(move), result=describe_result(line.board))
    takes_corner = line.boards[-2].turn is Colour.WHITE and CORNERS >> last & 1
    words = _("After {move}, White takes the corner {reply}.") if takes_corner else ""
    count = task.point.squares(task.board, move).bit_count()
    words = words or _(task.point.refusal)
    return words.format(move=move_name(move), reply=move_name(last), count=count)
