"""What can be written in the workshop, the examples to start from, and the games they play in."""

import re
from pathlib import Path
from typing import NamedTuple

from parlour.errors import ParlourError

_PACKAGE = Path(__file__).parents[2]
_DEFINITION = re.compile(r"^(class|def)[ \t]+(\w+)(.*(?:\n(?!class\b|def\b).*)*)", re.MULTILINE)


class Kind(NamedTuple):
    title: str
    game: str
    methods: tuple[str, ...]
    """The learner's class has one of these."""
    option: str
    """The command line's option that seats it."""
    opponents: dict[str, dict[str, str]]
    """The further options for each, by its label."""
    tip: str
    spec: str = "{}"


_OTHELLO_OPPONENTS = {
    "You": {"black": "human"},
    "Random": {"black": "random"},
    "Classic": {"black": "classic"},
    "Level 3": {"black": "level:3"},
}
KINDS = {
    "ghost": Kind(
        "Ghost",
        "pacman",
        ("target", "choose"),
        "ghosts",
        {"You": {}, "Our agent": {"agent": "lookahead"}},
        "Ghosts scatter first, and use your target once the chase begins. Pause to see why.",
    ),
    "agent": Kind(
        "Agent",
        "pacman",
        ("choose",),
        "agent",
        {f"{name} ghosts": {"ghosts": name} for name in ("bfs", "greedy", "arcade")},
        "It is asked for a way at every tile, once a few random moves have opened the game.",
    ),
    "heuristic": Kind(
        "Heuristic",
        "othello",
        ("__call__",),
        "white",
        _OTHELLO_OPPONENTS,
        "The classic player takes White, and judges positions by it. See “Classic search tree”.",
        "classic:depth=4,heuristic={}",
    ),
    "player": Kind(
        "Player",
        "othello",
        ("choose",),
        "white",
        _OTHELLO_OPPONENTS,
        "It takes White, and is asked for each move.",
    ),
}


class Example(NamedTuple):
    title: str
    kind: str
    source: str
    name: str
    """What the learner's copy is called."""

    @property
    def code(self) -> str:
        """Without the command in its docstring, which names our file and not the learner's."""
        text = (examples_folder() / self.source).read_text("utf-8")
        return re.sub(r"\n\nparlour .*\n", "", text, count=1)


EXAMPLES = (
    Example("Ghost: pick a target", "ghost", "ghost_targeting.py", "guard.py"),
    Example("Ghost: pick an exit", "ghost", "ghost_navigation.py", "tipsy.py"),
    Example("Pac-Man agent: explore", "agent", "pacman_agent.py", "explorer.py"),
    Example("Pac-Man agent: minimax", "agent", "pacman_minimax.py", "minimax.py"),
    Example("Othello heuristic", "heuristic", "othello_heuristic.py", "corners.py"),
    Example("Othello player", "player", "othello_player.py", "stifler.py"),
)


def examples_folder() -> Path:
    """A wheel and the site have it inside the package. A clone has it at its top."""
    packed = _PACKAGE / "examples"
    return packed if packed.is_dir() else _PACKAGE.parents[1] / "examples"


class Launch(NamedTuple):
    """A game as the command line would start it."""

    game: str
    options: dict[str, str]

    @property
    def command(self) -> str:
        options = (f"--{name} {value}" for name, value in self.options.items())
        return " ".join(("parlour", self.game, *options))


def launch(name: str, kind: str, code: str, opponent: str) -> Launch:
    """Against the kind's first opponent if it has none by that label. Raises `ParlourError`."""
    it = KINDS[kind]
    others = it.opponents.get(opponent, next(iter(it.opponents.values())))
    spec = it.spec.format(f"{name}:{_strategy(it, code)}")
    return Launch(it.game, {it.option: spec, **others})


def guess_kind(code: str) -> str:
    if "parlour.othello" in code or re.search(r"\b(board|request)\b", code):
        return "player" if re.search(r"def\s+choose\b", code) else "heuristic"
    return "ghost" if re.search(r"def\s+target\b|\bjunction\b", code) else "agent"


def _strategy(kind: Kind, code: str) -> str:
    """The last class that has the method or inherits it, or for a heuristic the last function.

    Patterns find it, since the code may be half written.
    """
    method = re.compile(rf"\bdef\s+({'|'.join(kind.methods)})\b")
    fitting: list[str] = []
    others: list[str] = []
    for word, name, rest in _DEFINITION.findall(code):
        bases = set(re.findall(r"\w+", rest.partition(":")[0]))
        if word == "class" and (method.search(rest) or bases.intersection(fitting)):
            fitting.append(name)
        elif word == "class" or "__call__" in kind.methods:
            others.append(name)
    if not (names := fitting or others):
        raise ParlourError(f"Write a class with a method {' or '.join(kind.methods)}.")
    return names[-1]
