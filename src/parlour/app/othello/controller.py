"""What the user is doing at the board, apart from any widget."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from parlour.app.jobs import Context, Lane
from parlour.app.othello.drill.one_move import BestMove
from parlour.app.othello.drill.practice import Practice
from parlour.app.othello.drill.quiz import Quiz
from parlour.app.othello.learn import advice
from parlour.app.othello.learn.classic_search import ClassicSearch
from parlour.app.othello.learn.coach import Coach
from parlour.app.othello.play import status
from parlour.app.othello.play.players import classic_question
from parlour.app.othello.play.session import Session
from parlour.app.othello.study.analysis import LiveAnalysis
from parlour.app.othello.study.position_editor import Editor
from parlour.app.othello.study.reviewing import ReviewRunner, review_of
from parlour.app.othello.study.study import Study
from parlour.app.signals import Signal
from parlour.errors import ParlourError
from parlour.othello.board import Board
from parlour.othello.board_picture import BoardPicture, Ring
from parlour.othello.engine.engine import Ranking
from parlour.othello.features import Feature
from parlour.othello.formats.tags import XOT_MOVES
from parlour.othello.game import Game
from parlour.othello.match.openings import balanced_opening
from parlour.othello.record import GameRecord, Node
from parlour.othello.review import MoveReview, Review

ANALYSIS_SECONDS = 120.0
_GLANCE_SECONDS = 0.1  # all that live scores get while a review needs the processor


class Mode(Enum):
    PLAY = auto()
    STUDY = auto()
    PUZZLE = auto()
    EDIT = auto()
    DRILL = auto()


class Controller:
    """Joins a session to the analysis of its position, its review, puzzles and the editor.

    Views read it whenever `changed` is signalled.
    """

    def __init__(self, session: Session) -> None:
        self.changed: Signal[[]] = Signal()
        self.noticed = session.noticed
        self.session, jobs = session, session.jobs
        self.analysis, self.review_runner = LiveAnalysis(jobs), ReviewRunner(jobs)
        self._opening_search, self._puzzle_search = Lane(jobs), Lane(jobs)
        self.practice: Practice | None = None
        self._shows_drills = False
        self.editor: Editor | None = None
        self.shows_scores = True
        self.refusal = ""
        """Why the square just chosen could not be played."""
        self.coach = Coach(session)
        self.explains = False
        """Whether Study says why the best move is best."""
        self.drawn: Feature | None = None
        self.describe_position: Callable[[Board], str] = lambda board: ""
        """What the repertoire says of a position."""
        self._stoppable: tuple[Lane, ...] = (
            self._opening_search,
            self.review_runner,
            self.analysis,
        )
        self._helpers = (*self._stoppable, self._puzzle_search, self.coach)
        session.changed.connect(self._follow_session)
        self._puzzle_search.failed.connect(self._end_practice)
        for helper in self._helpers:
            helper.changed.connect(self._update)
            helper.failed.connect(self.noticed)

    @property
    def mode(self) -> Mode:
        if self.editor or self.practice:
            return Mode.EDIT if self.editor else Mode.PUZZLE
        if self._shows_drills:
            return Mode.DRILL
        return Mode.PLAY if self.session.playing else Mode.STUDY

    @property
    def tab(self) -> Mode:
        """Which of Play, Study and Drill the mode belongs to."""
        if self._shows_drills:
            return Mode.DRILL
        return Mode.PLAY if self.mode is Mode.PLAY else Mode.STUDY

    @property
    def study(self) -> Study:
        return self.session.study

    @property
    def review(self) -> Review | None:
        return review_of(self.study.record)

    @property
    def reviewed_ply(self) -> int | None:
        """Where the board stands in the main line, unless it is in a variation."""
        node = self.study.node
        return len(node.path()) - 1 if node.is_main_line() else None

    @property
    def ranking(self) -> Ranking:
        return self.analysis.ranking(self.study.node.board)

    @property
    def compiled_fraction(self) -> float | None:
        fractions = (part.compiled_fraction for part in (self.session, *self._helpers))
        return max((each for each in fractions if each is not None), default=None)

    @property
    def shows_game(self) -> bool:
        """Whether the board is the game's, and not a puzzle's or the editor's."""
        return self.mode in (Mode.PLAY, Mode.STUDY)

    @property
    def can_stop(self) -> bool:
        is_busy = self.session.is_thinking or any(helper.busy for helper in self._stoppable)
        return self.shows_game and (is_busy or self.coach.is_awaited)

    @property
    def advice(self) -> str:
        """In play, a hint or a warning. In Study, the answer to "Why this move?"."""
        board = self.study.node.board
        if self.mode is Mode.STUDY and self.explains and self.ranking:
            if self.analysis.busy and len(self.ranking[0].line) < 2:  # the book gives no lines
                return "Looking for the reason…"
            return advice.explanation(board, self.ranking, self.study.next_move)
        return self.coach.words

    @property
    def legend(self) -> str:
        """What the shaded squares mean."""
        return advice.drawing(self.study.node.board, self.drawn)[1]

    @property
    def picture(self) -> BoardPicture:
        if self.editor:
            return BoardPicture(self.editor.board)
        if self.practice:
            return self.practice.exercise.picture
        if self._shows_drills:
            return BoardPicture(self.study.node.board)
        board, last_move = self.study.node.board, self.study.last_placed.move
        playable, (shaded, _) = self.session.playable, advice.drawing(board, self.drawn)
        if self.mode is Mode.PLAY:
            return BoardPicture(board, last_move, self.session.marked, (), self.coach.rings, shaded)
        played = {} if (move := self.study.next_move) is None else {move: Ring.PLAYED}
        scores = self.ranking if self.shows_scores else ()
        return BoardPicture(board, last_move, playable, scores, played, shaded)

    @property
    def position_note(self) -> str:
        return self.describe_position(self.study.node.board) if self.mode is Mode.STUDY else ""

    def adopt(self, lane: Lane) -> None:
        """Let Stop cancel the lane's job, and give notice of its failures."""
        self._stoppable += (lane,)
        lane.changed.connect(self.changed)
        lane.failed.connect(self.noticed)

    def advance(self, now: float) -> None:
        if self.practice and self.practice.exercise.advance(now):
            self.changed()

    def choose_square(self, square: int) -> None:
        if self.editor:
            self.editor.paint(square)
        elif self.practice:
            self.practice.exercise.try_move(square)
        elif self._shows_drills:
            return
        elif square in self.session.playable:
            self.coach.play(square)
        elif self.session.playable:
            self.refusal = status.why_not(self.study.node.board, square, self.session.shows_dots)
        self.changed()

    def open_record(self, record: GameRecord, at: Node | None = None) -> None:
        study = Study(record)
        study.go_to(at or study.node)
        self.session.show(study)
        self.pose_problem()

    def pose_problem(self) -> None:
        """If what was opened is a bare position, set it as a puzzle."""
        if _is_problem(self.study):
            problem = BestMove(self.study.node.board)
            self.practise(lambda lane: Practice(lane, "Problem", problem, "Study it"))

    def play(self) -> None:
        """Play on from the board. In a problem, the user takes the side to move."""
        session, turn = self.session, self.study.node.board.turn
        if _is_problem(self.study) and session.humans == {turn.opponent}:
            session.swap_sides()
        session.set_playing(True)

    def go_to(self, node: Node) -> None:
        self.study.go_to(node)
        self.session.carry_on()

    def go_to_ply(self, ply: int) -> None:
        main_line = self.study.record.root.line()
        self.study.go_to(main_line[-1])
        self.go_to(main_line[min(ply, len(main_line) - 1)])

    def edit(self, change: Callable[[Study], None]) -> None:
        """Move about in the game under study, or change it."""
        change(self.study)
        self.session.carry_on()

    def set_comment(self, node: Node, text: str) -> None:
        node.comment = text.strip()
        self.session.carry_on()

    def set_imposed(self, imposed: bool) -> None:
        self.study.record.imposed_moves = XOT_MOVES if imposed else 0
        if self.review:
            self.start_review()
        self.session.carry_on()

    def ask_why(self) -> ClassicSearch | None:
        """Begin to explain the classic player's move, or give notice of why that cannot be."""
        session = self.session
        try:
            return ClassicSearch(
                session.jobs, *classic_question(session.game, session.specs, session.playing)
            )
        except ParlourError as error:
            self.noticed(status.brief_failure(str(error)))
            return None

    def deal_opening(self) -> None:
        """Begin a new game from a random balanced opening."""
        self._opening_search.start(_find_opening, self.session.new_game)

    def explain(self, explains: bool) -> None:
        self.explains = explains
        self.session.set_playing(False)

    def draw(self, feature: Feature | None) -> None:
        self.drawn = feature
        self.changed()

    def show_scores(self, shown: bool) -> None:
        self.shows_scores = shown
        self._update()

    def stop(self) -> None:
        """Make the computer move, and halt all else. The scores found so far stay."""
        self.session.move_now()
        self.coach.stop()
        for helper in self._stoppable:
            helper.cancel()

    def start_review(self) -> None:
        """Review the main line. A variation that was being played becomes a game of its own."""
        if self.mode is Mode.PLAY and not self.study.node.is_main_line():
            self.open_record(self.session.played_record())
        self.session.set_playing(False)
        if self.study.record.game.transcript():
            self.review_runner.review(self.study.record)
        else:
            self.noticed("There are no moves to review yet. Paste, drop or open a game.")

    def start_quiz(self, first: MoveReview | None = None) -> None:
        """Set the review's mistakes as puzzles, from `first` or else the one on the board."""
        if review := self.review:
            here = (each for each in review.puzzles if each.ply == self.reviewed_ply)
            self.practise(partial(Quiz, review=review, first=first or next(here, None)))

    def show_drills(self) -> None:
        self.session.set_playing(False)
        self._shows_drills = True
        self._update()

    def practise(self, begin: Callable[[Lane], Practice]) -> None:
        """`begin` is given the lane for its searches, and may refuse with `ParlourError`."""
        if self.session.playing or self.editor:
            self.session.set_playing(False)
        self.act(lambda: setattr(self, "practice", begin(self._puzzle_search)))

    def act(self, change: Callable[[], object]) -> None:
        """Do what one of the practice's controls asks."""
        try:
            change()
        except ParlourError as error:
            self.noticed(str(error))
        self._update()

    def start_editing(self) -> None:
        board = self.picture.board
        self.session.set_playing(False)
        self.editor = Editor(board)
        self._update()

    def edit_position(self, change: Callable[[Editor], None]) -> None:
        if self.editor:
            change(self.editor)
            self.changed()

    def use_edited_position(self) -> None:
        if self.editor and not self.editor.board.is_over():
            self.session.show(Study(GameRecord.of(Game.of(start=self.editor.board)), own=True))

    def leave(self) -> None:
        """Go back to the drills from one of them, and otherwise to the game."""
        if self.practice and self._shows_drills:
            self.show_drills()
        elif self.practice and self.practice.return_ply is not None:
            self.go_to_ply(self.practice.return_ply)
        else:
            self.session.carry_on()

    def _end_practice(self, failure: str) -> None:
        if self.practice:
            self.leave()

    def _follow_session(self) -> None:
        self.practice = self.editor = None
        self._shows_drills = False
        self.refusal = ""
        self._puzzle_search.cancel()
        self.review_runner.keep_to(self.study.record)
        self._update()

    def _update(self) -> None:
        board = self.study.node.board
        if self.mode is Mode.STUDY and (self.shows_scores or self.explains):
            self.analysis.follow(
                board, _GLANCE_SECONDS if self.review_runner.busy else ANALYSIS_SECONDS
            )
        else:
            self.analysis.forget()
        self.changed()


def _is_problem(study: Study) -> bool:
    board = study.record.end.board
    has_moves = board.empties < study.record.start.empties
    return not (study.own or has_moves or board == Board() or board.is_over())


def _find_opening(context: Context) -> Game:
    return balanced_opening(None, context.compiling)
