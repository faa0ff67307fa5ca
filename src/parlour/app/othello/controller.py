"""What the user is doing at the board, apart from any widget."""

from collections.abc import Callable
from enum import Enum, auto

from parlour.app.jobs import Context, Lane
from parlour.app.othello import advice, status
from parlour.app.othello.analysis import LiveAnalysis
from parlour.app.othello.board_picture import BoardPicture, Ring
from parlour.app.othello.coach import Coach
from parlour.app.othello.editor import Editor
from parlour.app.othello.players import classic_question
from parlour.app.othello.quiz import Quiz
from parlour.app.othello.reviewing import ReviewRunner, review_of
from parlour.app.othello.session import Session
from parlour.app.othello.study import Study
from parlour.app.othello.why import Why
from parlour.app.signals import Signal
from parlour.errors import ParlourError
from parlour.othello.board import Colour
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
        self.quiz: Quiz | None = None
        self.editor: Editor | None = None
        self.shows_scores = True
        self.refusal = ""
        """Why the square just chosen could not be played."""
        self.coach = Coach(session)
        self.explains = False
        """Whether Study says why the best move is best."""
        self.drawn: Feature | None = None
        self._stoppable = (self._opening_search, self.review_runner, self.analysis)
        self._helpers = (*self._stoppable, self._puzzle_search, self.coach)
        session.changed.connect(self._follow_session)
        for helper in self._helpers:
            helper.changed.connect(self._update)
            helper.failed.connect(self.noticed)

    @property
    def mode(self) -> Mode:
        if self.editor or self.quiz:
            return Mode.EDIT if self.editor else Mode.PUZZLE
        return Mode.PLAY if self.session.playing else Mode.STUDY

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
        return not (self.editor or self.quiz)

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
        if self.quiz:
            return self.quiz.picture
        board, last_move = self.study.node.board, self.study.last_placed.move
        playable, (shaded, _) = self.session.playable, advice.drawing(board, self.drawn)
        if self.mode is Mode.PLAY:
            return BoardPicture(board, last_move, playable, (), self.coach.rings, shaded)
        played = {} if (move := self.study.next_move) is None else {move: Ring.PLAYED}
        scores = self.ranking if self.shows_scores else ()
        return BoardPicture(board, last_move, playable, scores, played, shaded)

    def choose_square(self, square: int) -> None:
        if self.editor:
            self.editor.paint(square)
        elif self.quiz:
            self.quiz.try_move(square)
        elif square in self.session.playable:
            self.coach.play(square)
        elif self.session.playable:
            self.refusal = status.why_not(self.study.node.board, square)
        self.changed()

    def open_record(self, record: GameRecord, at: Node | None = None) -> None:
        study = Study(record)
        study.go_to(at or study.node)
        self.session.show(study)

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

    def ask_why(self) -> Why | None:
        """Begin to explain the classic player's move, or give notice of why that cannot be."""
        session = self.session
        try:
            return Why(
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

    def start_quiz(self, first: MoveReview | None = None, side: Colour | None = None) -> None:
        """Set the review's mistakes as puzzles: those of one `side`, or all from `first` on."""
        if not (review := self.review):
            return
        try:
            quiz = Quiz(review, side, first)
        except ParlourError as error:
            self.noticed(str(error))
            return
        self.session.set_playing(False)
        self.quiz = quiz
        self.quiz.score_moves(self._puzzle_search)

    def reveal_answer(self) -> None:
        if self.quiz:
            self.quiz.give_up()
            self.changed()

    def next_puzzle(self) -> None:
        if self.quiz and not self.quiz.is_last:
            self.quiz.advance()
            self.quiz.score_moves(self._puzzle_search)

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
        """Go back from the editor or a puzzle to the game, at the puzzle's move."""
        if self.quiz:
            self.go_to_ply(self.quiz.mistake.ply)
        else:
            self.session.carry_on()

    def _follow_session(self) -> None:
        self.quiz = self.editor = None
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


def _find_opening(context: Context) -> Game:
    return balanced_opening(None, context.compiling)
