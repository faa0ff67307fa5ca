"""The shape of Python code: what is left without its names, comments, layout and printing.

Libraries for this compare tokens with every name made the same, which leaves the short answers of
honest learners too much alike. A shape keeps which names are the same as each other.
"""

import ast
import builtins
import warnings
from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import chain, groupby
from typing import NamedTuple

RUN = 12
"""How many nodes of the syntax tree must agree in a row: about a line and a half."""

_IDLE = ast.Import, ast.ImportFrom, ast.Pass, ast.Assert, ast.expr_context
_SIMPLE = ast.Assign, ast.AnnAssign, ast.AugAssign, ast.Expr
_TABLES = ast.List, ast.Tuple, ast.Set, ast.Dict
_LITERALS = *_TABLES, ast.Constant, ast.UnaryOp, ast.unaryop, ast.expr_context
_UNREAD_FIELDS = "annotation", "returns"


class Line(NamedTuple):
    file: str
    number: int
    text: str


class Node(NamedTuple):
    word: str
    is_name: bool
    line: int
    """Its place among the shape's lines."""


class Shape:
    """Of some files together, by name. One that Python cannot read is left out, as `unread`."""

    def __init__(self, files: Mapping[str, str]) -> None:
        self.lines: list[Line] = []
        self.unread: list[str] = []
        nodes: list[Node] = []
        for name, code in files.items():
            if (tree := parsed(code)) is None:
                self.unread.append(name)
                continue
            try:
                nodes += [*_nodes(tree, _own_names(tree), len(self.lines) - 1, 1)]
            except RecursionError:
                self.unread.append(name)
                continue
            self.lines += [Line(name, *each) for each in enumerate(code.split("\n"), 1)]
        self.nodes = nodes
        self.runs = [_run(nodes[at : at + RUN]) for at in range(len(nodes) - RUN + 1)]
        """A hash of each."""

    def covered(self, runs: Container[int]) -> set[int]:
        """The nodes that are in any of these runs."""
        starts = (at for at, run in enumerate(self.runs) if run in runs)
        return {node for at in starts for node in range(at, at + RUN)}


def parsed(code: str) -> ast.Module | None:
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(code)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None


def _run(nodes: list[Node]) -> int:
    """Names are numbered as they come, so `a = a + b` is `x = x + y` but not `x = y + z`."""
    numbers: dict[str, int] = {}
    words = (numbers.setdefault(it.word, len(numbers)) if it.is_name else it.word for it in nodes)
    return hash(tuple(words))


def _own_names(tree: ast.Module) -> set[str]:
    """Those that the writer chose, unlike `len` and `append`."""
    names = set()
    for node in ast.walk(tree):
        match node:
            case ast.Name(name, context):
                if isinstance(context, ast.Store) or not hasattr(builtins, name):
                    names.add(name)
            case ast.Attribute(_, name, ast.Store()) | ast.FunctionDef(name) | ast.arg(name):
                names.add(f".{name}" if isinstance(node, ast.Attribute) else name)
            case ast.ClassDef(body=body):
                names |= {f".{it.name}" for it in body if isinstance(it, ast.FunctionDef)}
    return names


def _nodes(node: ast.AST, own: set[str], offset: int, line: int) -> Iterator[Node]:
    line = getattr(node, "lineno", line)
    word, children = type(node).__name__, _children(node)
    match node:
        case ast.Expr(ast.Constant() | ast.Call(ast.Name("print"))):
            return
        case ast.If(ast.Compare(ast.Name("__name__"))):
            return
        case _ if isinstance(node, _IDLE):
            return
        case ast.Name(word) | ast.arg(word):
            pass
        case ast.Attribute(attr=name):
            word = f".{name}"
        case ast.Constant(value):
            word = f"={value!r:.40}" if not isinstance(value, int) else f"={value:x}"
        case ast.AnnAssign():
            word = "Assign"
        # A table, such as of square weights, is from a book more often than from a neighbour.
        case _ if isinstance(node, _TABLES) and all(
            isinstance(it, _LITERALS) for it in ast.walk(node)
        ):
            children = []
    yield Node(word, word in own, offset + line)
    # Simple statements in a row are sorted, since swapping two is an easy disguise.
    for is_simple, group in groupby(children, lambda child: isinstance(child, _SIMPLE)):
        parts = [[*_nodes(child, own, offset, line)] for child in group]
        yield from chain(*(sorted(parts, key=unnamed) if is_simple else parts))


def unnamed(nodes: Iterable[Node]) -> tuple[str, ...]:
    return tuple("" if node.is_name else node.word for node in nodes)


def _children(node: ast.AST) -> list[ast.AST]:
    unread = [getattr(node, field, None) for field in _UNREAD_FIELDS]
    return [child for child in ast.iter_child_nodes(node) if child not in unread]
