"""Why the classic player chose its move: its search tree, and the sums behind its score.

The search scores each position for the side to move. Here all scores and windows are turned to the
view of the side that moves at the root, as textbooks draw them: that side takes the highest
score among a node's children, and its opponent the lowest.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from parlour.errors import ParlourError
from parlour.othello import heuristics
from parlour.othello.board import (
    Board,
    Colour,
    IllegalMoveError,
    Move,
    legal_squares,
    move_name,
)
from parlour.othello.classic import INFINITY, WIN, ClassicPlayer, ScoredLine, Search, final_score
from parlour.othello.heuristics import Heuristic
from parlour.othello.interactive import colour_name, shown_moves
from parlour.support.translation import N_, _, ngettext

MAX_POSITIONS = 100_000


@dataclass(eq=False, slots=True)
class Branch:
    """A position in the search tree, and the move that led to it: None at the root."""

    board: Board
    move: Move | None = None
    alpha: int = -INFINITY
    """On arriving here, the root's side was already sure of this much."""
    beta: int = INFINITY
    """On arriving here, the opponent could already hold the root's side to this much."""
    score: int | None = None
    """None if the branch was pruned, and so never visited."""
    children: "list[Branch]" = field(default_factory=list, repr=False)
    """In the order tried, with the pruned ones last."""
    best: "Branch | None" = field(default=None, repr=False)
    """The child that gave the score."""

    @property
    def name(self) -> str:
        return "start" if self.move is None else move_name(self.move)

    @property
    def pruned(self) -> bool:
        return self.score is None

    @property
    def bound(self) -> str:
        """How the minimax value stands to `score`: `=`, or outside the window `<=` or `>=`."""
        if self.score is None or not self.children or self.alpha < self.score < self.beta:
            return "="
        return "<=" if self.score <= self.alpha else ">="

    def figures(self) -> tuple[str, str, str]:
        """The score, alpha and beta as text: `<= +3`, `+5` and `+inf`."""
        if self.score is None:
            return _("pruned"), "", ""
        alpha, beta = (f"{it:+}".replace(str(INFINITY), "inf") for it in (self.alpha, self.beta))
        return f"{self.bound} {self.score:+}".removeprefix("= "), alpha, beta

    def fields(self, plies: int) -> dict[str, object]:
        """For programs, with `plies` levels of the tree below."""
        return {
            "move": self.name,
            "score": self.score,
            "bound": None if self.pruned else self.bound,
            "alpha": None if self.alpha == -INFINITY else self.alpha,
            "beta": None if self.beta == INFINITY else self.beta,
            "pruned": self.pruned,
            "children": [child.fields(plies - 1) for child in self.children if plies],
        }

    def line(self) -> "list[Branch]":
        """This branch, its best child, and so on to the position that gave them their score."""
        return [self, *self.best.line()] if self.best else [self]

    def walk(self) -> "Iterator[Branch]":
        yield self
        for child in self.children:
            yield from child.walk()


class Term(NamedTuple):
    """One part of a position's worth, and the arithmetic behind it."""

    name: str
    working: str
    value: int


@dataclass(frozen=True, slots=True)
class Explanation:
    player: ClassicPlayer
    root: Branch
    visited: int
    pruned: int
    """How many moves were skipped, not counting all that lies below them."""

    @property
    def colour(self) -> Colour:
        """The side that chooses, and for which every score is given."""
        return self.root.board.turn

    @property
    def line(self) -> list[Move]:
        """The chosen move, and the play that the search expects after it."""
        return [branch.move for branch in self.root.line() if branch.move is not None]

    def terms(self, board: Board) -> list[Term]:
        """What `board` is worth without looking ahead, in parts that add up to it."""
        mine, theirs = board.discs(self.colour), board.discs(self.colour.opponent)
        view = Board(mine, theirs, self.colour)
        if board.is_over():
            return [_final_term(view)]
        if self.player.heuristic in _TERMS:
            return [term(view) for term in _TERMS[self.player.heuristic]]
        sign = 1 if board.turn is self.colour else -1
        return [Term(N_("Heuristic"), "", sign * self.player.heuristic(board))]

    def fields(self, plies: int) -> dict[str, object]:
        """For programs, with `plies` levels of the tree."""
        return {
            "move": move_name(self.line[0]),
            "score": self.root.score,
            "depth": self.player.depth,
            "nodes": self.visited,
            "pruned": self.pruned,
            "line": [move_name(move) for move in self.line],
            "terms": {term.name: term.value for term in self.terms(self.root.line()[-1].board)},
            "tree": self.root.fields(plies)["children"],
        }

    def weighs(self, board: Board) -> bool:
        """Whether square weights are among the `terms` of `board`."""
        return not board.is_over() and _weights_term in _TERMS.get(self.player.heuristic, ())

    def rule(self) -> str:
        words = _("Scores are for {mover}, who takes the highest; {other} takes the lowest.")
        return words.format(**_sides(self.colour))

    def account(self, branch: Branch) -> str:
        """How the search came by a branch's score, or why it did without."""
        if branch.pruned:
            return _("Pruned: an earlier move had already shown that play will not come this way.")
        if not branch.best:
            return _("The search ends here, so the score is what the position itself is worth.")
        is_mover = branch.board.turn is self.colour
        if skipped := sum(child.pruned for child in branch.children):
            words = _(
                "{mover}'s {move} scores {score:+}, but {other} can get {limit} elsewhere, "
                "so will not come here. That prunes {skipped} of the {count} moves."
            )
        elif is_mover:
            words = _("{mover} takes the highest score: {score:+}, by {move}.")
        else:
            words = _("{mover} takes the lowest score: {score:+}, by {move}.")
        if branch.bound != "=" and not skipped:
            words += " " + _("It is not between alpha and beta, so it is only a bound.")
        return words.format(
            move=branch.best.name,
            score=branch.score,
            limit=f"{branch.beta:+} (beta)" if is_mover else f"{branch.alpha:+} (alpha)",
            skipped=skipped,
            count=len(branch.children),
            **_sides(branch.board.turn),
        )

    def summary(self) -> str:
        choice = _("{mover} plays {move}, worth {score:+} at depth {depth}, expecting {line}.")
        effort = ngettext(
            "The search visited {visited:,} positions and pruned {count:,} branch.",
            "The search visited {visited:,} positions and pruned {count:,} branches.",
            self.pruned,
        )
        return f"{choice} {effort}".format(
            mover=colour_name(self.colour),
            move=shown_moves(self.line[:1]),
            score=self.root.score,
            depth=self.player.depth,
            line=shown_moves(self.line),
            visited=self.visited,
            count=self.pruned,
        )


def explain(
    board: Board, player: ClassicPlayer, should_stop: Callable[[], bool] = lambda: False
) -> Explanation:
    """Run the player's own search, and record it.

    Raises `SearchStoppedError` if told to stop, and `ParlourError` if the game is over or the tree
    grows past `MAX_POSITIONS`.
    """
    if board.is_over():
        raise IllegalMoveError(_("The game is over, so there is no move to explain."))
    search = _RecordedSearch(player.heuristic, should_stop, colour=board.turn)
    (search.alpha_beta if player.pruning else search.minimax)(board, player.depth)
    root = search.trail[0].children[0]
    return Explanation(player, root, search.nodes, sum(branch.pruned for branch in root.walk()))


@dataclass
class _RecordedSearch(Search):
    """Wraps each call of the real search, and changes nothing in it."""

    colour: Colour = Colour.BLACK
    trail: list[Branch] = field(default_factory=lambda: [Branch(Board())])
    """A holder for the root, then the branches from the root to the one being searched."""

    def minimax(self, board: Board, depth: int) -> ScoredLine:
        self._enter(board, -INFINITY, INFINITY)
        return self._leave(super().minimax(board, depth))

    def alpha_beta(
        self, board: Board, depth: int, alpha: int = -INFINITY, beta: int = INFINITY
    ) -> ScoredLine:
        self._enter(board, alpha, beta)
        return self._leave(super().alpha_beta(board, depth, alpha, beta))

    def _enter(self, board: Board, alpha: int, beta: int) -> None:
        if self.nodes >= MAX_POSITIONS:
            refusal = _(
                "This search has over {limit:,} positions, too many to show: "
                "choose a smaller depth."
            )
            raise ParlourError(refusal.format(limit=MAX_POSITIONS))
        if board.turn is not self.colour:
            alpha, beta = -beta, -alpha
        branch = Branch(board, alpha=alpha, beta=beta)
        self.trail[-1].children.append(branch)
        self.trail.append(branch)

    def _leave(self, result: ScoredLine) -> ScoredLine:
        branch = self.trail.pop()
        branch.score = result.score if branch.board.turn is self.colour else -result.score
        if branch.children:
            moves = self.moves(branch.board)
            skipped = moves[len(branch.children) :]
            branch.children += [Branch(branch.board.play(move)) for move in skipped]
            for child, move in zip(branch.children, moves, strict=True):
                child.move = move
            branch.best = branch.children[moves.index(result.line[0])]
        return result


def _weights_term(board: Board) -> Term:
    mine, theirs = (heuristics.square_weights(Board(it, 0)) for it in (board.own, board.other))
    return Term(N_("Square weights"), _difference(board, mine, theirs), mine - theirs)


def _mobility_term(board: Board) -> Term:
    mine = legal_squares(board.own, board.other).bit_count()
    theirs = legal_squares(board.other, board.own).bit_count()
    working = _("{mine} moves to {theirs}: 10 * ({mine} - {theirs}) / {total}")
    working = working.format(mine=mine, theirs=theirs, total=mine + theirs)
    return Term(N_("Mobility"), working, heuristics.mobility(board))


def _discs_term(board: Board) -> Term:
    working = _difference(board, board.own.bit_count(), board.other.bit_count())
    return Term(N_("Discs"), working, heuristics.disc_count(board))


def _final_term(board: Board) -> Term:
    margin = board.final_margin()
    won = _("won by {margin}, and {bonus:,} for the result")
    lost = _("lost by {margin}, and {bonus:,} for the result")
    working = (won if margin > 0 else lost).format(margin=abs(margin), bonus=WIN)
    return Term(N_("Game over"), working if margin else _("a draw"), final_score(board))


def _difference(board: Board, mine: int, theirs: int) -> str:
    words = _("{mover}'s {mine} less {other}'s {theirs}")
    return words.format(mine=mine, theirs=theirs, **_sides(board.turn))


def _sides(mover: Colour) -> dict[str, str]:
    return {"mover": colour_name(mover), "other": colour_name(mover.opponent)}


_TERMS: dict[Heuristic, list[Callable[[Board], Term]]] = {
    heuristics.weights_and_mobility: [_weights_term, _mobility_term],
    heuristics.square_weights: [_weights_term],
    heuristics.disc_count: [_discs_term],
}
