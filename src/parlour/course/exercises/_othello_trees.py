"""What minimax and alpha-beta share: Othello trees that a learner sees only through callbacks."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from parlour.course.exercise import Frame, Learner, Picture, Wrong
from parlour.course.exercises._boards import board_picture, random_game
from parlour.course.exercises._trees import ROOT, Notes, Visits, side_by_side, tree_text
from parlour.course.plain import brief
from parlour.othello.board import PASS, Board, Colour, move_name
from parlour.othello.heuristics import weights_and_mobility

OTHER = {"X": "O", "O": "X"}
BEST: dict[str, Callable[..., int]] = {"X": max, "O": min}


@dataclass
class Node:
    name: str
    board: Board
    _children: dict[str, list["Node"]] = field(default_factory=dict)

    @cached_property
    def score(self) -> int:
        """For X, which is Black. A finished game counts its margin, to keep the numbers small."""
        board = self._facing("X")
        return board.final_margin() if board.is_over() else weights_and_mobility(board)

    def children(self, player: str) -> list["Node"]:
        if player not in self._children:
            board = self._facing(player)
            self._children[player] = [
                Node(f"{self.name} {player}{move_name(move)}", board.play(move))
                for move in board.legal_moves()
                if move != PASS
            ]
        return self._children[player]

    def mover(self, player: str) -> str:
        """Who moves when it is `player`'s turn, allowing for a pass."""
        return player if self.children(player) else OTHER[player]

    def _facing(self, player: str) -> Board:
        black, white = map(self.board.discs, Colour)
        return Board.from_discs(black, white, {"X": Colour.BLACK, "O": Colour.WHITE}[player])


class Case(NamedTuple):
    root: Node
    player: str
    depth: int
    value: int
    tree: Notes
    """Every position within the depth, and how it comes by its value."""


def solved(board: Board, depth: int) -> Case:
    tree = {}

    def value(node: Node, player: str, depth: int) -> int:
        mover = node.mover(player) if depth else player
        if not (depth and node.children(mover)):
            tree[node.name] = f"score {node.score:+}" + (", game over" if depth else "")
            return node.score
        tree[node.name] = ""  # a position comes before those below it
        best = BEST[mover](value(child, OTHER[mover], depth - 1) for child in node.children(mover))
        passing = "" if mover == player else f"{player} passes, "
        tree[node.name] = f"{passing}{mover} takes {best:+}"
        return best

    root, player = Node(ROOT, board), str(board)[-1]
    return Case(root, player, depth, value(root, player, depth), tree)


def tree_cases(dice: Random) -> list[Case]:
    """Late positions, whose trees are small and rich in passes, from small to large."""
    found, passing = list[Case](), 0
    while passing < 12:
        for board in random_game(dice)[-8::2]:
            case = solved(board, dice.randint(1, 4))
            has_pass = any("passes" in note for note in case.tree.values())
            if len(case.tree) <= 60 and (has_pass or len(found) < 24):
                found.append(case)
                passing += has_pass and len(case.tree) > 8
    found += [solved(random_game(dice)[-7], 5) for _ in range(2)]
    found += [solved(random_game(dice, 4)[-1], depth) for depth in range(4)]
    return sorted(found, key=lambda case: len(case.tree))


def picture(case: Case, notes: Notes | None = None, focus: str = ROOT) -> Picture:
    text = f"{board_picture(case.root.board).text}\n\n{tree_text(notes or case.tree, focus)}"
    return Picture(text, legend=f"{case.player} to move, depth {case.depth}; scores are for X")


class Watch:
    """Serves `moves` and `score`, and notes the positions that the learner visits."""

    def __init__(self, case: Case) -> None:
        self.case, self.visits = case, Visits(len(case.tree))
        self.searched: list[str] = []
        """Positions opened, or scored at the depth limit: a glance to sort moves is not a visit."""
        self._nodes = {ROOT: case.root}

    def ask(self, learner: Learner, function: str) -> Any:
        case = self.case
        return learner.call(function, ROOT, case.player, case.depth, self.moves, self.score)

    def moves(self, position: str, player: str) -> list[str]:
        children = self._nodes[position].children(player)
        self._nodes |= {child.name: child for child in children}
        self.visits.note(position)
        self.searched.append(position)
        return [child.name for child in children]

    def score(self, position: str) -> int:
        score = self._nodes[position].score
        self.visits.note(position, score)
        if position.count(" ") >= self.case.depth:
            self.searched.append(position)
        return score


def tree_frames(case: Case, learner: Learner, function: str, ours: list[str]) -> Iterator[Frame]:
    watch = Watch(case)
    try:
        ending = f"Returned {brief(watch.ask(learner, function))}"
    except Wrong as wrong:
        ending = f"Stopped: {wrong.got}"
    notes = {position: case.tree[position] for position in ours}
    return side_by_side(case.tree, watch.visits, notes, f"{ending}. The value is {case.value}.")
