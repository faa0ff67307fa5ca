"""A stored game's tags, comments and variations, and how another copy's join them."""

from parlour.othello.formats import sgf
from parlour.othello.formats.properties import parse_tree
from parlour.othello.formats.readers import unheard
from parlour.othello.record import GameRecord, Node
from parlour.othello.symmetry import board_image, move_image


def read(text: str) -> GameRecord:
    return sgf.read_record(parse_tree(text), unheard)


def turned(text: str, symmetry: int) -> str:
    """The same notes, for one of the game's images."""
    record = read(text)
    for node in record.root.walk():
        node.board = board_image(node.board, symmetry)
        node.move = None if node.move is None else move_image(node.move, symmetry)
    return sgf.write_record(record)


def merged(stored: str, new: str, overwrite: bool) -> str:
    """Both notes as one or, with `overwrite`, the new ones wherever both have some."""
    if not (stored and new) or stored == new:
        return stored or new
    kept, other = map(read, (new, stored) if overwrite else (stored, new))
    kept.tags = other.tags | kept.tags
    kept.imposed_moves = kept.imposed_moves or other.imposed_moves
    if not (overwrite and any(it.comment or it.children[1:] for it in kept.root.walk())):
        _merge_trees(kept.root, other.root)
    for node, twin in zip(kept.root.line(), other.root.line(), strict=False):
        node.notes = node.notes.filled_from(twin.notes)
    return sgf.write_record(kept)


def _merge_trees(kept: Node, other: Node) -> None:
    kept.comment = _merge_comments(kept.comment, other.comment)
    kept.notes = kept.notes.filled_from(other.notes)
    for child in other.children:
        if child.move is not None:
            _merge_trees(kept.add(child.move), child)


def _merge_comments(kept: str, other: str) -> str:
    """`kept`, then the lines of `other` that it lacks. Spacing makes no difference."""
    if kept.split() == other.split() or not kept:
        return kept or other
    known = {tuple(line.split()) for line in ("", *kept.splitlines())}
    added = (line for line in other.splitlines() if tuple(line.split()) not in known)
    return "\n".join([kept, *added])
