"""The syntax that SGF and GGF share: games in brackets, made of `NAME[value]` properties."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from parlour.othello.board import NotationError
from parlour.othello.formats.readers import (
    CUT_OFF,
    MAX_GAME_CHARACTERS,
    MAX_NESTING,
    TOO_DEEP,
    Notify,
    check_between_games,
    unheard,
)
from parlour.othello.formats.tags import gather_tags
from parlour.support.translation import _

Property: TypeAlias = tuple[str, str]
"""A name and one value, with its escapes still in it."""

GAME_START = re.compile(r"\(\s*+;\s*+(?:[A-Za-z]{1,20}+\s*+\[|[A-Z]{0,2}\Z)|\(;[(;]")

_ROOT = r"\(\s*+;\s*+(?:GM|FF)\["
# A value that was cut off stops at the next game's line, so that it does not swallow that game.
_VALUE = rf"\[(?P<value>(?:[^\]\\\n]++|\\.?|\n(?!(?:\d+ )?{_ROOT}))*+)\]?"
_BRACKET = re.compile(rf"{_VALUE}|(?P<root>(?={_ROOT}))?\(|\)", re.DOTALL)
_TOKEN = re.compile(rf"{_VALUE}|(?P<name>[A-Za-z][A-Za-z0-9]*+)|\S", re.DOTALL)
_OPENING = re.compile(r"\(\s*+(?:;|\Z)")
_VALUE_START = re.compile(r"\s*+\[")
_EXTRA = "XT"  # our own property, XT[Name=value], for a tag that the format has no name for
_NAMED = re.compile(r"(\w+)=", re.ASCII)


@dataclass(slots=True)
class Tree:
    """A run of nodes, each a list of properties, and the branches that follow it."""

    nodes: list[list[Property]] = field(default_factory=list)
    branches: "list[Tree]" = field(default_factory=list)


def split_games(text: str, notify: Notify) -> Iterator[str]:
    """The text of each game, whole or cut off. What lies between games is passed over."""
    position = 0
    while opening := _OPENING.search(text, position):
        check_between_games(text[position : opening.start()], notify)
        position = _game_end(text, opening.start())
        yield text[opening.start() : position]
    check_between_games(text[position:], notify)


def parse_tree(text: str, notify: Notify = unheard) -> Tree:
    """Read one game from `split_games`. Raises `NotationError`."""
    open_trees, name = [Tree()], ""
    stray: list[str] = []
    for token in _TOKEN.finditer(text, 1):
        tree = open_trees[-1]
        if token["name"] and not _VALUE_START.match(text, token.end()):
            stray.append(token[0])
        elif token["name"]:
            name = _short_name(token["name"])
        elif token["value"] is not None and name and tree.nodes:
            tree.nodes[-1].append((name, token["value"]))
        elif token[0] == ";" and not tree.branches:
            tree.nodes.append([])
            name = ""
        elif token[0] == "(":
            if len(open_trees) > MAX_NESTING:
                raise NotationError(_(TOO_DEEP).format(most=MAX_NESTING))
            tree.branches.append(Tree())
            open_trees.append(tree.branches[-1])
        elif token[0] == ")":
            open_trees.pop()
            if not open_trees:
                _check_ignored(stray, tree, notify)
                return tree
        else:
            raise NotationError(
                _("{text!r} stands where a property such as B[f5] belongs.").format(
                    text=token[0][:20]
                )
            )
    raise NotationError(_(CUT_OFF))


@dataclass(frozen=True, slots=True)
class Dialect:
    """How one format stores tags.

    `names` maps its properties to tags, and `structure` lists those that its reader handles. Any
    other property, such as GGF's `TI`, is kept as a tag with the `prefix`: `GGF_TI`.
    """

    prefix: str
    names: Mapping[str, str]
    structure: frozenset[str]
    escape: Callable[[str], str]
    unescape: Callable[[str], str]
    lists_values: bool  # whether several values are written XT[a][b], or else XT[a]XT[b]
    extra: str = _EXTRA  # the property that is written for a tag with none of its own
    allowed: Mapping[str, str] | None = None  # if given, the only properties, and their patterns

    def read_tags(self, properties: list[Property], notify: Notify = unheard) -> dict[str, str]:
        pairs = []
        for name, escaped in properties:
            value = self.unescape(escaped)
            if name in (_EXTRA, self.extra) and (extra := _NAMED.match(value)):
                pairs.append((extra[1], value[extra.end() :]))
            elif name not in self.structure:
                pairs.append((self.names.get(name, self.prefix + name), value))
        return gather_tags(pairs, notify)

    def write_tags(self, tags: Mapping[str, str]) -> str:
        properties = {tag: name for name, tag in self.names.items()}
        written, extras = [], []
        for tag, value in tags.items():
            name = properties.get(tag) or self._own_name(tag)
            if name and self._may_hold(name, value):
                written.append(f"{name}[{self.escape(value)}]")
            else:
                extras.append(f"[{tag}={self.escape(value)}]")
        joint = "" if self.lists_values else self.extra
        return "".join(written) + (self.extra + joint.join(extras) if extras else "")

    def _own_name(self, tag: str) -> str | None:
        found = re.fullmatch(rf"{self.prefix}([A-Z]+)", tag)
        return found[1] if found and found[1] not in {*self.structure, *self.names} else None

    def _may_hold(self, name: str, value: str) -> bool:
        if name == self.extra and _NAMED.match(value):
            return False
        if self.allowed is None:
            return True
        return name in self.allowed and bool(re.fullmatch(self.allowed[name], value, re.DOTALL))


def _check_ignored(stray: list[str], tree: Tree, notify: Notify) -> None:
    if stray:
        notify(
            _("{names!r} is in no property, and was passed over.").format(
                names=" ".join(stray)[:30]
            )
        )
    for once in ("RE", "TY", "BO"):
        if len({value for node in tree.nodes for name, value in node if name == once}) > 1:
            notify(_("{once} is given more than once, and only one is used.").format(once=once))


def _game_end(text: str, start: int) -> int:
    depth = 1
    for token in _BRACKET.finditer(text, start + 1):
        if token["root"] is not None:
            return token.start()
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if not depth:
            return token.end()
        if depth > MAX_NESTING + 1 or token.end() - start > MAX_GAME_CHARACTERS:
            # It will be refused, so only the next game matters.
            following = re.compile(_ROOT).search(text, token.end())
            return following.start() if following else len(text)
    return len(text)


def _short_name(name: str) -> str:
    """Early SGF pads names with small letters, as in `PlayerBlack`."""
    return name if name.isupper() else re.sub("[a-z]", "", name.upper() if name.islower() else name)
