"""The classic player's search, and the words for it."""

from dataclasses import replace
from functools import partial

from parlour.app.jobs import Context, Jobs, Lane
from parlour.app.othello.play.status import brief_failure
from parlour.othello.board import PASS, Board
from parlour.othello.board_picture import BoardPicture, Ring
from parlour.othello.classic import ClassicPlayer
from parlour.othello.explain import Branch, Explanation, Term, explain
from parlour.othello.interactive import colour_name
from parlour.othello.players.roster import CLASSIC_OPTIONS, make_player
from parlour.support.specs import Spec
from parlour.support.translation import N_, _

HEADINGS = (N_("Move"), N_("Score"), N_("Alpha"), N_("Beta"))


class ClassicSearch(Lane):
    """Explains what a classic player chooses in `board`. Close it when it is no longer shown."""

    def __init__(self, jobs: Jobs, board: Board, spec: str) -> None:
        """Raises `ParlourError` if `spec` is bad, or its heuristic cannot be loaded."""
        super().__init__(jobs)
        player = _classic_player(spec)
        self.board, self.player, self._spec = board, player, spec
        self.failed.connect(self._note_failure)
        self.search(player.depth, player.pruning)

    @property
    def subject(self) -> str:
        """Whose search this is, since it can be asked for when another player is seated."""
        heuristic = Spec.parse(self._spec).options(*CLASSIC_OPTIONS).values.get("heuristic")
        if heuristic:
            words = _("How the classic player chooses here, by the heuristic {name}.")
            return words.format(name=heuristic)
        return _("How the classic player chooses here, by square weights and mobility.")

    def search(self, depth: int, pruning: bool) -> None:
        self.player = replace(self.player, depth=depth, pruning=pruning)
        self.explanation: Explanation | None = None
        self.summary = _("Searching to depth {depth}…").format(depth=depth)
        self.start(partial(_explain, self.board, self._spec, depth, pruning), self._receive)

    def _receive(self, explanation: Explanation) -> None:
        self.explanation = replace(explanation, player=self.player)
        self.summary = self.explanation.summary()

    def _note_failure(self, message: str) -> None:
        self.summary = brief_failure(message)


def legend(explanation: Explanation) -> str:
    words = _(
        "Each choice is gold. Alpha is what {mover} was already sure of on arriving, and beta what "
        "{other} could already hold {mover} to."
    )
    mover, other = map(colour_name, (explanation.colour, explanation.colour.opponent))
    return f"{explanation.rule()} {words.format(mover=mover, other=other)}"


def picture_of(branch: Branch) -> BoardPicture:
    best = branch.best.move if branch.best else None
    rings = {} if best is None or best == PASS else {best: Ring.ADVISED}
    return BoardPicture(branch.board, rings=rings)


def sums(explanation: Explanation, board: Board) -> list[Term]:
    """The heuristic's terms, and last their total."""
    terms = explanation.terms(board)
    working = _("for {colour}, without looking ahead").format(
        colour=colour_name(explanation.colour)
    )
    return [*terms, Term(N_("This position"), working, sum(term.value for term in terms))]


def next_cut_off(explanation: Explanation, branch: Branch) -> Branch:
    """The next position with pruned moves after `branch`, going round to the top."""
    branches = list(explanation.root.walk())
    after = branches.index(branch) + 1
    in_turn = branches[after:] + branches[:after]
    return next(each for each in in_turn if any(child.pruned for child in each.children))


def _classic_player(spec: str) -> ClassicPlayer:
    player = make_player(spec)
    assert isinstance(player, ClassicPlayer)
    return player


def _explain(board: Board, spec: str, depth: int, pruning: bool, context: Context) -> Explanation:
    """A user's heuristic cannot be pickled, so the player neither comes nor goes back."""
    player = replace(_classic_player(spec), depth=depth, pruning=pruning)
    return replace(explain(board, player, context.should_stop), player=ClassicPlayer())
