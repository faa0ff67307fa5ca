"""A game under study: moving about in it, changing it, and its live scores."""

from collections.abc import Callable, Sequence

from parlour.app.jobs import Jobs
from parlour.app.othello.games.my_game import MyGame
from parlour.app.othello.games.my_games import MyGames
from parlour.app.othello.games.stored import Match
from parlour.app.othello.preferences import Preferences
from parlour.app.othello.study.analysis import LiveAnalysis
from parlour.app.othello.study.entering import rewrite
from parlour.app.othello.study.reviewing import Reviews, latest_review
from parlour.app.othello.study.study import Study
from parlour.app.signals import Signal
from parlour.othello.board import Colour, Move
from parlour.othello.board_picture import BoardPicture, Ring
from parlour.othello.engine.engine import Ranking
from parlour.othello.formats.tags import XOT_MOVES
from parlour.othello.players.roster import HUMAN
from parlour.othello.record import Node
from parlour.othello.review import MoveReview, Review

ANALYSIS_SECONDS = 120.0
_GLANCE_SECONDS = 0.1  # all that live scores get while a review needs the processor


class Studying:
    def __init__(
        self, game: MyGame, games: MyGames, reviews: Reviews, preferences: Preferences, jobs: Jobs
    ) -> None:
        self.changed: Signal[[]] = Signal()
        """The position or the game has."""
        self.game, self.study = game, game.study
        self.analysis = LiveAnalysis(jobs, preferences.analyst)
        self._games, self._reviews, self._preferences = games, reviews, preferences
        reviews.follow(game)

    @property
    def review(self) -> Review | None:
        """It may be rough."""
        return latest_review(self.game)

    @property
    def ply(self) -> int | None:
        """Where the board stands in the main line, unless it is in a variation."""
        node = self.study.node
        return len(node.path()) - 1 if node.is_main_line() else None

    @property
    def reviewed_move(self) -> MoveReview | None:
        """The game's next move."""
        review, ply = self.review, self.ply
        return next((it for it in review.moves if it.ply == ply), None) if review else None

    @property
    def quiz_address(self) -> str:
        return f"othello/try/{self.ply or 0}/{self.game.reference}"

    @property
    def ranking(self) -> Ranking:
        return self.analysis.ranking(self.study.node.board)

    @property
    def picture(self) -> BoardPicture:
        study, board = self.study, self.study.node.board
        played = {} if (move := study.next_move) is None else {move: Ring.PLAYED}
        scores = self.ranking if self._preferences.choices.shows_scores else ()
        return BoardPicture(board, study.last_placed.move, board.legal_moves(), scores, played)

    def analyse(self, is_wanted: bool) -> None:
        """Keep the live scores to the position on the board. Asking again changes nothing."""
        if is_wanted:
            seconds = _GLANCE_SECONDS if self._reviews.busy else ANALYSIS_SECONDS
            self.analysis.follow(self.study.node.board, seconds)
        else:
            self.analysis.forget()

    def ask_for_review(self) -> None:
        """The live scores give way first, so that the rough pass gets a worker that has started."""
        self.analysis.cancel()
        self._reviews.ask_for(self.game)

    def move(self, change: Callable[[Study], object]) -> None:
        """Go elsewhere in the game, which keeps nothing that was only looked at."""
        change(self.study)
        self._games.save(self.game, is_edited=False)
        self.changed()

    def edit(self, change: Callable[[Study], object]) -> None:
        """Study makes no move in a game in progress: one with another main line is a copy."""
        record = self.study.record
        played = record.game if self.game.match and not record.result else None
        change(self.study)
        if played and played != record.game:
            self._games.keep_apart(self.game)
        self._games.save(self.game)
        self._reviews.follow(self.game)
        self.changed()

    def go_to(self, node: Node) -> None:
        self.move(lambda study: study.go_to(node))

    def go_to_ply(self, ply: int) -> None:
        main_line = self.study.record.root.line()
        self.study.go_to(main_line[-1])
        self.go_to(main_line[min(ply, len(main_line) - 1)])

    def go_to_mistake(self) -> None:
        """The next one, going round to the first."""
        plies, here = [it.ply for it in self.review.mistakes] if self.review else [], self.ply
        if plies:
            self.go_to_ply(next((it for it in plies if here is not None and it > here), plies[0]))

    def play(self, move: Move) -> None:
        def enter(study: Study) -> None:
            is_new = study.node is study.record.end
            study.play(move)
            if is_new and study.placed(study.node) == XOT_MOVES:
                self._preferences.recognise_xot(study.record)

        self.edit(enter)

    def enter(self, squares: Sequence[Move]) -> None:
        """Make them the main line: see `entering.rewrite`."""

        def change(study: Study) -> None:
            was_short = study.placed(study.record.end) < XOT_MOVES
            rewrite(study, squares)
            if was_short:
                self._preferences.recognise_xot(study.record)

        self.edit(change)

    def comment(self, node: Node, text: str) -> None:
        self.edit(lambda study: setattr(node, "comment", text.strip()))

    def set_imposed(self, is_imposed: bool) -> None:
        self.game.is_reviewing |= bool(self.review)
        self.edit(lambda study: setattr(study.record, "imposed_moves", XOT_MOVES * is_imposed))

    def play_on(self, opponent: str) -> MyGame:
        """A new game from the board, in which the user has the side to move."""
        record, turn = self.study.so_far(), self.study.node.board.turn
        match = Match.of(*(HUMAN if it is turn else opponent for it in Colour))
        return self._games.begin(match, record.game, record.imposed_moves)
