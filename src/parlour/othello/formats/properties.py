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
)

Property: TypeAlias = tuple[str, str]
"""A name and one value, with its escapes still in it."""

GAME_START = re.compile(r"\(\s*+;\s*+(?:[A-Za-z]{1,20}+\s*+\[|[A-Z]{0,2}\Z)|\(;[(;]")

_ROOT = r"\(\s*+;\s*+(?:GM|FF)\["
# A value that was cut off stops at the next game's line, so that it does not swallow that game.
_VALUE = rf"\[(?P<value>(?:[^\]\\\n]++|\\.?|\n(?!(?:\d+ )?{_ROOT}))*+)\]?"
_BRACKET = re.compile(rf"{_VALUE}|(?P<root>(?={_ROOT}))?\(|\)", re.DOTALL)
_TOKEN = re.compile(rf"{_VALUE}|(?P<name>[A-Za-z][A-Za-z0-9]*+)|\S", re.DOTALL)
_OPENING = re.compile(r"\(\s*+(?:;|\Z)")
_EXTRA = "XT"  # our own property, XT[Name=value], for a tag that the format has no name for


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


def parse_tree(text: str) -> Tree:
    """Read one game from `split_games`. Raises `NotationError`."""
    open_trees, name = [Tree()], ""
    for token in _TOKEN.finditer(text, 1):
        tree = open_trees[-1]
        if token["name"]:
            name = _short_name(token["name"])
        elif token["value"] is not None and name and tree.nodes:
            tree.nodes[-1].append((name, token["value"]))
        elif token[0] == ";" and not tree.branches:
            tree.nodes.append([])
            name = ""
        elif token[0] == "(":
            if len(open_trees) > MAX_NESTING:
                raise NotationError(TOO_DEEP)
            tree.branches.append(Tree())
            open_trees.append(tree.branches[-1])
        elif token[0] == ")":
            open_trees.pop()
            if not open_trees:
                return tree
        else:
            raise NotationError(f"{token[0][:20]!r} stands where a property such as B[f5] belongs.")
    raise NotationError(CUT_OFF)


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

    def read_tags(self, properties: list[Property]) -> dict[str, str]:
        tags = {}
        for name, escaped in properties:
            value = self.unescape(escaped)
            if name == _EXTRA and (extra := re.match(r"(\w+)=", value, re.ASCII)):
                tags[extra[1]] = value[extra.end() :]
            elif name not in self.structure:
                tags[self.names.get(name, self.prefix + name)] = value
        return tags

    def write_tags(self, tags: Mapping[str, str]) -> str:
        properties = {tag: name for name, tag in self.names.items()}
        written, extras = [], []
        for tag, value in tags.items():
            if name := properties.get(tag) or self._own_name(tag):
                written.append(f"{name}[{self.escape(value)}]")
            else:
                extras.append(f"[{tag}={self.escape(value)}]")
        joint = "" if self.lists_values else _EXTRA
        return "".join(written) + (_EXTRA + joint.join(extras) if extras else "")

    def _own_name(self, tag: str) -> str | None:
        found = re.fullmatch(rf"{self.prefix}([A-Z]+)", tag)
        return found[1] if found and found[1] not in {*self.structure, *self.names} else None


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
